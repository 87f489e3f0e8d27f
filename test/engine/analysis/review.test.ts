import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import {
  chancesOf,
  EVALUATOR_ERROR,
  fortunesOf,
  isMistake,
  isSuspect,
  playPair,
  tryOut,
  verdictsOf,
} from '@property-tycoon/engine/analysis';
import { copyGame } from '@property-tycoon/engine/rules';
import { playGame } from '@property-tycoon/engine/computer';
import { describeCause, lessonOf } from '../../../app/shared/words/causes';
import { describeBetter, describePlayed } from '../../../app/shared/words/decisions';
import { pupilsGame } from '../../support/pupil';
import { at, BLUE, GREEN, held, offerToBob, ORANGE, position, RED, take } from '../computer/table';

const AMONG_NORMALS = { sittersAt: () => Array(4).fill({ playedBy: 'normal' }) };
function review(game, record) {
  const actions = record.map((action) => (typeof action === 'string' ? { type: action } : action));
  const verdicts = verdictsOf(game, actions, AMONG_NORMALS);
  return { verdicts, chances: chancesOf(game, actions), fortunes: fortunesOf(game, actions, verdicts) };
}
const suspectsIn = (...args) => review(...args).verdicts.filter(isSuspect);
const atEnd = (players) => position(players, { decision: { kind: 'end' } });
/** Ann lacks one orange street, and holds the street that Bob lacks. */
const dealInTheAir = () =>
  atEnd([
    { deeds: held([...ORANGE.slice(0, 2), GREEN[2]]) },
    { cash: 300, deeds: held([ORANGE[2], ...GREEN.slice(0, 2)]) },
  ]);

describe.each([
  ['tycoon', PRESETS.tycoon],
  ['a short classic game', { ...PRESETS.classic, startingCash: 500, dealtDeeds: 4, roundLimit: 12 }],
])('under %s', (_, rules) => {
  const options = { board: STANDARD_BOARD, rules, seed: 3 };
  const levels = ['easy', 'normal', 'hard'];
  const actions = [];
  playGame({ ...options, levels, maxRounds: 15, onAction: (_, action) => actions.push(action) });
  const opening = createGame({ ...options, names: levels });
  const untouched = copyGame(opening);
  const { chances, fortunes, verdicts } = review(opening, actions);

  test('there is a row of chances for each moment, and the opening is left alone', () => {
    expect(chances).toHaveLength(actions.length + 1);
    for (const row of chances) expect(row.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    expect(opening).toEqual(untouched);
  });

  test('luck, play and rivals add up, and play is the sum of a player’s decisions', () => {
    for (const [seat, { start, luck, play, rivals, end }] of fortunes.entries()) {
      expect([start, end]).toEqual([chances[0][seat], chances.at(-1)[seat]]);
      expect(start + luck + play + rivals).toBeCloseTo(end, 12);
      const own = verdicts.filter((verdict) => verdict.seat === seat);
      expect(own.reduce((sum, verdict) => sum + verdict.change, 0)).toBeCloseTo(play, 12);
    }
  });

  test('what was played and the better plan are both legal, and differ', () => {
    const faulted = verdicts.filter(({ estimate }) => estimate > 0);
    expect(faulted.length).toBeGreaterThan(0);
    for (const { crux, played, better } of faulted) {
      for (const plan of [played, better]) {
        const game = copyGame(opening);
        for (const action of [...actions.slice(0, crux - 1), ...plan]) take(game, action);
      }
      expect(better).not.toEqual(played);
    }
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'one who follows the coach loses nothing, though offers are refused and countered: game %i',
  (seed) => {
    const { rebuffs, faulted } = pupilsGame(seed, 12);
    expect([rebuffs > 0, faulted]).toEqual([true, []]);
  },
);

test('a roll is nobody’s play, and its luck averages nothing over the 36 throws', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  // With no cards, the dice are all the luck that there is.
  const squares = STANDARD_BOARD.squares.map((square) =>
    square.kind === 'card' ? { name: 'Rest', kind: 'freeParking' } : square,
  );
  const board = { ...STANDARD_BOARD, squares };
  const lucks = faces.flatMap((one) =>
    faces.map((other) => {
      const game = position(
        [
          { at: 11, cash: 700, deeds: held(RED, 3) },
          { cash: 700, deeds: held(ORANGE, 3) },
        ],
        { dice: [[one, other]] },
      );
      game.table.board = board;
      const { luck, play } = review(game, ['roll']).fortunes[0];
      expect(play).toBe(0);
      return luck;
    }),
  );
  expect(Math.min(...lucks)).toBeLessThan(-0.02);
  expect(lucks.reduce((sum, luck) => sum + luck) / 36).toBeCloseTo(0, 9);
});

test('a deal that was there to be had is missed, on terms that the partner takes', () => {
  const game = dealInTheAir();
  const [{ seat, action, better, cause }] = suspectsIn(game, ['end']);
  expect([seat, action]).toEqual([0, 1]);
  expect(better.at(-1)).toMatchObject({ type: 'offer', to: 1, get: { deeds: [at(ORANGE[2])] } });
  expect(describeCause(game.table, cause)).toMatch(/^You could have had the whole Orange group/);
});

test('no deal is to be had with trading off', () => {
  const game = dealInTheAir();
  game.table.rules = { ...game.table.rules, trading: false };
  expect(suspectsIn(game, ['end'])).toEqual([]);
});

test('a deal missed twice counts once, and not at all if it is made soon after', () => {
  const game = dealInTheAir();
  const [{ better }] = suspectsIn(game, ['end']);
  for (const player of game.table.players) player.at = 7;
  game.chance.scriptedDice = Array(4).fill([1, 2]);
  const round = ['end', 'roll', 'end', 'roll', 'end', 'roll', 'end', 'roll'];
  const anns = (actions) => suspectsIn(game, actions).filter(({ seat }) => seat === 0);
  expect(anns([...round, 'end'])).toHaveLength(1);
  expect(
    anns([...round, ...better, 'accept', 'end']).filter((verdict) => verdict.better.at(-1).type === 'offer'),
  ).toEqual([]);
});

test('a deal is not missed if its deeds are soon had on other terms', () => {
  const game = dealInTheAir();
  const [{ better }] = suspectsIn(game, ['end']);
  for (const player of game.table.players) player.at = 7;
  game.chance.scriptedDice = Array(4).fill([1, 2]);
  const round = ['end', 'roll', 'end', 'roll', 'end', 'roll', 'end', 'roll'];
  const forCash = { ...better.at(-1), give: { deeds: [], cash: 999 } };
  expect(suspectsIn(game, [...round, forCash, 'accept', 'end']).map(({ action }) => action)).not.toContain(1);
});

describe('giving away the last street of a group', () => {
  const game = atEnd([{ deeds: held([RED[2]]) }, { deeds: held(RED.slice(0, 2)) }]);
  game.table.players[2].status = game.table.players[3].status = 'retired';
  game.table.departed = [2, 3];
  const gift = offerToBob([RED[2]], [10]);
  const { fortunes, verdicts } = review(game, [gift, 'accept']);
  const [giving] = verdicts;

  test('is one decision for each side, with its cause', () => {
    expect(fortunes[0].play).toBeLessThan(-EVALUATOR_ERROR);
    expect(verdicts).toMatchObject([
      { seat: 0, action: 1, change: fortunes[0].play, played: [gift] },
      { seat: 1, action: 2, change: fortunes[1].play, estimate: 0, played: [{ type: 'accept' }] },
    ]);
    expect(`${describePlayed(game.table, giving.played)} ${describeCause(game.table, giving.cause)}`).toBe(
      'You gave Bob Han Xin Gardens for £10. That left Bob with the whole Red group, where houses can take a rent to £750.',
    );
  });

  test('is a mistake only once playouts confirm it', () => {
    const tried = { ...giving, trial: tryOut(giving, 1) };
    expect([isSuspect(giving), isMistake(giving), isMistake(tried)]).toEqual([true, false, true]);
    expect(lessonOf([giving])).toMatch(/^Nothing stood out/);
    for (const verdict of [tried, { ...giving, estimate: 0.02 }])
      expect(lessonOf([verdict])).toMatch(/^Before a rival gets the last street/);
    expect(isMistake({ trial: tryOut({ ...giving, played: giving.better, better: giving.played }, 1) })).toBe(
      false,
    );
  });

  test('is played out in pairs that share their dice, which each seed deals afresh', () => {
    const gains = [1, 2, 1].map((seed) => playPair(giving, seed, 4));
    expect([gains[0] === gains[1], gains[0] === gains[2]]).toEqual([false, true]);
    expect(playPair({ ...giving, better: giving.played }, 1, 4)).toBe(0);
  });

  test('costs nothing if it is refused', () => {
    const { chances, fortunes } = review(game, [gift, 'reject']);
    expect([chances[1], chances[2]]).toEqual([chances[0], chances[0]]);
    expect(fortunes.map(({ play, rivals }) => [play, rivals]).flat()).toEqual(Array(8).fill(0));
  });
});

test('bidding too much again and again for one deed is one decision, and moves the chance once', () => {
  const game = position([], { decision: { kind: 'buy', square: at(RED[0]) } });
  const bid = (amount) => ({ type: 'bid', amount });
  take(game, { type: 'pass' });
  const { seat } = game.table.decision;
  const record = [bid(110), bid(120), 'pass', 'pass', bid(1200), bid(1210), bid(1400), 'pass'];
  const { verdicts, chances } = review(game, record);
  expect(verdicts.filter((verdict) => verdict.seat === seat)).toMatchObject([
    {
      action: 1,
      crux: 7,
      played: [bid(1400)],
      change: chances[8][seat] - chances[0][seat],
      cause: { code: 'overpaid' },
    },
  ]);
  expect(chances[7]).toEqual(chances[0]);
});

test('cash that was spent is tied to the deed that a rival then had cheaply', () => {
  const game = position([{ cash: 1016 }, { at: 35, deeds: held([ORANGE[0]]) }], {
    decision: { kind: 'end' },
    dice: [[2, 3]],
  });
  game.table.players[2].status = game.table.players[3].status = 'retired';
  game.table.departed = [2, 3];
  const splurge = offerToBob([1000], [ORANGE[0]]);
  const [{ cause }] = review(game, [
    splurge,
    'accept',
    'end',
    'roll',
    'pass',
    { type: 'bid', amount: 200 },
  ]).verdicts;
  expect(describeCause(game.table, cause)).toBe(
    'That left you £16, so Bob could soon take Turing Heights for £200, when its price is £400.',
  );
});

test('a run of sales is one decision, told in one sentence', () => {
  const game = position([{ cash: 600, deeds: held(ORANGE, 3) }, { deeds: held(BLUE, 3) }], {
    rules: 'classic',
    decision: { kind: 'end' },
  });
  const sales = [...ORANGE, ...ORANGE, ...ORANGE].map((name) => ({ type: 'unbuild', square: at(name) }));
  const mistakes = suspectsIn(game, sales);
  expect(mistakes).toMatchObject([{ action: 1, played: sales, cause: { code: 'unbuilt' } }]);
  expect(describePlayed(game.table, sales)).toBe(
    'You sold buildings on Bishop Drive, Dunham Street and Broyles Lane.',
  );
  expect(
    describeBetter({
      table: game.table,
      better: [{ type: 'build', square: at(ORANGE[0]) }, { type: 'end' }],
    }),
  ).toBe('Spend £100 building on Bishop Drive.');
});

test.each([
  [{ gain: 0.1, error: 0.02 }, true],
  [{ gain: 0.1, error: 0.04 }, false],
  [{ gain: EVALUATOR_ERROR, error: 0 }, false],
])('a trial of %j proves a mistake: %s', (trial, isProof) => {
  expect(isMistake({ trial })).toBe(isProof);
});

test('the last turn of a timed game is nobody’s good play, and the clock is luck', () => {
  const game = position([{}, {}, {}, { cash: 1510 }], { decision: { kind: 'end', seat: 3 } });
  game.table.turn = 3;
  const { chances, fortunes } = review(game, ['time', 'end']);
  expect(chances.slice(1)).toEqual(Array(2).fill([0, 0, 0, 1]));
  expect(fortunes[3]).toMatchObject({ play: 0, rivals: 0, end: 1 });
});

test('an illegal record is refused', () => {
  expect(() => review(position([]), ['buy'])).toThrow('Action 1 of the record is refused.');
});
