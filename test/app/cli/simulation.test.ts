import { STANDARD_BOARD } from '@property-tycoon/engine';
import { confidenceInterval } from '@property-tycoon/engine/analysis';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { progressBar } from '../../../app/cli/output';
import { commandLine } from '../../support/command-line';

const { folder, run } = commandLine();
const json = (...args) => JSON.parse(run(...args, '--json').stdout);
const QUICK = ['simulate', '--players', 'easy,baseline,baseline', '--games', '12'];

test('a seed gives the same result on any number of threads, and another seed does not', () => {
  const outcome = ({ games, wins, unfinished, turns }) => ({ games, wins, unfinished, turns });
  const [one, two, other] = [
    ['7', '1'],
    ['7', '2'],
    ['8', '1'],
  ].map(([seed, jobs]) => json(...QUICK, '--seed', seed, '--jobs', jobs));
  expect(outcome(two)).toEqual(outcome(one));
  expect(other.turns).not.toBe(one.turns);
  expect([one.games, one.wins.length, one.wins[0] + one.wins[1] + one.wins[2]]).toEqual([12, 3, 12]);
  expect(one.cpuSeconds).toBeGreaterThan(0);
});

test('simulate prints shares with their intervals, and counts games that were cut short', () => {
  const { status, stdout, stderr } = run(...QUICK, '--max-rounds', '3', '--rules', 'classic', '--jobs', '1');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/easy .*\d% │ +[\d.]+% – [\d.]+%/);
  expect(stdout).toContain('Unfinished after round 3, and ranked by worth: 12 (100.0%).');
});

test.each([
  [['--players', 'hard'], 'A game takes 2 to 6 players, not 1.'],
  [['--players', 'hard,genius'], 'There is no level "genius"'],
  [['--games', '1.5'], 'a whole number from 1'],
  [['--rules', 'house'], 'tycoon, boxed, classic'],
])('simulate %j is a wrong call', (args, cause) => {
  expect(run('simulate', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a board that cannot be read is refused by name', () => {
  expect(run(...QUICK, '--board', 'missing.json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('missing.json'),
  });
});

test('odds are for the board that is given', () => {
  const squares = STANDARD_BOARD.squares.with(30, { name: 'A bench', kind: 'freeParking' });
  writeFileSync(path.join(folder, 'kind.json'), JSON.stringify({ ...STANDARD_BOARD, squares }));
  const odds = json('odds', '--board', 'kind.json');
  expect(odds.squares[30]).toEqual({ square: 31, name: 'A bench', chance: expect.closeTo(0.025, 2) });
  expect(odds.squares.reduce((sum, { chance }) => sum + chance, odds.inJail)).toBeCloseTo(1, 9);
});

test('odds prints a table, in which prisoners who stay are in jail far more', () => {
  expect(run('odds', '--rules', 'classic', '--stay').stdout).toMatch(
    /Go to Jail +│ 0\.0000%[^]*In jail +│ 9\.\d{4}%/,
  );
});

test('the interval is Wilson’s', () => {
  expect(confidenceInterval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(confidenceInterval(0, 20)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.1611, 4)]);
});

test('the progress bar is drawn on a terminal only', () => {
  const drawn = (isTTY) => {
    const write = jest.fn();
    progressBar({ isTTY, write }, 2000).show(1000);
    return write.mock.calls.join();
  };
  expect(drawn(true)).toContain(`${'█'.repeat(15)}${'░'.repeat(15)} 1,000 of 2,000 games`);
  expect(drawn(false)).toBe('');
});
