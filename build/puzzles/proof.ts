// Plays a question's answers out against each other, with the review's own pairs of games.

import type { Question } from '../../engine/src/analysis/puzzles/puzzle';
import { playPair, roundsToPlay, trialOf, type Trial } from '../../engine/src/analysis/review/playouts';

/** The right answer must add this much to the chance of winning, against every other. */
const LEAST_GAIN = 0.08;
const [PAIRS_AT_A_TIME, MOST_PAIRS] = [8, 96];
/** A gain must be this many standard errors above the least, and this many above nothing. */
const [ERRORS_OF_MARGIN, ERRORS_OF_PROOF] = [1, 3];
/** The seeds that one proof may use. */
export const SEEDS_TO_A_PROOF = MOST_PAIRS;

export interface Care {
  /** Before a gain is believed. */
  leastPairs: number;
  /** How many standard errors short of the mark a gain may be and still be played on. */
  patience: number;
}

function trialAgainst(question: Question, wrong: number, firstSeed: number, care: Care): Trial | null {
  const { table, answers, right } = question;
  const dispute = { table, played: answers[wrong], better: answers[right] };
  const rounds = roundsToPlay(table);
  const needed = (error: number): number =>
    Math.max(LEAST_GAIN + ERRORS_OF_MARGIN * error, ERRORS_OF_PROOF * error);
  const gains: number[] = [];
  while (gains.length < MOST_PAIRS) {
    for (let pair = 0; pair < PAIRS_AT_A_TIME; pair++)
      gains.push(playPair(dispute, firstSeed + gains.length, rounds));
    const trial = trialOf(gains);
    const { gain, error, pairs } = trial;
    if (pairs >= care.leastPairs && gain >= needed(error)) return trial;
    const slack = care.patience + (pairs < care.leastPairs ? 1 : 0);
    if (gain + slack * error < needed(error * Math.sqrt(pairs / MOST_PAIRS))) break;
  }
  return null;
}

/** A trial for each of the `wrongs`, in their order, or null as soon as one fails. */
export function prove(question: Question, wrongs: number[], firstSeed: number, care: Care): Trial[] | null {
  const trials: Trial[] = [];
  for (const wrong of wrongs) {
    const trial = trialAgainst(question, wrong, firstSeed, care);
    if (!trial) return null;
    trials.push(trial);
  }
  return trials;
}
