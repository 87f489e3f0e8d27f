import { createGame, PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { outcomeOf, recordsOf } from '../../../app/saves/outcome';
import { nameProblem } from '../../../app/shared/setup';
import { progressOf } from '../../../renderer/screens/history/progress';
import { fairnessOf } from '../../../renderer/screens/statistics/fairness';

/** A game that the first seat gives up at once. */
function lostBy(...seats) {
  const game = createGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names: ['', ''], seed: 1 });
  const credited = seats.map(([name, playedBy = 'person']) => ({ name, playedBy }));
  return outcomeOf({}, credited, [], step(game, { type: 'retire' }).game.table);
}

test('a record follows a person by name, and keeps a computer of that name apart', () => {
  const latestFirst = [lostBy(['Bob'], ['Ann']), lostBy(['ann '], ['Bob']), lostBy(['Ann', 'hard'], ['ANN'])];
  expect(recordsOf(latestFirst)).toMatchObject([
    { seat: { name: 'Ann', playedBy: 'person' }, played: 3, won: 2, streak: 1, bestWorth: 1500 },
    { seat: { name: 'Bob' }, played: 2, won: 1, streak: 0 },
    { seat: { playedBy: 'hard' }, played: 1, won: 0 },
  ]);
});

test.each([
  ['Ann  Lee', 1],
  [' ANN LEE', 1],
  ['Ann\u00a0Lee', 1],
  ['Ann Lee\u200b', 1],
  ['Ａnn Lee', 1],
  ['AnnLee', 2],
  ['Änn Lee', 2],
])('set-up, the records and improvement all take "%s" and "Ann Lee" for %i', (name, people) => {
  const names = ['Ann Lee', name];
  expect(nameProblem(names, 1) ? 1 : 2).toBe(people);
  expect(recordsOf([lostBy([names[0]], [name])])).toHaveLength(people);
  expect(progressOf(names.map((one) => [{ name: one }]))).toHaveLength(people);
});

test('the 36 ways that two dice can fall are just what is expected of them', () => {
  const ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
  const usual = [expect.closeTo(6.211, 3), expect.closeTo(7.789, 3)];
  expect(fairnessOf(ways)).toEqual({ rolls: 36, average: 7, expected: ways, usual });
  expect(fairnessOf(ways.map(() => 0))).toMatchObject({ rolls: 0, usual: null });
});

test('a branch is in nobody’s record', () => {
  const game = lostBy(['Bob'], ['Ann']);
  expect(recordsOf([{ ...game, branch: true }, game])).toEqual(recordsOf([game]));
});
