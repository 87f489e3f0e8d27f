import { ranking, type Board } from '@property-tycoon/engine';
import type { SaveSummary } from '../../../app/shared/contract/saves';
import { nameKey, type Seat } from '../../../app/shared/setup';

export interface PlayerRecord {
  /** As they last sat. */
  seat: Seat;
  played: number;
  won: number;
  bankrupt: number;
  bestWorth: number;
  /** Where that was, since the sum is in that board's currency. */
  bestBoard: Board;
  /** Wins in a row, up to their latest game. */
  streak: number;
}

/** A person is known by their name, and a computer by its name and level. */
export function identityOf({ name, playedBy }: Pick<Seat, 'name' | 'playedBy'>): string {
  return `${playedBy} ${nameKey(name)}`;
}

/** People first, and then by wins. `games` has the latest first, and its branches do not count. */
export function recordsOf(games: Pick<SaveSummary, 'credited' | 'table' | 'branch'>[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { credited, table } of games.filter(({ branch }) => !branch).reverse()) {
    for (const { seat: index, place, worth } of ranking(table)) {
      const seat = credited[index];
      const before = records.get(identityOf(seat)) ?? {
        played: 0,
        won: 0,
        bankrupt: 0,
        bestWorth: 0,
        bestBoard: table.board,
        streak: 0,
      };
      records.set(identityOf(seat), {
        seat,
        played: before.played + 1,
        won: before.won + Number(place === 1),
        bankrupt: before.bankrupt + Number(table.players[index].status === 'bankrupt'),
        bestWorth: Math.max(before.bestWorth, worth),
        bestBoard: worth > before.bestWorth ? table.board : before.bestBoard,
        streak: place === 1 ? before.streak + 1 : 0,
      });
    }
  }
  const isComputer = ({ seat }: PlayerRecord): number => Number(seat.playedBy !== 'person');
  return [...records.values()].sort(
    (one, other) => isComputer(one) - isComputer(other) || other.won - one.won || other.played - one.played,
  );
}
