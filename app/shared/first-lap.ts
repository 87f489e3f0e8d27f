import type { Table } from '@property-tycoon/engine';
import { isInGame, mayAcquireDeeds } from '@property-tycoon/engine/rules';
import type { Setup } from './setup';

/** Whether there is only one person playing, who as yet can do nothing but throw. */
export function lapCanBeSkipped({ seats }: Setup, table: Table): boolean {
  const people = seats.flatMap(({ playedBy }, seat) => (playedBy === 'person' ? [seat] : []));
  const [seat] = people;
  return (
    people.length === 1 &&
    isInGame(table.players[seat]) &&
    !mayAcquireDeeds(table, seat) &&
    !table.owners.includes(seat)
  );
}
