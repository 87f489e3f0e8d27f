// Measures the computer players and the simulator against their targets. Run it on an idle machine.
import { inFigures, percent } from '@property-tycoon/engine/internal';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { nodeBundles } from '../../build/bundles';
import { atLeast, atMost, milliseconds, report, times } from './targets';

const GAMES = 2000;
/** Enough for several seconds of play, so that compiling the engine is a small part of it. */
const BASELINE_GAMES = 20_000;
const SEED = 1;

const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));

function runJson(script, ...args) {
  const output = execFileSync(process.execPath, [path.join(folder, script), ...args.map(String)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output.toString());
}

function simulate(first, others, { games = GAMES, jobs = undefined } = {}) {
  const players = [first, others, others, others].join();
  console.error(`Playing ${players}`);
  const threads = jobs ? ['--jobs', jobs] : [];
  return runJson(
    'cli.js',
    'simulate',
    '--json',
    '--players',
    players,
    '--games',
    games,
    '--seed',
    SEED,
    ...threads,
  );
}

function winRate(measure, { games, wins, intervals }, target) {
  return atLeast(
    measure,
    wins[0] / games,
    target,
    percent,
    ` (${intervals[0].map((share) => percent(share)).join(' to ')})`,
  );
}

function measureAll() {
  const finished = ({ games, unfinished }) => 1 - unfinished / games;
  const speed = ({ turns, cpuSeconds }) => turns / cpuSeconds;
  const hard = simulate('hard', 'hard', { jobs: 1 });
  const [oneCore, twoCores] = [1, 2].map((jobs) =>
    simulate('baseline', 'baseline', { games: BASELINE_GAMES, jobs }),
  );
  const decisions = runJson('decision-times.js');
  return [
    winRate('one Hard against three baseline: wins', simulate('hard', 'baseline'), 0.6),
    winRate('one Hard against three Normal: wins', simulate('hard', 'normal'), 0.4),
    winRate('one Normal against three Easy: wins', simulate('normal', 'easy'), 0.5),
    atLeast('four Normal: ended within 500 rounds', finished(simulate('normal', 'normal')), 0.97, percent),
    atLeast('four Hard: ended within 500 rounds', finished(hard), 0.97, percent),
    atLeast('baseline games, one core: turns a second', speed(oneCore), 400_000, inFigures),
    atLeast('Hard games, one core: turns a second', speed(hard), 10_000, inFigures),
    atLeast('two cores against one', oneCore.seconds / twoCores.seconds, 1.7, times),
    atMost('slowest decision of six Hard', decisions.slowest, 5, milliseconds),
    atMost('the same in a new process’s first game', decisions.firstGame, 50, milliseconds),
  ];
}

try {
  const entryPoints = { ...nodeBundles.entryPoints, 'decision-times': 'test/bench/decision-times.ts' };
  buildSync({ ...nodeBundles, entryPoints, outdir: folder });
  report(measureAll());
} finally {
  rmSync(folder, { recursive: true });
}
