import { MAX_PLAYERS, type Table } from '../model/game';
import type { Mind } from './mind';

/** How many questions and offers it will hear from one person. One comes back with each round. */
export const MAX_PATIENCE = 4;

function usedUp({ pestered }: Mind, { round }: Table, person: number): number {
  return pestered ? Math.max(0, pestered.by[person] - Math.max(0, round - pestered.round)) : 0;
}

export function patienceWith(mind: Mind, table: Table, person: number): number {
  return Math.max(0, MAX_PATIENCE - usedUp(mind, table, person));
}

export function isBeingPestered(mind: Mind, table: Table): boolean {
  return table.players.some((_, person) => usedUp(mind, table, person) > 0);
}

export function tryPatience(mind: Mind, table: Table, person: number): void {
  const by = Array.from({ length: MAX_PLAYERS }, (_, seat) => usedUp(mind, table, seat));
  by[person] = Math.min(MAX_PATIENCE, by[person] + 1);
  // Going back a round, as a take-back may, must not earn that round's patience twice.
  mind.pestered = { round: Math.max(table.round, mind.pestered?.round ?? 0), by };
}
