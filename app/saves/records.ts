import type { PlayerRecord } from '../shared/contract/saves';
import { ownerOf, seatFor, type Remembered } from '../shared/players/players';
import { nameKey } from '../shared/setup';
import type { Outcome } from './outcome';

/** People first, and then by wins. `games` has the latest first, and its branches and prepared games do not count. */
export function recordsOf(games: Outcome[], players: Remembered[] = []): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { standings, currency, savedAt } of games
    .filter((game) => !game.branch && !game.isPrepared)
    .reverse()) {
    for (const { seat: sat, place, worth, isBankrupt } of standings) {
      const owner = sat.playedBy === 'person' && ownerOf(players, sat, savedAt);
      const seat = owner ? seatFor(owner, sat.token) : sat;
      const identity = `${seat.playedBy} ${nameKey(seat.name)}`;
      const before = records.get(identity) ?? {
        played: 0,
        won: 0,
        bankrupt: 0,
        bestWorth: 0,
        currency,
        streak: 0,
      };
      records.set(identity, {
        identity,
        seat,
        played: before.played + 1,
        won: before.won + Number(place === 1),
        bankrupt: before.bankrupt + Number(isBankrupt),
        bestWorth: Math.max(before.bestWorth, worth),
        currency: worth > before.bestWorth ? currency : before.currency,
        streak: place === 1 ? before.streak + 1 : 0,
      });
    }
  }
  const isComputer = ({ seat }: PlayerRecord): number => Number(seat.playedBy !== 'person');
  return [...records.values()].sort(
    (one, other) => isComputer(one) - isComputer(other) || other.won - one.won || other.played - one.played,
  );
}
