import type { Table } from '@property-tycoon/engine';
import { mayAcquireDeeds } from '@property-tycoon/engine/rules';
import type { Setup } from './setup';

/** Whether the turn is that of the only person playing, who as yet can do nothing but throw. */
export function lapCanBeSkipped({ seats }: Setup, table: Table): boolean {
  const { turn, owners } = table;
  const isAlone = seats.every(({ playedBy }, seat) => (playedBy === 'person') === (seat === turn));
  return isAlone && !mayAcquireDeeds(table, turn) && !owners.includes(turn);
}
