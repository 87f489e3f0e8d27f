// Only winning counts. Places do not, since the timid outlast their betters: by places, Easy rates level with Normal.

import { rate } from 'openskill';
import type { Rating } from '../shared/players/rating';

export type Strength = Pick<Rating, 'mu' | 'sigma'>;

/** The gap that multiplies the odds by e. */
export const SCALE = 400 / Math.LN10;
/** `tau` lets a rating follow a player who improves. The library's own `gamma` would overstate the doubt. */
const OPTIONS = { beta: SCALE / Math.SQRT2, tau: 8, gamma: () => 1 };
/** How much of a gap in skill is still to tell in a game under way. It best foretold the winners of 3,000 games. */
const SKILL_TO_COME = 0.6;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The one rival who would be as hard to beat as all of these together. */
function fieldOf(rivals: Strength[]): Strength {
  const odds = rivals.map(({ mu }) => Math.exp(mu / SCALE));
  return {
    mu: SCALE * Math.log(sum(odds)),
    sigma: Math.hypot(...rivals.map(({ sigma }, index) => (sigma * odds[index]) / sum(odds))),
  };
}

export function afterGame(rating: Rating, rivals: Strength[], hasWon: boolean): Rating {
  const [[{ mu, sigma }]] = rate([[rating], [fieldOf(rivals)]], {
    ...OPTIONS,
    rank: hasWon ? [1, 2] : [2, 1],
  });
  return { mu, sigma, games: rating.games + 1 };
}

/** What a seat would lose on average by playing on, given the evaluator's `chances`. Stopping never gains. */
export function costOfStopping(rating: Rating, seat: number, table: Strength[], chances: number[]): number {
  const odds = table.map(({ mu }, index) => chances[index] * Math.exp((SKILL_TO_COME * mu) / SCALE));
  const chance = odds[seat] / sum(odds);
  const [won, lost] = [true, false].map((hasWon) => afterGame(rating, table.toSpliced(seat, 1), hasWon).mu);
  return Math.max(0, rating.mu - chance * won - (1 - chance) * lost);
}
