import type { Seat, Token } from '../setup';

export const MAX_HOUSEHOLD = 100;
export const FIRST_RATING = { mu: 1000, sigma: 250, games: 0 };

interface Known extends Required<Pick<Seat, 'name' | 'portrait'>> {
  id: string;
}

/** There is always one. */
export function lastPlayer<Player extends Known>(household: { last: string; players: Player[] }): Player {
  return household.players.find(({ id }) => id === household.last) ?? household.players[0];
}

export function seatFor({ id, name, portrait }: Known, token: Token): Seat {
  return { name, token, playedBy: 'person', portrait, player: id };
}
