// Measures the review against its targets. An argument sets the number of games.
import { points } from '@property-tycoon/engine/internal';
import { buildSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { rateOf } from '../../app/shared/rate';
import { atMost, milliseconds, report } from './targets';

const GAMES = Number(process.argv[2] ?? 400);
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

/** The rate with its sign turned, and its standard error as a ratio of two sums. */
function costOf(games) {
  const rate = rateOf(games);
  const squares = games.reduce((sum, { play, held }) => sum + (play - rate * held) ** 2, 0);
  const error = Math.sqrt(squares) / games.reduce((sum, { held }) => sum + held, 0);
  return { mean: -rate, error, figure: `${points(-rate, 2)} ± ${(100 * error).toFixed(2)}%` };
}

const slowest = Math.max(...TIMED_SEEDS.map((seed) => measure('speed', MOVES, seed)));
console.error(`Reviewing ${GAMES} games`);
const levels = Object.entries(measure('fortunes', GAMES));
for (const [level, games] of levels) {
  const [total, mistakes] = [averageOf(games, 'play').figure, averageOf(games, 'mistakes').mean.toFixed(1)];
  const swing = (100 * costOf(games).error * Math.sqrt(games.length)).toFixed(1);
  console.error(`${level}: ${total} and ${mistakes} mistakes a game. One game's rate swings by ${swing}%.`);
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
