import { describeEvent, partyName, type GameEvent, type Table } from '@property-tycoon/engine/internal';
import { describeSeatChange, seatsAt, withNames, type SeatChange } from './seat-changes';
import type { Seat } from './setup';

export interface LogLine {
  /** The place in the game's log of its event, or of the event that follows a change of seat. */
  place: number;
  /** Null for a change of seat. */
  event: GameEvent | null;
  text: string;
}

/** The log from the place `first` on, under the names that the players had at the time. */
export function logLines(
  table: Table,
  seats: Seat[],
  changes: SeatChange[],
  events: GameEvent[],
  first: number,
): LogLine[] {
  return [...events, null].flatMap((event, index) => {
    const place = first + index;
    const lines = changes
      .filter((change) => change.event === place)
      .map((change): LogLine => ({ place, event: null, text: describeSeatChange(change) }));
    if (!event) return lines;
    const then = changes.length > 0 ? withNames(table, seatsAt(seats, changes, place)) : table;
    const text =
      event.type === 'turnStarted'
        ? `${partyName(then, event.seat)}’s turn, round ${event.round}`
        : describeEvent(then, event);
    return text === null ? lines : [...lines, { place, event, text }];
  });
}
