// What two fair dice would do, to hold a player's rolls against.

import { Z_95 } from '@property-tycoon/engine/analysis';

export const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const DEVIATION = Math.sqrt(35 / 6);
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
  let [logChance, below] = [rolls * Math.log(5 / 6), 0];
  for (let doubles = 0; range.length < 2; doubles++) {
    below += Math.exp(logChance);
    if (range.length === 0 && below > TAIL) range.push(doubles);
    if (below >= 1 - TAIL) range.push(doubles);
    logChance += Math.log((rolls - doubles) / (5 * (doubles + 1)));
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
    expected: TOTALS.map((total) => (rolls * (6 - Math.abs(total - 7))) / 36),
    usual: rolls < MIN_ROLLS ? null : [7 - margin, 7 + margin],
  };
}
