// Plays a question's answers out against each other, with the review's own playouts.

import type { Question } from '../../engine/src/analysis/puzzles/puzzle';
import { playOut, roundsToPlay, trialOf } from '../../engine/src/analysis/review/playouts';

/** The right answer must add this much to the chance of winning, against every other. */
const LEAST_GAIN = 0.08;
const SEEDS_AT_A_TIME = 8;
export const SEEDS_TO_A_PROOF = 96;
/** A gain must be this many standard errors above the least, and this many above nothing. */
const [ERRORS_OF_MARGIN, ERRORS_OF_PROOF] = [1, 3];

export interface Care {
  /** Before a gain is believed. */
  leastSeeds: number;
  /** How many standard errors short of the mark a gain may be and still be played on. */
  patience: number;
}

const needed = (error: number): number =>
  Math.max(LEAST_GAIN + ERRORS_OF_MARGIN * error, ERRORS_OF_PROOF * error);

/** The chance of winning after each answer, all on the same dice, or null unless the right one is clearly the best. */
export function prove({ table, answers, right }: Question, firstSeed: number, care: Care): number[] | null {
  const results = answers.map((): number[] => []);
  for (let seeds = 1; seeds <= SEEDS_TO_A_PROOF; seeds++) {
    for (const [index, answer] of answers.entries())
      results[index].push(playOut(table, answer, firstSeed + seeds - 1, roundsToPlay(table)));
    if (seeds % SEEDS_AT_A_TIME > 0) continue;
    const trials = results
      .toSpliced(right, 1)
      .map((wrong) => trialOf(wrong.map((chance, seed) => results[right][seed] - chance)));
    if (seeds >= care.leastSeeds && trials.every(({ gain, error }) => gain >= needed(error)))
      return results.map((chances) => Number(trialOf(chances).gain.toFixed(3)));
    const slack = care.patience + (seeds < care.leastSeeds ? 1 : 0);
    const shrinkage = Math.sqrt(seeds / SEEDS_TO_A_PROOF);
    if (trials.some(({ gain, error }) => gain + slack * error < needed(error * shrinkage))) break;
  }
  return null;
}
