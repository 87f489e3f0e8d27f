import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSave } from '../../../app/saves/read';
import { commandLine, STUCK } from '../../support/command-line';

const { folder, run } = commandLine();
const GUIDE = readFileSync(path.join(__dirname, '../../../docs/bots.md'), 'utf8');

/** A program that passes each message to `hear`, and can `say` an answer or play `meek`. */
function program(hear, before = '') {
  writeFileSync(
    path.join(folder, 'my bot.js'),
    `const say = (value) => console.log(JSON.stringify(value));
    const order = ['pay', 'bankrupt', 'roll', 'pass', 'reject', 'end', 'stay', 'draw', 'mortgage'];
    const meek = ({ legal }) => legal && say({ ...order.map((type) => legal.find((move) => move.type === type)).find(Boolean), why: 'A remark' });
    ${before}
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => { const message = JSON.parse(line); ${hear} });`,
  );
  return 'exec:node "my bot.js"';
}

const simulate = (bot, ...args) =>
  run('simulate', '--players', `${bot},easy`, '--games', '4', '--json', ...args);

/** Starts a helper that would run for ever, and names both processes. */
const LINGERING = `const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  console.error('pids', process.pid, pid);`;

function expectEnded(printed) {
  const pids = /pids (\d+) (\d+)/.exec(printed).slice(1);
  const isRunning = (pid) => {
    try {
      process.kill(Number(pid), 0);
      // Where nothing reaps orphans, an ended process keeps its number.
      return (
        process.platform !== 'linux' ||
        !/^State:\s+[ZX]|^ShdPnd:\s+0*100$/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'))
      );
    } catch {
      return false;
    }
  };
  expect(pids.filter(isRunning)).toEqual([]);
}

test('the guide’s Python bot plays the same games on any number of threads, under any rules', () => {
  writeFileSync(path.join(folder, 'thrifty.py'), /```python\n(.*?)```/s.exec(GUIDE)[1]);
  const play = (...args) =>
    JSON.parse(simulate('exec:python3 thrifty.py', '--max-rounds', '60', ...args).stdout);
  const { wins, turns, players } = play('--jobs', '1');
  expect(players).toEqual(['exec:python3 thrifty.py', 'easy']);
  expect(play('--jobs', '3')).toMatchObject({ games: 4, wins, turns });
  for (const rules of ['boxed', 'veteran']) expect(play('--rules', rules, '--jobs', '1').games).toBe(4);
});

test('a program hears each game whole, and is given time to finish', () => {
  const bot = program(
    'heard.push(message); meek(message);',
    `const heard = []; process.on('beforeExit', () => require('fs').writeFileSync('heard.json', JSON.stringify(heard)));`,
  );
  expect(simulate(bot, '--jobs', '1', '--saves', 'games/all', '--rule', 'startingCash=300').status).toBe(0);
  const heard = JSON.parse(readFileSync(path.join(folder, 'heard.json'), 'utf8'));
  expect(heard.map(({ type }) => type[0]).join('')).toMatch(/^(sd+e){4}$/);
  expect(heard[0]).toMatchObject({ seat: 0, board: { name: 'Brighton' }, rules: { startingCash: 300 } });
  expect(Object.keys(heard[1])).toEqual(['type', 'table', 'legal', 'events']);
  expect(Object.keys(heard[1].table)).toEqual(expect.not.arrayContaining(['board']));

  expect(readdirSync(path.join(folder, 'games/all'))).toEqual(
    [1, 2, 3, 4].map((game) => `game-${game}.tycoon`),
  );
  const file = path.join(folder, 'games/all/game-1.tycoon');
  const { log, game, setup } = readSave(file, 'game').session;
  const first = heard.slice(0, heard.findIndex(({ type }) => type === 'end') + 1);
  const told = first.flatMap(({ events = [] }) => events);
  expect(told).toEqual(log.filter(({ type }) => !['began', 'acted', 'aside', 'milestone'].includes(type)));
  expect(game.table.decision.winners).toEqual(first.at(-1).winners);
  expect(setup.seats).toMatchObject([{ name: 'Bot 1' }, { name: 'Easy 2', playedBy: 'easy' }]);
  expect(run('replay', file).status).toBe(0);
});

test.each([
  ['process.exit(3);', /exited early, with status 3/],
  ['if (message.legal) console.log("thinking");', /wrote thinking, which is not an action in JSON/],
  ['if (message.legal) say({ type: "bid" });', /not an action: its "amount"/],
  ['if (message.legal) say(null);', /answered null, which is not an action/],
  ['if (message.legal) say({ type: "buy" });', /was refused/],
  ['if (message.legal) process.stdout.write("x".repeat(500000));', /far too long/],
  [`if (message.legal) ${STUCK}`, /no answer in 1 s.*flush/],
])('%j stops the run, and leaves no process', (hear, cause) => {
  const { status, stdout, stderr } = simulate(program(hear, LINGERING), '--jobs', '1', '--bot-seconds', '1');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/The bot exec:node "my bot.js" failed in game 1: /);
  expect(stderr).toMatch(cause);
  expectEnded(stderr);
});

test('a program that lingers after its last game is stopped, and the run stands', () => {
  const { status, stderr } = simulate(
    program('meek(message);', `${LINGERING} process.stdin.on('end', () => { ${STUCK} });`),
    '--jobs',
    '1',
    '--bot-seconds',
    '1',
  );
  expect(status).toBe(0);
  expectEnded(stderr);
});

test('a program that crashes as its input ends fails the run', () => {
  const bot = program('meek(message);', `process.on('beforeExit', () => process.kill(process.pid));`);
  const { status, stderr } = simulate(
    process.platform === 'win32' ? bot : bot.replace(':', ':exec '),
    '--jobs',
    '1',
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/stopped by SIGTERM|exited with status/)]);
});

test('saves need a folder’s name', () => {
  expect(simulate('easy', '--saves', '')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('folder'),
  });
});

test('a run that is interrupted takes its programs with it', async () => {
  const args = [
    'cli.js',
    'simulate',
    '--players',
    `${program('', LINGERING)},easy`,
    '--jobs',
    '1',
    '--bot-seconds',
    '600',
  ];
  const cli = spawn(process.execPath, args, { cwd: folder });
  const [printed] = await once(cli.stderr, 'data');
  // Windows cannot send a signal, so there the program is only let go.
  if (process.platform === 'win32') process.kill(Number(/\d+/.exec(String(printed))[0]));
  else cli.kill('SIGINT');
  await once(cli, 'close');
  expectEnded(String(printed));
});

test('a command that does not exist is named', () => {
  const { status, stderr } = simulate('exec:no-such-program', '--jobs', '1');
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('The bot exec:no-such-program failed in game 1'),
  ]);
});

test.each([
  ['startingCash=lots', /startingCash: must be/],
  ['jail=never', /jail: must be "wait" or "doubles"/],
  ['speed=2', /one of startingCash, /],
  ['auctions', /KEY=VALUE/],
])('--rule %s is a wrong call', (rule, cause) => {
  expect(run('odds', '--rule', rule)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test('rules are changed over the preset, wherever it is named', () => {
  const odds = (...args) => run('odds', '--stay', '--json', ...args).stdout;
  expect(odds('--rule', 'Jail=Doubles', '--rule', 'auctions=False', '--rules', 'tycoon')).toBe(
    odds('--rules', 'classic'),
  );
  expect(odds()).not.toBe(odds('--rules', 'classic'));
});

test('a program sits the puzzles', () => {
  const { stdout } = run('puzzles', '--player', program('meek(message)'), '--json');
  const { puzzles, solved } = JSON.parse(stdout);
  expect([solved > 0, solved < puzzles]).toEqual([true, true]);
});
