import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSave } from '../../../app/saves/read';
import { Replay } from '../../../app/saves/replay';
import { formsOf, Review } from '../../../app/saves/review';
import { ReviewStore } from '../../../app/saves/review-store';
import { accuracyAt, bandOf, rateOf } from '../../../app/shared/accuracy';
import { actionPlaces } from '../../../app/shared/log';
import { describeCause } from '../../../app/shared/words/causes';
import { BRISK, playedSave } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';

const save = playedSave({ seats: ['person', 'normal'], rules: BRISK }, ({ round }) => round === 10);
const { actions } = new Replay(save);
const halfway = actionPlaces(save.session.log)[actions.length >> 1];
const person = (name) => ({ name, playedBy: 'person' });
const inAnnsSeatAfter = (before) =>
  new Review({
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
  })
    .findings()
    .deciders.filter(({ seat }) => seat === 0);

const whole = new Review(save).findings();

test('the people’s form is the same without the computers’ verdicts, and progress is reported', () => {
  const progress = [];
  const quick = new Review(save, (share) => progress.push(share)).forms();
  expect(formsOf(whole.deciders)).toMatchObject([{ name: 'Ann' }]);
  expect(quick).toEqual(formsOf(whole.deciders));
  expect([progress.toSorted((one, other) => one - other), progress.at(-1)]).toEqual([progress, 1]);
});

test('accuracy is 100 with nothing lost, and a game with little at stake counts for little', () => {
  expect([0, 9].map(accuracyAt).map((accuracy) => [accuracy, bandOf(accuracy)])).toEqual([
    [100, 'Masterly'],
    [0, 'Learning'],
  ]);
  expect(
    rateOf([
      { lost: 0.1, stake: 0.2 },
      { lost: 0.1, stake: 19.8 },
    ]),
  ).toBeCloseTo(0.01, 9);
});

test('a person answers for what they did under another name, but not for what a computer did in their seat', () => {
  const placesOf = ({ verdicts }) => verdicts.map(({ crux }) => crux);
  const all = placesOf(whole.deciders[0]);
  expect(inAnnsSeatAfter(person('Annie')).map((one) => [one.name, placesOf(one)])).toEqual([['Ann', all]]);
  const half = (actions.length >> 1) + 1;
  expect(
    inAnnsSeatAfter({ name: 'Ann', playedBy: 'easy' }).map((one) => [one.isPerson, placesOf(one)]),
  ).toEqual([
    [true, all.filter((place) => place >= half)],
    [false, all.filter((place) => place < half)],
  ]);
});

describe('games that were once reviewed wrongly', () => {
  const reviewed = (name) => {
    const game = readSave(path.join(__dirname, 'fixtures/reviews', `${name}.tycoon`), name);
    const review = new Review(game);
    return { ...review.graph(), ...review.findings(), record: new Replay(game).actions };
  };

  test.each(['every-offer-refused', 'offers-that-came-to-nothing'])(
    '%s: a refused offer moves nobody’s chance',
    (name) => {
      const { record, chances, deciders } = reviewed(name);
      const refused = [...record.keys()].filter(
        (index) => record[index].type === 'offer' && record[index + 1].type === 'reject',
      );
      expect(refused.length).toBeGreaterThan(3);
      for (const index of refused) {
        expect([chances[index + 1], chances[index + 2]]).toEqual([chances[index], chances[index]]);
        const verdicts = deciders.flatMap((one) => one.verdicts).filter(({ crux }) => crux === index + 1);
        expect(verdicts.filter(({ change, played }) => change !== 0 || played[0].type !== 'reject')).toEqual(
          [],
        );
      }
    },
  );

  test.each([
    ['coach-followed', 11],
    ['every-offer-refused', 9],
  ])('%s: a deal that was refused is not a deal that was missed', (name, round) => {
    const missed = reviewed(name).deciders[0].verdicts.filter(
      ({ kind, estimate }) => kind === 'missedDeal' && estimate > 0,
    );
    expect(missed.map(({ table }) => table.round)).not.toContain(round);
  });

  test('an offer, a counter-offer and its acceptance are one decision', () => {
    const { deciders, chances } = reviewed('one-deal-charged-twice');
    const deals = deciders[0].verdicts.filter(({ kind, table }) => kind === 'deal' && table.round === 19);
    expect(deals).toMatchObject([{ action: 196, played: [{ type: 'offer', give: { cash: 350 } }] }]);
    expect(deals[0].change).toBe(chances[198][0] - chances[195][0]);
  });

  test('every point of play is in a decision with a cause', () => {
    const { deciders, fortunes } = reviewed('play-is-not-its-parts');
    for (const { seat, verdicts } of deciders) {
      expect(verdicts.reduce((sum, { change }) => sum + change, 0)).toBeCloseTo(fortunes[seat].play, 12);
      for (const { table, cause } of verdicts.filter(({ change }) => Math.abs(change) >= 0.005))
        expect(describeCause(table, cause)).toMatch(/^[A-Z][^{}]+\.$/);
    }
  });
});

describe('the store of reviews', () => {
  const folder = scratchFolder();
  const kept = {
    forms: [{ name: 'Ann', lost: 0.1, stake: 9 }],
    trials: { 7: { pairs: 16, gain: 0.2, error: 0.01 } },
  };

  test('outlasts a restart, but not a new release or another move', () => {
    new ReviewStore(folder, '1').set('game', save, kept);
    expect(new ReviewStore(folder, '1').get('game', save)).toEqual(kept);
    expect(new ReviewStore(folder, '2').get('game', save)).toBeUndefined();
    expect(
      new ReviewStore(folder, '1').get('game', new Replay(save).saveAt(actions.length - 1)),
    ).toBeUndefined();
  });

  test.each(['', '{"release":"1","forms":[{"name":1}]}'])('starts afresh from %j', (text) => {
    writeFileSync(path.join(folder, 'reviews/game.json'), text);
    const store = new ReviewStore(folder, '1');
    expect(store.get('game', save)).toBeUndefined();
    store.set('game', save, kept);
    expect(store.get('game', save)).toEqual(kept);
  });

  test('keeps nothing of a game that is gone', () => {
    writeFileSync(path.join(folder, 'form.json'), '{}');
    const store = new ReviewStore(folder, '1');
    for (const id of ['game', 'gone']) store.set(id, save, kept);
    store.keepOnly(['game', 'never reviewed']);
    expect(readdirSync(folder, { recursive: true })).toEqual(['reviews', path.join('reviews', 'game.json')]);
  });
});
