import {
  BoardError,
  checkBoard,
  checkGame,
  checkRules,
  createGame,
  GameError,
  PRESETS,
  RulesError,
  STANDARD_BOARD,
} from '@property-tycoon/engine';
import { isEstateAction, previewEstate } from '@property-tycoon/engine/rules';
import fc from 'fast-check';
import { config } from 'zod';
import { de, en } from 'zod/locales';
import { randomGame, stepsOf } from '../random-play';

const open = (options = {}) =>
  createGame({ board: STANDARD_BOARD, names: ['Ann', 'Bob'], seed: 1, ...options });
const copy = (value) => JSON.parse(JSON.stringify(value));
const withCard = (effect) => ({
  ...STANDARD_BOARD,
  decks: { ...STANDARD_BOARD.decks, potLuck: [{ text: 'A card', effect }] },
});

test('an option that is left out takes its default', () => {
  expect(open({ rules: {} })).toEqual(open({ rules: PRESETS.tycoon }));
  expect(checkRules({ goBonus: 5, jail: undefined })).toEqual({ ...PRESETS.tycoon, goBonus: 5 });
  const stored = copy(open());
  delete stored.table.rules.trading;
  expect(checkGame(stored)).toEqual(open());
});

test.each([
  [{ rules: { startingcash: 5 } }, RulesError, 'startingcash: unknown key'],
  [{ rules: { startingCash: -1 } }, RulesError, 'startingCash: must be a whole number'],
  [{ rules: null }, RulesError, 'must be an object'],
  [{ board: undefined }, BoardError, 'missing'],
  [{ board: withCard({ kind: 'dance' }) }, BoardError, 'decks.potLuck[0].effect.kind: must be'],
  [{ board: withCard({ kind: 'advance', to: 41 }) }, BoardError, 'there is no square 41'],
  [{ rules: { bidStep: 0 } }, RulesError, 'bidStep: must be a whole number from 1'],
  [{ startingCash: [100, -1] }, GameError, 'startingCash[1]: must be a whole number'],
  [{ startingCash: [100] }, GameError, 'startingCash: needs an entry for each of the 2 seats'],
  [{ names: ['Ann', 7] }, GameError, 'names[1]: must be text'],
  [{ names: ['Ann'] }, RangeError, '2 to 6 players'],
  [{ seed: NaN }, GameError, 'seed: must be a number'],
])('createGame names fault %#', (options, kind, words) => {
  expect(() => open(options)).toThrow(kind);
  expect(() => open(options)).toThrow(words);
});

test('createGame plays what is only beyond the limits', () => {
  const board = {
    ...STANDARD_BOARD,
    version: 1,
    squares: [...STANDARD_BOARD.squares, STANDARD_BOARD.squares[4]],
  };
  const rules = { dealtDeeds: 6, mortgageInterest: 7.5 };
  expect(checkGame(open({ board, rules, seed: 2 ** 40 })).table.owners).toHaveLength(41);
  expect(() => checkBoard(board)).toThrow('this has 41');
  expect(() => checkRules(rules)).toThrow('dealtDeeds: must be a whole number from 0 to 4');
  expect(checkBoard(STANDARD_BOARD)).toBe(STANDARD_BOARD);
});

test('a game with any one part spoilt gets a named error', () => {
  const game = copy(open());
  const spoil = (part) => {
    for (const [key, value] of Object.entries(part)) {
      part[key] = [[]];
      expect(() => checkGame(game)).toThrow(GameError);
      part[key] = value;
      if (value && typeof value === 'object') spoil(value);
    }
  };
  spoil(game);
  game.table.buildings[1] = 1;
  expect(() => checkGame(game)).toThrow('table.owners[1]');
});

function problemsOf(check) {
  try {
    check();
  } catch (error) {
    return error.problems;
  }
}

test('checkBoard lets by the keys and the text that only a file may not have', () => {
  const board = { ...withCard({ kind: 'goToJail', note: 1 }), name: 'x'.repeat(100), version: 1 };
  expect(checkBoard(board)).toBe(board);
});

test('a deck named __proto__ is checked like any other', () => {
  const board = { ...STANDARD_BOARD, decks: JSON.parse('{ "__proto__": 5 }') };
  expect(problemsOf(() => checkBoard(board))).toEqual([
    { path: ['decks', '__proto__'], message: 'must be a list' },
  ]);
});

describe('a hopeless value is read no further than its first problems', () => {
  /** A list of a billion wrong entries, which fails the test if it is read far. */
  const endless = (entry) =>
    new Proxy(Array(1e9), {
      has: () => true,
      get(list, key) {
        if (typeof key === 'symbol' || !/^\d+$/.test(key)) return list[key];
        if (Number(key) > 100) throw new Error('It was read too far.');
        return entry;
      },
    });
  const { table, chance } = open();

  test.each([
    ['squares', () => checkBoard({ ...STANDARD_BOARD, squares: endless(null) })],
    ['cards', () => checkBoard({ ...STANDARD_BOARD, decks: { potLuck: endless({}) } })],
    ['rents', () => open({ board: { ...STANDARD_BOARD, stationRents: endless(-1) } })],
    ['names', () => open({ names: endless(7) })],
    ['charges', () => checkGame({ table: { ...table, charges: endless({}) }, chance })],
    ['an order', () => checkGame({ table, chance: { ...chance, decks: { potLuck: endless(-1) } } })],
  ])('%s', (_, check) => {
    expect(problemsOf(check)).toHaveLength(20);
  });
});

test('the checks speak English while zod speaks German', () => {
  const { table, chance } = open();
  const spoilt = { table: { ...table, pot: 0.5, next: 'x', timeUp: 1 }, chance: { ...chance, random: [1] } };
  const inEnglish = problemsOf(() => checkGame(spoilt));
  expect(inEnglish).toHaveLength(4);
  config(de());
  try {
    expect(problemsOf(() => checkGame(spoilt))).toEqual(inEnglish);
  } finally {
    config(en());
  }
});

test('checkGame takes the positions of real play', () => {
  for (const game of fc.sample(randomGame, { seed: 1, numRuns: 4 }))
    for (const { before } of stepsOf(game)) expect(checkGame(before).chance).toBe(before.chance);
});

test('a preview skips what is refused, and leaves the table alone', () => {
  const { table } = open();
  table.owners[1] = 0;
  const action = { type: 'mortgage', square: 1 };
  expect(previewEstate(table, [action, action])).toMatchObject({ steps: [{ action, gain: 30 }], gain: 30 });
  expect(table.mortgaged[1]).toBe(false);
});

test('a stray square does not make an estate action', () => {
  expect(isEstateAction({ type: 'buy', square: 1 })).toBe(false);
});
