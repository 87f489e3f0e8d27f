// Measures the computer players and the simulator against their targets. Run it on an idle machine:
// npm run bench:opponents -- [--games N] [--jobs N] [PART...]
import { confidenceInterval, EVALUATOR_ERROR } from '@property-tycoon/engine/analysis';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { inFigures, percent } from '../../app/shared/words/phrases';
import { nodeBundles, ROOT } from '../../build/bundles';
import { atLeast, atMost, milliseconds, report, times } from './targets';

/** Enough for several seconds of play, so that compiling the engine is a small part of it. */
const BASELINE_GAMES = 20_000;
const BASELINE_REPEATS = 3;
const SEED = 1;
/** The release whose Expert and Hard are the yardsticks, and the one whose simulator is. */
const RELEASED = '677e8cd';
const FIRST_RELEASED = '487ca39';
/** What `baseline` should win against one of each level, give or take `ABOUT`. */
const LADDER = { easy: 0.85, normal: 0.6, keen: 0.42, hard: 0.26 };
const ABOUT = 0.05;

const { values: options, positionals } = parseArgs({
  options: { games: { type: 'string', default: '1000' }, jobs: { type: 'string' } },
  allowPositionals: true,
});
const GAMES = Number(options.games);
const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));

function runJson(script, ...args) {
  const output = execFileSync(process.execPath, [path.resolve(folder, script), ...args.map(String)], {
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

/** Where each release keeps its computers' entry and its simulator's worker. */
const SOURCES = {
  [RELEASED]: { computer: 'engine/src/computer.ts', worker: 'app/workers/simulation.worker.ts' },
  [FIRST_RELEASED]: {
    computer: 'engine/src/computer/index.ts',
    worker: 'app/simulation/simulation.worker.ts',
  },
};

/** Bundles a released commit in the same way as today's code, and returns the path of one of its bundles. */
function released(commit, bundle) {
  const checkout = path.join(folder, `checkout-${commit}`);
  if (!existsSync(checkout)) {
    const { computer, worker } = SOURCES[commit];
    execFileSync('git', ['clone', '--quiet', '--no-checkout', ROOT, checkout]);
    execFileSync('git', ['-C', checkout, 'checkout', '--quiet', '--detach', commit]);
    buildSync({
      ...nodeBundles,
      absWorkingDir: checkout,
      // It borrows today's libraries, but must have its own engine.
      nodePaths: [path.join(ROOT, 'node_modules')],
      alias: {
        '@property-tycoon/engine': './engine/src/index.ts',
        '@property-tycoon/engine/computer': `./${computer}`,
        '@property-tycoon/engine/internal': './engine/src/internal.ts',
        // No longer installed. Only a sheet needs it, and none is read here.
        chardet: 'data:text/javascript,export function detect() {}',
      },
      entryPoints: { cli: 'app/cli/main.ts', 'simulation.worker': worker, computer },
      outdir: path.join(folder, commit),
    });
  }
  return path.join(folder, commit, bundle);
}

function intervalOf(wins, games) {
  const [low, high] = confidenceInterval(wins, games);
  return ` (${percent(low)} to ${percent(high)})`;
}

function winRate(measure, { games, wins }, target) {
  const [won] = [wins].flat();
  return atLeast(`${measure}: wins`, won / games, target, percent, intervalOf(won, games));
}

function winRateAtMost(measure, { games, wins }, target) {
  return atMost(`${measure}: wins`, wins / games, target, percent, intervalOf(wins, games));
}

function ended(measure, { games, unfinished }, target) {
  return atLeast(`${measure}: ended within 500 rounds`, 1 - unfinished / games, target, percent);
}

const speed = ({ turns, cpuSeconds }) => turns / cpuSeconds;
const points = (share) => `${(share * 100).toFixed(1)} points`;

const PARTS = {
  ladder() {
    const results = runJson('matches.js', 'ladder', GAMES);
    return [
      ...Object.entries(LADDER).map(([level, target]) => ({
        ...winRate(`baseline against one ${level}`, results[level], target),
        target: `about ${percent(target)}`,
        met: Math.abs(results[level].wins / GAMES - target) <= ABOUT,
      })),
      winRateAtMost('baseline against one expert', results.expert, 0.12),
      winRate('baseline against three easy, under family', results.family, 0.5),
    ];
  },

  tricks: () =>
    Object.entries(runJson('matches.js', 'tricks', GAMES)).map(([trick, result]) =>
      winRateAtMost(trick, result, 0.45),
    ),

  offers: () =>
    Object.entries(runJson('matches.js', 'offers', Math.ceil(GAMES / 10))).map(([level, { offersBySpan }]) =>
      atLeast(
        `three ${level}: offers in ten rounds, at the least from round 11`,
        Math.min(...offersBySpan.slice(1)),
        1,
        (offers) => offers.toFixed(1),
        ` (${offersBySpan.map((offers) => offers.toFixed(1)).join(', ')})`,
      ),
    ),

  expert() {
    const { old, hard } = runJson('matches.js', 'expert', GAMES, released(RELEASED, 'computer.js'));
    return [
      winRate(`Expert against three of ${RELEASED}`, old, 0.33),
      winRate('Expert against one Hard', hard, 0.65),
    ];
  },

  exploiter() {
    console.error('Training and playing an exploiter');
    return [
      winRateAtMost(
        'a new exploiter against three Experts',
        runJson('evaluator.js', 'exploiter', GAMES),
        0.28,
      ),
    ];
  },

  endings: () =>
    Object.entries(runJson('matches.js', 'endings', Math.ceil(GAMES / 2))).map(([pair, result]) =>
      ended(pair, result, 0.97),
    ),

  speed() {
    const play = (cli) => speed(simulate(against('hard', 'hard'), { games: 2 * GAMES, jobs: 1, cli }));
    const [now, before] = [play('cli.js'), play(released(RELEASED, 'cli.js'))];
    const { slowest } = runJson('decision-times.js', 'expert', Math.ceil(GAMES / 30));
    return [
      atLeast('Hard games, one core: turns a second', now, 10_000, inFigures),
      atLeast(`the same against commit ${RELEASED}`, now / before, 2, times),
      atMost('slowest decision of six Expert', slowest, 500, milliseconds),
    ];
  },

  fields() {
    const hard = against('expert', 'hard');
    const dayTrip = ['--board', path.join(ROOT, 'assets/boards/day-trip.json')];
    return [
      winRate('one Hard against three baseline', simulate(against('hard', 'baseline')), 0.6),
      winRate('one Hard against three Normal', simulate(against('hard', 'normal')), 0.4),
      winRate('one Normal against three Easy', simulate(against('normal', 'easy')), 0.5),
      ended('four Normal', simulate(against('normal', 'normal')), 0.97),
      ended('four Hard', simulate(against('hard', 'hard')), 0.97),
      winRate('one Expert against three Hard', simulate(hard), 0.45),
      winRate('the same under classic', simulate(hard, { flags: ['--rules', 'classic'] }), 0.35),
      winRate('the same on Day Trip', simulate(hard, { flags: dayTrip }), 0.35),
      winRate('one Expert against three Normal', simulate(against('expert', 'normal')), 0.7),
      winRate('one Expert against three baseline', simulate(against('expert', 'baseline')), 0.88),
    ];
  },

  calibration() {
    console.error('Playing four Experts');
    const games = runJson('evaluator.js', 'selfPlay', GAMES);
    const worst = Math.max(...games.gaps.map(Math.abs));
    console.error(
      `Predicted less won, by tenth: ${games.gaps.map((gap) => (gap * 100).toFixed(1)).join(' ')}`,
    );
    return [
      atMost('predicted chance against the share won, worst tenth', worst, 0.04, points),
      atMost('one evaluation, on average', games.microseconds, 100, (time) => `${time.toFixed(0)} µs`),
      ended('four Expert', games, 0.97),
      atLeast('Expert games, one core: turns a second', speed(games), 2000, inFigures),
    ];
  },

  error() {
    console.error('Playing positions out');
    const { error } = runJson('evaluator.js', 'error', 2 * GAMES);
    return [
      atMost('the evaluator’s error, against the figure that it exports', error, EVALUATOR_ERROR, points),
    ];
  },

  baseline() {
    const play = (cli, jobs = 1) =>
      simulate(against('baseline', 'baseline'), { games: BASELINE_GAMES, jobs, cli });
    const releases = [RELEASED, FIRST_RELEASED];
    const clis = ['cli.js', ...releases.map((commit) => released(commit, 'cli.js'))];
    // They take turns, and the best of each is kept, since whatever else runs can only slow them.
    const runs = Array.from({ length: BASELINE_REPEATS }, () => clis.map((cli) => play(cli)));
    const [now, ...before] = clis.map((_, side) => Math.max(...runs.map((run) => speed(run[side]))));
    const oneCore = Math.min(...runs.map(([{ seconds }]) => seconds));
    return [
      atLeast('baseline games, one core: turns a second', now, 400_000, inFigures),
      ...releases.map((commit, at) =>
        atLeast(`the same against commit ${commit}`, now / before[at], 1, times),
      ),
      atLeast('two cores against one', oneCore / play('cli.js', 2).seconds, 1.7, times),
    ];
  },
};

try {
  if (!Number.isInteger(GAMES) || GAMES < 1) throw new Error('--games takes a whole number from 1.');
  const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown)
    throw new Error(`There is no part "${unknown}": the parts are ${Object.keys(PARTS).join(', ')}.`);
  const scripts = Object.fromEntries(
    ['decision-times', 'evaluator', 'matches'].map((name) => [name, `test/bench/${name}.ts`]),
  );
  buildSync({ ...nodeBundles, entryPoints: { ...nodeBundles.entryPoints, ...scripts }, outdir: folder });
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) report(PARTS[part]());
} finally {
  rmSync(folder, { recursive: true });
}
