import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import {
  bestDecision,
  costliestDecisions,
  EVALUATOR_ERROR,
  isMistake,
  reviewGame,
} from '@property-tycoon/engine/analysis';
import { copyGame, stepInPlace } from '@property-tycoon/engine/rules';
import { playGame } from '@property-tycoon/engine/computer';
import { describeGroupsAtStake, describePlan, describePlayed } from '../../../app/shared/words/decisions';
import { at, BLUE, GREEN, held, offerToBob, ORANGE, position, RED, take } from '../computer/table';

const AMONG_NORMALS = { sittersAt: () => Array(4).fill({ playedBy: 'normal' }) };
const review = (game, actions) =>
  reviewGame(
    game,
    actions.map((action) => (typeof action === 'string' ? { type: action } : action)),
    AMONG_NORMALS,
  );
const mistakesOf = (...args) => review(...args).verdicts.filter(isMistake);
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
      expect(own.reduce((sum, verdict) => sum + verdict.play, 0)).toBeCloseTo(play, 12);
    }
  });

  test('every better plan is legal, and differs from what was played', () => {
    const faulted = verdicts.filter(({ cost }) => cost > 0);
    expect(faulted.length).toBeGreaterThan(0);
    for (const { action, played, better } of faulted) {
      const game = copyGame(opening);
      for (const earlier of actions.slice(0, action - 1)) take(game, earlier);
      expect(better.map((step) => stepInPlace(game, step))).toEqual(better.map(() => null));
      expect(better[0]).not.toEqual(played[0]);
    }
  });
});

test('a roll is all luck, which averages nothing over the 36 throws', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  // With no cards, the dice are all the luck that there is.
  const squares = STANDARD_BOARD.squares.map((square) =>
    square.kind === 'card' ? { name: 'Rest', kind: 'freeParking' } : square,
  );
  const lucks = faces.flatMap((one) =>
    faces.map((other) => {
      const game = position(
        [
          { at: 11, cash: 700, deeds: held(RED, 3) },
          { cash: 700, deeds: held(ORANGE, 3) },
        ],
        { dice: [[one, other]] },
      );
      game.table.board = { ...STANDARD_BOARD, squares };
      // So no throw leads to another, which the review would look ahead to.
      game.table.doubles = 2;
      const { luck, play, rivals } = review(game, ['roll']).fortunes[0];
      expect([play, rivals]).toEqual([0, 0]);
      return luck;
    }),
  );
  expect(Math.min(...lucks)).toBeLessThan(-0.02);
  expect(lucks.reduce((sum, luck) => sum + luck) / 36).toBeCloseTo(0, 9);
});

test('a deal that was there to be had is a mistake, on terms that the partner takes', () => {
  const game = dealInTheAir();
  const [{ seat, action, better }] = mistakesOf(game, ['end']);
  expect([seat, action]).toEqual([0, 1]);
  expect(better.at(-1)).toMatchObject({ type: 'offer', to: 1, get: { deeds: [at(ORANGE[2])] } });
  expect(describeGroupsAtStake(game.table, better)).toContain('It completes the Orange group for you.');
});

test('no deal is to be had with trading off', () => {
  const game = dealInTheAir();
  game.table.rules = { ...game.table.rules, trading: false };
  expect(mistakesOf(game, ['end'])).toEqual([]);
});

test('a deal missed twice is one mistake, and none if it is made soon after', () => {
  const game = dealInTheAir();
  const [{ better }] = mistakesOf(game, ['end']);
  for (const player of game.table.players) player.at = 7;
  game.chance.scriptedDice = Array(4).fill([1, 2]);
  const round = ['end', 'roll', 'end', 'roll', 'end', 'roll', 'end', 'roll'];
  const anns = (actions) => mistakesOf(game, actions).filter(({ seat }) => seat === 0);
  expect(anns([...round, 'end'])).toHaveLength(1);
  expect(
    anns([...round, ...better, 'accept', 'end']).filter((verdict) => verdict.better.at(-1).type === 'offer'),
  ).toEqual([]);
});

test('a deal is not missed if its deeds are soon had on other terms', () => {
  const game = dealInTheAir();
  const [{ better }] = mistakesOf(game, ['end']);
  for (const player of game.table.players) player.at = 7;
  game.chance.scriptedDice = Array(4).fill([1, 2]);
  const round = ['end', 'roll', 'end', 'roll', 'end', 'roll', 'end', 'roll'];
  const forCash = { ...better.at(-1), give: { deeds: [], cash: 999 } };
  const [first] = review(game, [...round, forCash, 'accept', 'end']).verdicts;
  expect(first).toMatchObject({ seat: 0, action: 1, cost: 0 });
});

test('giving away the last street of a group is the giver’s play, and the taker’s rivals’', () => {
  const game = atEnd([{ deeds: held([RED[2]]) }, { deeds: held(RED.slice(0, 2)) }]);
  game.table.players[2].status = game.table.players[3].status = 'retired';
  game.table.departed = [2, 3];
  const gift = offerToBob([RED[2]], [10]);
  const { fortunes, verdicts } = review(game, [gift, 'accept']);
  expect(fortunes[0].play).toBeLessThan(-EVALUATOR_ERROR);
  expect(fortunes[1].rivals).toBeCloseTo(-fortunes[0].play, 9);
  expect(costliestDecisions(verdicts)).toMatchObject([{ seat: 0, action: 1 }]);
  expect(bestDecision(verdicts)).toMatchObject({ seat: 1, played: [{ type: 'accept' }] });
  expect(describePlayed(game.table, [gift])).toBe('You offered Bob Han Xin Gardens for £10.');
});

test('bidding too much again and again for one deed is one decision', () => {
  const game = position([], { decision: { kind: 'buy', square: at(RED[0]) } });
  const bid = (amount) => ({ type: 'bid', amount });
  take(game, { type: 'pass' });
  const { seat } = game.table.decision;
  const record = [bid(110), bid(120), 'pass', 'pass', bid(1200), bid(1210), bid(1400), 'pass'];
  const own = review(game, record).verdicts.filter((verdict) => verdict.seat === seat);
  expect(own.map((verdict) => [verdict.played, isMistake(verdict)])).toEqual([[[bid(1400)], true]]);
});

test('a run of sales is one decision, told in one sentence', () => {
  const game = position([{ cash: 600, deeds: held(ORANGE, 3) }, { deeds: held(BLUE, 3) }], {
    rules: 'classic',
    decision: { kind: 'end' },
  });
  const sales = [...ORANGE, ...ORANGE, ...ORANGE].map((name) => ({ type: 'unbuild', square: at(name) }));
  const mistakes = mistakesOf(game, sales);
  expect(mistakes).toMatchObject([{ action: 1, played: sales }]);
  expect(describePlayed(game.table, sales)).toBe(
    'You sold buildings on Bishop Drive, Dunham Street and Broyles Lane.',
  );
  expect(describePlan(game.table, [{ type: 'build', square: at(ORANGE[0]) }, { type: 'end' }])).toBe(
    'Spend £100 building on Bishop Drive.',
  );
});

test('nothing within the evaluator’s error is a mistake', () => {
  expect([EVALUATOR_ERROR, EVALUATOR_ERROR + 0.001].map((cost) => isMistake({ cost }))).toEqual([
    false,
    true,
  ]);
  const game = position([], { decision: { kind: 'buy', square: at(BLUE[0]) } });
  expect([mistakesOf(game, ['buy']), mistakesOf(game, ['pass'])]).toEqual([[], []]);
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
