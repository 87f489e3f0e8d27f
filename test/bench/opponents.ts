// Measures the computer players and the simulator against their targets. Run it on an idle machine:
// npm run bench:opponents -- [--jobs N] [PART...]
import { confidenceInterval, EVALUATOR_ERROR } from '@property-tycoon/engine/analysis';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { inFigures, percent } from '../../app/shared/words/phrases';
import { nodeBundles, ROOT } from '../../build/bundles';
import { atLeast, atMost, milliseconds, report, times } from './targets';

const GAMES = 2000;
/** Enough for several seconds of play, so that compiling the engine is a small part of it. */
const BASELINE_GAMES = 20_000;
const BASELINE_REPEATS = 3;
const SEED = 1;
const RELEASED_COMMIT = '487ca39';

const { values: options, positionals } = parseArgs({
  options: { jobs: { type: 'string' } },
  allowPositionals: true,
});
const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));

function runJson(script, ...args) {
  const output = execFileSync(process.execPath, [path.join(folder, script), ...args.map(String)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output.toString());
}

const against = (first, others) => [first, others, others, others];

function simulate(players, { games = GAMES, jobs = options.jobs, flags = [], cli = 'cli.js' } = {}) {
  const threads = jobs ? ['--jobs', jobs] : [];
  const series = ['--players', players.join(), '--games', games, '--seed', SEED];
  const result = runJson(cli, 'simulate', '--json', ...series, ...threads, ...flags);
  const cost = `${result.cpuSeconds.toFixed(1)} s of processor time`;
  console.error(`${[players, ...flags].join(' ')}: won ${result.wins.join(', ')} in ${cost}`);
  return result;
}

/** Bundles the released commit's simulator in the same way as today's, and returns its command. */
function releasedCli() {
  const checkout = path.join(folder, 'checkout');
  execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, checkout]);
  execFileSync('git', ['-C', checkout, 'checkout', '--quiet', '--detach', RELEASED_COMMIT]);
  buildSync({
    ...nodeBundles,
    absWorkingDir: checkout,
    // It borrows today's libraries, but must have its own engine.
    nodePaths: [path.join(ROOT, 'node_modules')],
    alias: {
      '@property-tycoon/engine': './engine/src/index.ts',
      '@property-tycoon/engine/computer': './engine/src/computer/index.ts',
      '@property-tycoon/engine/internal': './engine/src/internal.ts',
    },
    entryPoints: { cli: 'app/cli/main.ts', 'simulation.worker': 'app/simulation/simulation.worker.ts' },
    outdir: path.join(folder, 'released'),
  });
  return 'released/cli.js';
}

function intervalOf(wins, games) {
  const [low, high] = confidenceInterval(wins, games);
  return ` (${percent(low)} to ${percent(high)})`;
}

function winRate(measure, { games, wins }, target) {
  return atLeast(`${measure}: wins`, wins[0] / games, target, percent, intervalOf(wins[0], games));
}

function ended(measure, { games, unfinished }, target) {
  return atLeast(`${measure}: ended within 500 rounds`, 1 - unfinished / games, target, percent);
}

const speed = ({ turns, cpuSeconds }) => turns / cpuSeconds;
const points = (share) => `${(share * 100).toFixed(1)} points`;

const PARTS = {
  levels() {
    const hard = simulate(against('hard', 'hard'), { jobs: 1 });
    const decisions = runJson('decision-times.js', 'hard', 100);
    return [
      winRate('one Hard against three baseline', simulate(against('hard', 'baseline')), 0.6),
      winRate('one Hard against three Normal', simulate(against('hard', 'normal')), 0.4),
      winRate('one Normal against three Easy', simulate(against('normal', 'easy')), 0.5),
      ended('four Normal', simulate(against('normal', 'normal')), 0.97),
      ended('four Hard', hard, 0.97),
      atLeast('Hard games, one core: turns a second', speed(hard), 10_000, inFigures),
      atMost('slowest decision of six Hard', decisions.slowest, 5, milliseconds),
      atMost('the same in a new process’s first game', decisions.firstGame, 50, milliseconds),
    ];
  },

  expert() {
    const hard = against('expert', 'hard');
    const dayTrip = ['--board', path.join(ROOT, 'assets/boards/day-trip.json')];
    return [
      winRate('one Expert against three Hard', simulate(hard), 0.45),
      winRate('the same under classic', simulate(hard, { flags: ['--rules', 'classic'] }), 0.35),
      winRate('the same on Day Trip', simulate(hard, { flags: dayTrip }), 0.35),
      winRate('one Expert against three Normal', simulate(against('expert', 'normal')), 0.7),
      winRate('one Expert against three baseline', simulate(against('expert', 'baseline')), 0.88),
    ];
  },

  exploiter() {
    console.error('Training and playing an exploiter');
    const { games, wins } = runJson('evaluator.js', 'exploiter', GAMES);
    const measure = 'a new exploiter against three Experts: wins';
    return [atMost(measure, wins / games, 0.28, percent, intervalOf(wins, games))];
  },

  deadlock: () => [
    ended('two Hard', simulate(['hard', 'hard']), 0.99),
    ended('two Expert', simulate(['expert', 'expert']), 0.99),
  ],

  calibration() {
    console.error('Playing four Experts');
    const games = runJson('evaluator.js', 'selfPlay', GAMES);
    const { slowest, firstGame } = runJson('decision-times.js', 'expert', 30);
    const worst = Math.max(...games.gaps.map(Math.abs));
    console.error(
      `Predicted less won, by tenth: ${games.gaps.map((gap) => (gap * 100).toFixed(1)).join(' ')}`,
    );
    return [
      atMost('predicted chance against the share won, worst tenth', worst, 0.04, points),
      atMost('one evaluation, on average', games.microseconds, 100, (time) => `${time.toFixed(0)} µs`),
      ended('four Expert', games, 0.97),
      atLeast('Expert games, one core: turns a second', speed(games), 2000, inFigures),
      atMost('slowest decision of six Expert', Math.max(slowest, firstGame), 100, milliseconds),
    ];
  },

  error() {
    console.error('Playing positions out');
    const { error } = runJson('evaluator.js', 'error', GAMES);
    return [
      atMost('the evaluator’s error, against the figure that it exports', error, EVALUATOR_ERROR, points),
    ];
  },

  baseline() {
    const play = (cli, jobs = 1) =>
      simulate(against('baseline', 'baseline'), { games: BASELINE_GAMES, jobs, cli });
    const released = releasedCli();
    // They take turns, and the best of each is kept, since whatever else runs can only slow them.
    const pairs = Array.from({ length: BASELINE_REPEATS }, () => [play('cli.js'), play(released)]);
    const [now, before] = [0, 1].map((side) => Math.max(...pairs.map((pair) => speed(pair[side]))));
    const oneCore = Math.min(...pairs.map(([{ seconds }]) => seconds));
    return [
      atLeast('baseline games, one core: turns a second', now, 400_000, inFigures),
      atLeast(`the same against commit ${RELEASED_COMMIT}`, now / before, 1, times),
      atLeast('two cores against one', oneCore / play('cli.js', 2).seconds, 1.7, times),
    ];
  },
};

try {
  const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown)
    throw new Error(`There is no part "${unknown}": the parts are ${Object.keys(PARTS).join(', ')}.`);
  const scripts = { 'decision-times': 'test/bench/decision-times.ts', evaluator: 'test/bench/evaluator.ts' };
  buildSync({ ...nodeBundles, entryPoints: { ...nodeBundles.entryPoints, ...scripts }, outdir: folder });
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) report(PARTS[part]());
} finally {
  rmSync(folder, { recursive: true });
}
