import { legalActions, refusalOf } from '@property-tycoon/engine';
import { deedsOf, randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { isEvent } from '../../../app/shared/log';
import { cueFor } from '../../../renderer/game/lesson/script';
import { lessonSession } from '../../support/lesson';
import { TestGame } from '../../support/test-game';
import { showTable } from '../support/window';

const isAtRest = ({ finished, asking, beat }) => finished || asking !== null || beat?.held;
const paymentsIn = ({ log }) =>
  log.flatMap(({ type, reason, from, to }) => (type === 'paid' ? `${reason} ${from}>${to}` : []));

/** Presses whatever Alf points at, and nothing else. Returns all that he said. */
function follow(session) {
  const { game } = showTable({ session, autoEndTurn: true });
  const said = [];
  for (;;) {
    act(() => void game.until(isAtRest));
    if (game.view.finished) return { game, said };
    said.push(screen.getByLabelText('Lesson').textContent);
    const pointed = document.querySelector('[data-pointed]:not([aria-disabled])');
    if (!pointed || said.length > 90) throw new Error(`Alf is lost, after: ${said.slice(-4).join('\n')}`);
    fireEvent.click(pointed);
  }
}

/** Any legal move, a wild bid, an odd offer, a take-back, or quitting and continuing. */
function stray(seed, steps) {
  const random = seededRandom(seed);
  const pick = (list) => list[randomBelow(random, list.length)];
  let game = new TestGame({ session: lessonSession(), speed: 'instant', autoEndTurn: true });
  for (let step = 0; step < steps && !game.until(isAtRest).view.finished; step++) {
    const { table, beat } = game.view;
    expect([game.faults, cueFor(game.view, game.log, null)?.target]).toEqual([[], expect.anything()]);
    const bundle = (seat) => ({
      deeds: deedsOf(table, seat).filter(() => pick([true, false])),
      cash: pick([0, 0, 50, table.players[seat].cash]),
    });
    const whim = randomBelow(random, 10);
    const wild = [
      { type: 'bid', amount: table.players[0].cash },
      { type: 'offer', to: 1, give: bundle(0), get: bundle(1) },
    ].filter((action) => !refusalOf(table, action));
    if (whim === 0) game.send({ type: 'TAKE_BACK' });
    else if (whim === 1) game = new TestGame({ session: structuredClone(game.kept), speed: 'instant' });
    else if (beat) game.dismiss();
    else if (whim < 4 && wild.length > 0) game.act(pick(wild));
    else game.act(pick(legalActions(table).filter(({ type }) => type !== 'retire')));
  }
  return game;
}

test('following Alf’s finger does each thing once, and wins in the fifth round', () => {
  const { game, said } = follow(lessonSession());
  expect(game.view.table).toMatchObject({ round: 5, decision: { winners: [0] }, departed: [1] });
  expect(paymentsIn(game)).toEqual(
    expect.arrayContaining([
      'purchase 0>-1',
      'rent 1>0',
      'rent 0>1',
      'auction 0>-1',
      'trade 0>1',
      'build 0>-1',
      'salary -1>0',
      'pot -2>0',
      'mortgage -1>0',
    ]),
  );
  // About five minutes, read at 200 words a minute.
  const words = [...new Set(said)].join(' ').split(' ').length;
  expect(words).toBeLessThan(900);
});

test.each([
  ['passing on the deed, and losing both auctions', ['roll', 'pass', 'pass', 'end', 'roll', 'end', 'pass']],
  ['being outbid', ['roll', 'buy', 'end', 'roll', 'end', { type: 'bid', amount: 100 }, 'pass']],
  ['mortgaging the first street', ['roll', 'buy', { type: 'mortgage', square: 16 }]],
  [
    'turning down his price',
    [
      ...['roll', 'buy', 'end', 'roll', 'end', { type: 'bid', amount: 120 }, 'roll'],
      { type: 'offer', to: 1, give: { deeds: [], cash: 1 }, get: { deeds: [18], cash: 0 } },
      ...['reject', 'end'],
    ],
  ],
])('the learner still ruins Alf in the fifth round after %s', (_, actions) => {
  const game = new TestGame({ session: lessonSession(), speed: 'instant' });
  const dismiss = ({ beat, prompt }) => beat?.held && { type: 'DISMISS', prompt };
  for (const action of actions) {
    game.until(({ asking }) => asking !== null, dismiss);
    const before = game.actions.length;
    expect(game.act(action).actions.length).toBeGreaterThan(before);
  }
  expect(follow(game.kept).game.view.table).toMatchObject({ round: 5, departed: [1] });
});

test('however far the learner strays, Alf has a word for each question, and the dice stay in step', () => {
  const landings = (game) =>
    game.log
      .filter(isEvent)
      .flatMap(({ type, seat, square }) => (type === 'landed' ? `${seat}@${square}` : []));
  const games = Array.from({ length: 15 }, (_, seed) => stray(seed, 1000));
  const [longest] = games.map(landings).sort((one, other) => other.length - one.length);
  for (const game of games) {
    expect(game.view.finished).toBe(true);
    expect(longest.slice(0, landings(game).length)).toEqual(landings(game));
  }
}, 120_000);

test('after random straying, his finger still leads to an end', () => {
  for (const seed of [1, 2, 3]) {
    expect(follow(stray(seed, 12 * seed).kept).game.faults).toEqual([]);
    cleanup();
  }
}, 120_000);

test('cash and worth count a deal as soon as its deeds, and through the group that it completes', () => {
  const players = [
    { cash: 700, deeds: { 'The Old Creek': 0 } },
    { cash: 100, deeds: { 'Gangsters Paradise': 0 } },
  ];
  const { game } = showTable({ speed: 'normal', position: { players, rules: { roundLimit: 9 } } });
  const figures = () =>
    [...document.querySelectorAll('.player-cash, .score b')].map((sum) => sum.textContent);
  const offer = { type: 'offer', to: 1, give: { deeds: [], cash: 200 }, get: { deeds: [3], cash: 0 } };
  act(
    () =>
      void game
        .act(offer)
        .untilWaiting()
        .act('accept')
        .until(({ beat }) => beat?.event.type === 'milestone'),
  );
  expect(figures()).toEqual(['£500', '£620', '£300', '£300']);
});

test('the focus goes where Alf points, and not to End turn', () => {
  const { game } = showTable({ session: lessonSession() });
  for (let step = 0; step < 20 && !document.querySelector('[name="trade"][data-pointed]'); step++) {
    fireEvent.click(document.querySelector('[data-pointed]'));
    act(() => void game.until(isAtRest));
  }
  expect(document.activeElement).toHaveTextContent('Trade');
});

test('a player called Alf is taught by another', () => {
  expect(lessonSession('alf').setup.seats.map(({ name }) => name)).toEqual(['alf', 'Alf II']);
});
