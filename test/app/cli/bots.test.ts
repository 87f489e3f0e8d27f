import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine, STUCK } from '../../support/command-line';

const { folder, run } = commandLine();

/** The move of a player who buys nothing, and gives up at the first debt that it can. */
const MEEK = `const meek = ({ decision: { kind, seat, charge }, owners, mortgaged, players }) => {
  const square = owners.findIndex((owner, square) => owner === seat && !mortgaged[square]);
  if (kind !== 'debt')
    return { type: { buy: 'pass', bid: 'pass', choice: 'draw', jail: 'stay', trade: 'reject' }[kind] ?? kind };
  if (players[seat].cash >= charge.amount) return { type: 'pay' };
  return square < 0 ? { type: 'bankrupt' } : { type: 'mortgage', square };
};`;

function simulate(file, source, ...args) {
  mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  writeFileSync(path.join(folder, file), `${MEEK}\n${source}`);
  return run('simulate', '--players', `${file},easy`, '--games', '6', '--json', ...args);
}
const deciding = (body) => `export default ({ seat, seed }) => ({ decide(table) { ${body} } });`;

test('a bot plays the same games on any number of threads, and what it prints stays out of the JSON', () => {
  const source = `export default function createBot({ seat, seed }) {
    console.log('seated', seat);
    return {
      decide: (table) => (table.round > 5 + (seed % 9) && table.decision.kind === 'roll' ? { type: 'retire' } : meek(table)),
      observe(event) { if (event.type === 'gameOver') process.stdout.write('over\\n'); },
    };
  }`;
  const [one, three] = ['1', '3'].map((jobs) => {
    const { stdout, stderr } = simulate('My Bots/Meek #1.mjs', source, '--jobs', jobs);
    expect(stderr.trim().split('\n').sort().join()).toBe(
      'over,'.repeat(6) + 'seated 0,'.repeat(3) + 'seated 1,seated 1,seated 1',
    );
    const { players, wins, turns } = JSON.parse(stdout);
    return { players, wins, turns };
  });
  expect(one).toMatchObject({ players: ['My Bots/Meek #1.mjs', 'easy'], wins: [0, 6] });
  expect(three).toEqual(one);
});

test('a bot that answers with promises plays the same games', () => {
  const [now, later] = ['meek(table)', 'new Promise((done) => setImmediate(done, meek(table)))'].map(
    (answer) => JSON.parse(simulate('meek.mjs', deciding(`return ${answer};`)).stdout),
  );
  expect(later).toMatchObject({ games: 6, wins: now.wins, turns: now.turns });
});

test('a bot may be a CommonJS file', () => {
  const { stdout } = simulate('plain.js', 'module.exports = () => ({ decide: meek });');
  expect(JSON.parse(stdout).games).toBe(6);
});

test.each([
  [deciding('throw new Error("Oops");'), /decide threw Error: Oops\n +at .*bad\.mjs:8/],
  [deciding('throw null;'), /decide threw null/],
  [deciding(''), /answered undefined, which is not an action/],
  [deciding('return { type: "offer", to: 1 };'), /which is not an action/],
  [deciding('return Promise.reject(new Error("Late"));'), /decide threw Error: Late/],
  [deciding(`${STUCK} return new Promise(() => {});`), /there was no answer in 1 s/],
  [deciding('return { type: "buy" };'), /\{"type":"buy"\} was refused\. \w+/],
  [deciding('return { type: "time" };'), /Only the clock calls time/],
  [
    deciding('table.players[0].cash++; return meek(table);'),
    /changed the table, at table\.players\[0\]\.cash/,
  ],
  [deciding('table.board.squares[1].price = 1; return meek(table);'), /at table\.board\.squares\[1\]\.price/],
  [deciding('process.exit(0);'), /exited early/],
  [deciding(`${STUCK} for (;;);`), /never ended its turn: there was no answer in 1 s/],
  [
    'export default () => ({ decide: meek, observe(event, table) { table.pot++; } });',
    /observe changed the table/,
  ],
  ['export default async () => ({ decide: meek });', /createBot returned a promise/],
  ['export default () => {};', /has no decide function/],
])('%s stops the run', (source, cause) => {
  // One clock times every thread, and another might still be loading.
  const jobs = source.includes(STUCK) ? '1' : '2';
  const { status, stdout, stderr } = simulate('bad.mjs', source, '--jobs', jobs, '--bot-seconds', '1');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^The bot bad\.mjs failed in game 1: /);
  expect(stderr).toMatch(cause);
});

test('the earliest game to fail is the one reported', () => {
  const source = deciding('if (seat === 1) throw new Error(); return meek(table);');
  expect(simulate('late.mjs', source, '--jobs', '4').stderr).toContain('failed in game 2:');
});

test.each([
  ['export default (', 'could not be loaded. SyntaxError'],
  ['export const createBot = () => {};', 'its default export must be a createBot function'],
  [`${STUCK} for (;;);`, 'never finished loading'],
])('the file %j is refused', (source, cause) => {
  const { status, stderr } = simulate('broken.mjs', source, '--jobs', '1', '--bot-seconds', '1');
  expect([status, stderr]).toEqual([1, expect.stringContaining('The bot broken.mjs failed: ')]);
  expect(stderr).toContain(cause);
});

test('a missing file is named', () => {
  expect(run('simulate', '--players', 'easy,Nobody.mjs')).toMatchObject({
    status: 1,
    stderr: 'The bot Nobody.mjs was not found: there is no such file.\n',
  });
});
