// Only winning counts. Places do not, since the timid outlast their betters: by places, Easy rates level with Normal.

import { STANDARD_BOARD } from '@property-tycoon/engine';
import { evaluate } from '@property-tycoon/engine/analysis';
import { isInGame } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import { rate } from 'openskill';
import type { Session } from '../flow/session';
import type { Player } from '../shared/players/household';
import {
  FIRST_RATING,
  whyUnrated,
  type ANCHORS,
  type Circumstances,
  type Rating,
} from '../shared/players/rating';

type Strength = Pick<Rating, 'mu' | 'sigma'>;

/** The gap that multiplies the odds by e. */
export const SCALE = 400 / Math.LN10;
/**
 * `tau` lets a rating follow a player who improves. The library's own `gamma` would overstate the doubt. It also
 * widens the odds by the doubt, so `beta` is set to give `SCALE` at the doubt of a settled rating.
 */
const OPTIONS = { beta: 0.6 * SCALE, tau: 8, gamma: () => 1 };
/** How much of a gap in skill is still to tell in a game under way. It best foretold the winners of 3,000 games. */
const SKILL_TO_COME = 0.6;

/** A game that is given up this early was a false start, and costs nothing. */
const FREE_ROUNDS = 2;
/**
 * What each level is worth as a rival, fitted with the `ANCHORS`. The weak levels stand lower here, since computers
 * pester each other with bad deals far more than they may pester a person.
 */
export const RIVALS: typeof ANCHORS = { easy: 635, normal: 950, keen: 1015, hard: 1210, expert: 1380 };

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

export function isRated({ setup, game }: Session, others: Omit<Circumstances, 'isStandardBoard'>): boolean {
  // Set-up may put any backdrop behind it.
  const [board, standard] = [game.table.board, STANDARD_BOARD].map(({ backdrop, ...rest }) => rest);
  const isStandardBoard = isDeepStrictEqual(board, standard);
  return !setup.occasion && whyUnrated(setup, { ...others, isStandardBoard }) === null;
}

/** Whether every person has won or lost. */
export function isDecided({ setup, game: { table } }: Session): boolean {
  return (
    table.decision.kind === 'over' ||
    setup.seats.every(({ playedBy }, seat) => playedBy !== 'person' || !isInGame(table.players[seat]))
  );
}

/** Each player's rating, if the game went no further. */
export function ratingsAfter(
  players: Player[],
  { setup, game: { table } }: Session,
): { player: Player; seat: number; after: Rating }[] {
  const seated = setup.seats.map((seat) => players.find(({ id }) => id === seat.player));
  const strengths = setup.seats.map(({ playedBy }, seat) =>
    playedBy === 'person' ? (seated[seat]?.rating ?? FIRST_RATING) : { mu: RIVALS[playedBy], sigma: 0 },
  );
  const chances = evaluate(table);
  return seated.flatMap((player, seat) => {
    if (!player) return [];
    const { rating } = player;
    if (table.decision.kind === 'over' || !isInGame(table.players[seat])) {
      const hasWon = table.decision.kind === 'over' && table.decision.winners.includes(seat);
      return { player, seat, after: afterGame(rating, strengths.toSpliced(seat, 1), hasWon) };
    }
    const cost = table.round <= FREE_ROUNDS ? 0 : costOfStopping(rating, seat, strengths, chances);
    return { player, seat, after: { ...rating, mu: rating.mu - cost } };
  });
}
