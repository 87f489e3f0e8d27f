import { STANDARD_BOARD } from '@property-tycoon/engine';
import { evaluate } from '@property-tycoon/engine/analysis';
import { isInGame } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import type { Session } from '../flow/session';
import type { Player } from '../shared/players/household';
import { ANCHORS, FIRST_RATING, whyUnrated, type Circumstances, type Rating } from '../shared/players/rating';
import { afterGame, costOfStopping } from './rate';

/** A game that is given up this early was a false start, and costs nothing. */
const FREE_ROUNDS = 2;

export function isRated({ setup, game }: Session, others: Omit<Circumstances, 'isStandardBoard'>): boolean {
  const isStandardBoard = (['squares', 'decks'] as const).every((part) =>
    isDeepStrictEqual(game.table.board[part], STANDARD_BOARD[part]),
  );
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
    playedBy === 'person' ? (seated[seat]?.rating ?? FIRST_RATING) : { mu: ANCHORS[playedBy], sigma: 0 },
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
