// What two fair dice would do, to hold a player's rolls against.

import { Z_95 } from '@property-tycoon/engine/analysis';
import {
  AVERAGE_ROLL,
  expectedThrows,
  isDouble,
  THROWS,
  TOTALS,
  totalOf,
} from '@property-tycoon/engine/rules';

const DEVIATION = Math.sqrt(
  THROWS.reduce((sum, dice) => sum + (totalOf(dice) - AVERAGE_ROLL) ** 2, 0) / THROWS.length,
);
const DOUBLE = expectedThrows(isDouble);
/** With fewer, the normal curve is a poor guide to their average. */
const MIN_ROLLS = 10;
const TAIL = 0.025;

export interface Fairness {
  rolls: number;
  average: number;
  /** How often each total is to be expected. */
  expected: number[];
  /** Where the average of so many fair rolls falls, 19 times in 20. Null if there are too few to say. */
  usual: [number, number] | null;
}

/** The fewest and the most doubles in so many fair rolls, leaving out at most one game in forty at each end. */
export function usualDoubles(rolls: number): [number, number] {
  const range: number[] = [];
  // The binomial's terms are kept as logarithms, since the first of them are too small for a long game.
  let [logChance, below] = [rolls * Math.log(1 - DOUBLE), 0];
  for (let doubles = 0; range.length < 2; doubles++) {
    below += Math.exp(logChance);
    if (range.length === 0 && below > TAIL) range.push(doubles);
    if (below >= 1 - TAIL) range.push(doubles);
    logChance += Math.log(((rolls - doubles) * DOUBLE) / ((doubles + 1) * (1 - DOUBLE)));
  }
  return [range[0], range[1]];
}

/** `counts` has one entry for each of `TOTALS`. */
export function fairnessOf(counts: number[]): Fairness {
  const rolls = counts.reduce((sum, count) => sum + count, 0);
  const margin = (Z_95 * DEVIATION) / Math.sqrt(rolls);
  return {
    rolls,
    average: counts.reduce((sum, count, index) => sum + count * TOTALS[index], 0) / (rolls || 1),
    expected: TOTALS.map((total) => expectedThrows((dice) => totalOf(dice) === total, rolls)),
    usual: rolls < MIN_ROLLS ? null : [AVERAGE_ROLL - margin, AVERAGE_ROLL + margin],
  };
}
