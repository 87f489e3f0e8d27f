// How well somebody played, apart from their luck and their rivals.

import type { Verdict } from '@property-tycoon/engine/analysis';
import { phrase } from './language';

/** A player's decisions in one game, summed. */
export interface Tally {
  /** What they cost, by the evaluator. */
  lost: number;
  /** How open the game was at each: a decision can cost little once it is all but won or lost. */
  stake: number;
}

/** The rate that halves accuracy. It spreads the computer levels over the bands. */
const HALVING_RATE = 0.12;

const BANDS = [
  { least: 92, name: phrase('Masterly') },
  { least: 80, name: phrase('Strong') },
  { least: 65, name: phrase('Solid') },
  { least: 50, name: phrase('Uneven') },
  { least: 0, name: phrase('Learning') },
];

export function tallyOf(verdicts: Pick<Verdict, 'estimate' | 'before'>[]): Tally {
  return {
    lost: verdicts.reduce((sum, { estimate }) => sum + estimate, 0),
    stake: verdicts.reduce((sum, { before }) => sum + before * (1 - before), 0),
  };
}

/** The games are pooled, since an average of their own rates would lean on those in which little was at stake. */
export function rateOf(games: Tally[]): number {
  const stake = games.reduce((sum, game) => sum + game.stake, 0);
  return stake > 0 ? games.reduce((sum, game) => sum + game.lost, 0) / stake : 0;
}

/** The standard error of some games' rate, going by how far each of them lies from `rate`. */
export function errorOf(games: Tally[], rate = rateOf(games)): number {
  const stake = games.reduce((sum, game) => sum + game.stake, 0);
  return stake > 0 ? Math.hypot(...games.map((game) => game.lost - rate * game.stake)) / stake : 0;
}

/** A whole number up to 100, which is for doing all that the coach would advise. */
export function accuracyAt(rate: number): number {
  return Math.round(100 * 0.5 ** (Math.max(0, rate) / HALVING_RATE));
}

export function bandOf(accuracy: number): string {
  return (BANDS.find(({ least }) => accuracy >= least) ?? BANDS[BANDS.length - 1]).name();
}
