import { reviewGame } from '@property-tycoon/engine/analysis';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ReviewStore } from '../../../app/saves/review-store';
import { Replay } from '../../../app/saves/replay';
import { reviewOf, tallyOf } from '../../../app/saves/review';
import { actionPlaces } from '../../../app/shared/log';
import { rateOf } from '../../../app/shared/rate';
import { BRISK, playedSave } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';

const save = playedSave({ seats: ['person', 'normal'], rules: BRISK }, ({ round }) => round === 10);
const { actions, opening } = new Replay(save);
const halfway = actionPlaces(save.session.log)[actions.length >> 1];
const person = (name) => ({ name, playedBy: 'person' });
const peopleAfter = (before) =>
  reviewOf({
    ...save,
    session: {
      ...save.session,
      log: save.session.log.toSpliced(halfway, 0, {
        type: 'seated',
        round: 5,
        seat: 0,
        before,
        after: person('Ann'),
      }),
    },
  }).people;

test('reviews the people, and reports its progress', () => {
  const progress = [];
  const { people, fortunes, chances } = reviewOf(save, (done) => progress.push(done));
  expect(people).toMatchObject([{ name: 'Ann', seat: 0 }]);
  const { verdicts } = reviewGame(opening, actions, {
    sittersAt: () => save.session.setup.seats,
  });
  const held = verdicts.reduce((sum, { seat, action }) => sum + (seat === 0 ? chances[action - 1][0] : 0), 0);
  expect(rateOf(people)).toBeCloseTo(fortunes[0].play / held, 12);
  expect(progress).toEqual(actions.map((_, index) => index + 1));
});

test('a rate is the same for play that is as bad, however much chance was held and for however long', () => {
  const losingATenth = (chance, decisions) => {
    const chances = Array.from({ length: decisions }, (_, index) => [chance * 0.9 ** index]);
    const verdicts = chances.map(([held], index) => ({ seat: 0, action: index + 1, play: -held / 10 }));
    return rateOf([tallyOf(verdicts, chances)]);
  };
  expect([losingATenth(0.6, 3), losingATenth(0.1, 40)]).toEqual([expect.closeTo(-0.1), expect.closeTo(-0.1)]);
  expect(losingATenth(0, 2)).toBe(0);
});

test('a game with little at stake counts for little in the rate of several', () => {
  expect(
    rateOf([
      { play: -0.1, held: 0.2 },
      { play: -0.1, held: 19.8 },
    ]),
  ).toBeCloseTo(-0.01, 9);
});

test('a person answers for what they did under another name, but not for what a computer did in their seat', () => {
  const { people } = reviewOf(save);
  expect(peopleAfter(person('Annie')).map(({ name, play }) => [name, play])).toEqual([
    ['Ann', people[0].play],
  ]);
  const [late] = peopleAfter({ name: 'Ann', playedBy: 'easy' });
  expect(late.play).not.toBeCloseTo(people[0].play, 6);
  for (const { action } of late.costliest) expect(action).toBeGreaterThan(actions.length >> 1);
});

describe('the store of form', () => {
  const folder = scratchFolder();
  const forms = [{ name: 'Ann', play: -0.1, held: 9, mistakes: 2 }];

  test('outlasts a restart, but not a new release', () => {
    new ReviewStore(folder, '1').set('game', forms);
    expect(['1', '2'].map((release) => new ReviewStore(folder, release).get('game'))).toEqual([
      forms,
      undefined,
    ]);
  });

  test.each(['', '{"release":"1","forms":[{"name":1}]}'])('starts afresh from %j', (text) => {
    writeFileSync(path.join(folder, 'reviews/game.json'), text);
    const store = new ReviewStore(folder, '1');
    expect(store.get('game')).toBeUndefined();
    store.set('game', forms);
    expect(new ReviewStore(folder, '1').get('game')).toEqual(forms);
  });

  test('keeps nothing of a game that is gone', () => {
    writeFileSync(path.join(folder, 'form.json'), '{}');
    const store = new ReviewStore(folder, '1');
    for (const id of ['game', 'gone']) store.set(id, forms);
    store.keepOnly(['game', 'never reviewed']);
    expect(readdirSync(folder, { recursive: true })).toEqual(['reviews', path.join('reviews', 'game.json')]);
  });
});
