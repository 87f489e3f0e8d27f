// Tunes Hard's weights by self-play, and writes them back: npm run tune -- [BATCHES] [FIRST_SEED]
// Each pair of games shares its dice, and nudges every weight one way and then the other (SPSA).
import { randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import { writeFileSync } from 'node:fs';
import { TUNED, type Weights } from '../../engine/src/computer/hard/weights';
import { wins, type Rival } from './sparring';

const WEIGHTS_FILE = 'engine/src/computer/hard/weights.json';
/** The benchmark's games are drawn from its own seeds, so no reported figure was tuned on. */
const FIRST_SEED = 2_000_000_000;
const PAIRS_IN_BATCH = 400;
/** Both in natural logarithms of a weight. */
const NUDGE = 0.4;
const FIRST_STEP = 5;
const SHARES: (keyof Weights)[] = ['open', 'blocked', 'veto', 'nearSight', 'rivalCredit', 'patience'];
const FIELDS: Rival[][] = [
  ['normal', 'normal', 'normal'],
  ['baseline', 'baseline', 'baseline'],
  ['dealer', 'dealer', 'dealer'],
  ['dealer', 'normal', 'baseline'],
  ['hard', 'hard', 'dealer'],
];

const names = Object.keys(TUNED) as (keyof Weights)[];

/** Moves each weight by `stride` times its entry in `direction`, in natural logarithms. */
function scaled(weights: Weights, direction: number[], stride: number): Weights {
  const result = { ...weights };
  for (const [index, name] of names.entries()) {
    const value = weights[name] * Math.exp(direction[index] * stride);
    result[name] = Number(Math.min(value, SHARES.includes(name) ? 1 : Infinity).toPrecision(3));
  }
  return result;
}

function score(weights: Weights, seed: number): number {
  const field = FIELDS[seed % FIELDS.length];
  return Number(wins(weights, field, Math.floor(seed / FIELDS.length) % (field.length + 1), seed));
}

function tune(batches: number, firstSeed: number): void {
  const random = seededRandom(firstSeed);
  let weights = TUNED;
  for (let batch = 0; batch < batches; batch++) {
    const slope = names.map(() => 0);
    let won = 0;
    for (let pair = 0; pair < PAIRS_IN_BATCH; pair++) {
      const signs = names.map(() => randomBelow(random, 2) * 2 - 1);
      const seed = firstSeed + batch * PAIRS_IN_BATCH + pair;
      const [up, down] = [NUDGE, -NUDGE].map((nudge) => score(scaled(weights, signs, nudge), seed));
      for (const [index, sign] of signs.entries()) slope[index] += (sign * (up - down)) / 2 / PAIRS_IN_BATCH;
      won += (up + down) / 2 / PAIRS_IN_BATCH;
    }
    const step = FIRST_STEP * (1 - batch / batches);
    weights = scaled(weights, slope, step);
    writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weights, null, 2)}\n`);
    console.log(`${batch + 1}/${batches}: won ${(won * 100).toFixed(1)}% ${JSON.stringify(weights)}`);
  }
}

const [batches = 40, firstSeed = FIRST_SEED] = process.argv.slice(2).map(Number);
if (Number.isInteger(batches) && batches > 0 && Number.isInteger(firstSeed) && firstSeed >= 0) {
  tune(batches, firstSeed);
} else {
  console.error('Call it as: npm run tune -- [BATCHES] [FIRST_SEED], with whole numbers.');
  process.exitCode = 2;
}
