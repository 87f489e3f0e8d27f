// What an autosave costs, early and late in a game that never ends, on this machine's temporary folder.

import { PRESETS } from '@property-tycoon/engine';
import fs, { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { printTable } from '../../app/cli/output';
import { Keeper } from '../../app/files/keeper';
import { RunningGame } from '../../app/flow/running-game';
import { SaveLibrary } from '../../app/saves/library';
import { adviceIn, coached } from '../../app/shared/coaching';
import { ManualTimers, thinkingOn } from '../support/manual-timers';
import { savesOfAGame } from '../support/saves';
import { sessionOf } from '../support/test-game';

const AT_TURNS = [200, 2000, 20_000];
const SAMPLES = 300;

const options = {
  seats: ['normal', 'normal', 'normal', 'normal'],
  rules: { ...PRESETS.tycoon, startingCash: 1_000_000 },
};
// This never yields, so it would never hear of the flushes that a move does not wait for.
fs.fsync = (_descriptor, done) => done(null);

const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
const fail = (cause) => {
  throw new Error(cause);
};
const library = new SaveLibrary(folder, { warn: fail, keeper: new Keeper(new ManualTimers(), fail) });
const store = library.begin(sessionOf(options));
const ref = { shelf: 'autosaves', id: store.start.id };
const kilobytes = (name) => Math.round(statSync(path.join(folder, ref.shelf, ref.id, name)).size / 1024);

const countTurns = (events) => events.filter(({ type }) => type === 'turnStarted').length;

function timed(run) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  run();
  const { user, system } = process.cpuUsage(cpu);
  return { ms: performance.now() - start, cpuMs: (user + system) / 1000 };
}

function quantile(samples, key, share) {
  const sorted = samples.map((sample) => sample[key]).sort((one, other) => one - other);
  return sorted[Math.floor(share * sorted.length)].toFixed(2);
}

/** Plays at the instant speed, as the main process does, and weighs the heap at each mark. */
function heapMegabytes() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const timers = new ManualTimers();
  // A system timer takes a millisecond at the least, which sets how many moves go into each write.
  const setTimeout = timers.setTimeout.bind(timers);
  timers.setTimeout = (run, ms) => setTimeout(run, Math.max(1, ms));
  let turns = 0;
  const onUpdate = ({ entries }) => (turns += countTurns(entries));
  const game = new RunningGame(
    library.begin({ ...sessionOf(options), id: 'weighed' }),
    { speed: 'instant', offersMuted: false },
    { timers, think: thinkingOn(timers), onUpdate, onFault: fail, onHalt: fail },
  );
  game.start();
  return AT_TURNS.map((mark) => {
    while (turns < mark) if (!timers.runNext()) fail(`The game ended after only ${turns} turns.`);
    collect();
    return (process.memoryUsage().heapUsed / 2 ** 20).toFixed(1);
  });
}

const heaps = heapMegabytes();
const rows = [];
let [turns, samples] = [0, []];
for (const { session } of savesOfAGame(options)) {
  turns += countTurns(session.log.slice(session.cursor));
  if (turns < AT_TURNS[rows.length]) continue;
  samples.push(timed(() => store.keep({ ...session, id: ref.id })));
  if (samples.length < SAMPLES) continue;
  const { table } = session.game;
  const view = { asking: table.decision.seat, table, setup: session.setup };
  const advice = Array.from({ length: 21 }, () =>
    timed(() => adviceIn(structuredClone(coached(view, session.log)))),
  );
  rows.push([
    AT_TURNS[rows.length],
    quantile(samples, 'ms', 0.5),
    quantile(samples, 'ms', 0.95),
    quantile(samples, 'cpuMs', 0.5),
    kilobytes('position.json'),
    kilobytes('log.jsonl'),
    Math.round(timed(() => library.open(ref)).cpuMs),
    quantile(advice, 'ms', 0.5),
    heaps[rows.length],
  ]);
  samples = [];
  if (rows.length === AT_TURNS.length) break;
}
rmSync(folder, { recursive: true });
if (rows.length < AT_TURNS.length) fail(`The game ended after only ${turns} turns.`);
printTable(
  [
    'turn',
    'median ms',
    '95% ms',
    'CPU ms',
    'position kB',
    'log kB',
    'Continue, CPU ms',
    'advice ms',
    'heap MB',
  ],
  rows,
);
