import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { version } from '../../../package.json';
import { commandLine } from '../../support/command-line';
import { dice, seat } from '../../support/rule';

const { folder, run } = commandLine();

function write(name, scenario) {
  writeFileSync(path.join(folder, name), JSON.stringify({ players: seat({}, {}), ...scenario }));
  return name;
}

const good = write('good.json', { title: 'A purchase', dice: dice(12), actions: ['roll', 'end', 'buy'] });
const unmet = write('unmet.json', { expect: { pot: 5 } });
const malformed = write('malformed.json', { pot: -1 });

test('--help lists the commands, and each has its own', () => {
  const { status, stdout } = run('--help');
  const commands = [...stdout.split('Commands:')[1].matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  expect(status).toBe(0);
  expect(commands).toContain('scenario');
  for (const command of commands.filter((name) => name !== 'help')) {
    expect(run(command, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(new RegExp(`^Usage: property-tycoon ${command}[^]*--json`)),
    });
  }
});

test('--version', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [['senario', good], "unknown command 'senario'"],
  [['scenario'], "missing required argument 'file'"],
  [['scenario', good, '--jsno'], "unknown option '--jsno'"],
])('%j is a wrong call', (args, cause) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a scenario prints a table, and why each action was refused', () => {
  const { status, stdout, stderr } = run('scenario', good);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^ok {2}A purchase\n[^]*Ann .*£1,440 .*Gangsters Paradise/);
  expect(stdout).toContain('Action 2 refused. Not now: the game is waiting for a decision to buy or pass.');
});

test('--json prints the whole result on one line', () => {
  const player = { status: 'playing', cash: 1500, at: 1, lapped: true, jailCards: 0, worth: 1500, deeds: {} };
  const { status, stdout } = run('scenario', '--json', good);
  expect([status, stdout.split('\n').length]).toEqual([0, 2]);
  expect(JSON.parse(stdout)).toEqual({
    awaiting: 'end',
    player: 'Ann',
    pot: 0,
    winners: [],
    refused: [2],
    players: { Ann: { ...player, cash: 1440, at: 4, deeds: { 'Gangsters Paradise': 0 } }, Bob: player },
  });
});

test('an unmet expectation fails, and the result is still printed', () => {
  const { status, stdout, stderr } = run('scenario', '--json', unmet);
  expect([status, JSON.parse(stdout).pot, stderr]).toEqual([
    1,
    0,
    'unmet.json: expect.pot: expected 5, got 0\n',
  ]);
});

test('a refused file fails, and the later files are still played', () => {
  const { status, stdout, stderr } = run('scenario', '--json', malformed, 'absent.json', good);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^malformed\.json: pot: .*\nabsent\.json: there is no such file\n$/);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => Object.keys(JSON.parse(line))[0]),
  ).toEqual(['error', 'error', 'awaiting']);
});
