import { isInGame, type Table } from '../model/game';

/** The others still in the game, in seat order after `seat`. */
export function rivalsOf(table: Table, seat: number): number[] {
  const rivals: number[] = [];
  for (let offset = 1; offset < table.players.length; offset++) {
    const rival = (seat + offset) % table.players.length;
    if (isInGame(table.players[rival])) rivals.push(rival);
  }
  return rivals;
}

export function mayAcquireDeeds(table: Table, seat: number): boolean {
  return table.players[seat].lapped || !table.rules.lapBeforeBuying;
}
