// Measures the review against its targets. An argument sets the number of games.
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { errorOf, rateOf } from '../../app/shared/rate';
import { points } from '../../app/shared/words/phrases';
import { trendOf } from '../../renderer/screens/history/progress';
import { atMost, milliseconds, report } from './targets';

const GAMES = Number(process.argv[2] ?? 400);
const RUNS = [4, 30];
const MOVES = 600;
const TIMED_SEEDS = [100, 200, 300, 400, 500];
/** Four levels are checked at once, so fair luck strays beyond this many standard errors in one run of a hundred. */
const ERRORS_ALLOWED = 3;

const [bundle] = buildSync({
  entryPoints: [path.join(__dirname, 'review-measures.ts')],
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles;

function measure(...args) {
  const options = { input: bundle.text, stdio: ['pipe', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(process.execPath, ['-', ...args.map(String)], options).toString());
}

function averageOf(games, key) {
  const mean = games.reduce((sum, game) => sum + game[key], 0) / games.length;
  const squares = games.reduce((sum, game) => sum + (game[key] - mean) ** 2, 0);
  const error = Math.sqrt(squares / (games.length - 1) / games.length);
  return { mean, error, figure: `${points(mean, 1)} ± ${(100 * error).toFixed(1)} points` };
}

/** The rate with its sign turned. */
function costOf(games) {
  const [rate, error] = [rateOf(games), errorOf(games)];
  return { mean: -rate, figure: `${points(-rate, 2)} ± ${(100 * error).toFixed(2)}%` };
}

/** How often History would see a change in a run of games by a level, whose play never changes. */
function falseTrends(games, length) {
  const runs = games.slice(length - 1).map((_, first) => games.slice(first, first + length));
  return runs.filter((run) => trendOf(run).way !== 'steady').length / runs.length;
}

const slowest = Math.max(...TIMED_SEEDS.map((seed) => measure('speed', MOVES, seed)));
console.error(`Reviewing ${GAMES} games`);
const levels = Object.entries(measure('fortunes', GAMES));
for (const [level, games] of levels) {
  const [total, mistakes] = [averageOf(games, 'play').figure, averageOf(games, 'mistakes').mean.toFixed(1)];
  const trends = RUNS.map((length) => `${points(falseTrends(games, length), 0)}% over ${length} games`);
  console.error(`${level}: ${total} and ${mistakes} mistakes a game. A false trend: ${trends.join(', ')}.`);
}

report([
  atMost(`reviewing a game of ${MOVES} moves, slowest of ${TIMED_SEEDS.length}`, slowest, 3000, milliseconds),
  ...levels.map(([level, games]) => {
    const { mean, error, figure } = averageOf(games, 'luck');
    const target = `0, within ${ERRORS_ALLOWED} errors`;
    return { measure: `luck, ${level}`, figure, target, met: Math.abs(mean) <= ERRORS_ALLOWED * error };
  }),
  ...levels.map(([level, games], index) => {
    const { mean, figure } = costOf(games);
    const [other, others] = levels[index === 0 ? 1 : index - 1];
    const theirs = costOf(others).mean;
    return {
      measure: `cost of a decision, ${level}`,
      figure,
      target: index === 0 ? `more than ${other}` : `less than ${other}`,
      met: index === 0 ? mean > theirs : mean < theirs,
    };
  }),
]);
