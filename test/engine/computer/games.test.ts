import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { playGame, playSeries } from '@property-tycoon/engine/computer';
import { oddMatch, playWatched } from './odd-matches';

const STANDARD = { board: STANDARD_BOARD, rules: PRESETS.tycoon, seed: 1, maxRounds: 500 };
const numbersUpTo = (count) => [...Array(count).keys()];

test('every level plays odd boards under odd rules with no refused move and no stall', () => {
  const taken = new Set();
  for (const seed of numbersUpTo(20)) playWatched(oddMatch(seed), (_, { type }) => taken.add(type));
  expect([...taken].sort().join(' ')).toBe(
    'accept bankrupt bid build buy card draw end mortgage offer pass pay reject roll sell stay unbuild unmortgage',
  );
});

test('names mean nothing to the computers', () => {
  const squares = STANDARD_BOARD.squares.map((square, index) => ({ ...square, name: `${index}` }));
  const match = { ...STANDARD, levels: ['easy', 'normal', 'hard', 'baseline'], maxRounds: 30 };
  expect(playGame({ ...match, board: { ...STANDARD_BOARD, squares } })).toEqual(playGame(match));
});

test('the levels differ in judgement, not in luck', () => {
  const rolls = (level) => {
    const dice = [];
    const onEvent = (event) => event.type === 'rolled' && dice.push(event.dice);
    playGame({ ...STANDARD, levels: [level, level], maxRounds: 20, onEvent });
    return dice.slice(0, 30);
  };
  expect(rolls('hard')).toEqual(rolls('easy'));
});

test.each([
  ['hard', 'baseline'],
  ['hard', 'normal'],
  ['normal', 'easy'],
])('%s wins well over its share against three %s', (stronger, weaker) => {
  const { wins } = playSeries({ ...STANDARD, players: [stronger, weaker, weaker, weaker] }, numbersUpTo(16));
  expect(wins[0]).toBeGreaterThanOrEqual(7);
});

test('seats rotate, and a game that is cut short is ranked by worth', () => {
  const board = {
    ...STANDARD_BOARD,
    squares: STANDARD_BOARD.squares.map((square) =>
      ['tax', 'card'].includes(square.kind) ? { name: 'Rest', kind: 'freeParking' } : square,
    ),
  };
  const tally = playSeries(
    { ...STANDARD, board, players: ['easy', 'easy', 'easy'], maxRounds: 1 },
    numbersUpTo(6),
  );
  expect(tally).toEqual({ games: 6, wins: [2, 2, 2], tied: 6, unfinished: 6, turns: 18, rounds: 6 });
});
