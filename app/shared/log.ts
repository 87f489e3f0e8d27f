import type { GameEvent, Table } from '@property-tycoon/engine';
import { t } from './language';
import type { Milestone } from './milestones';
import { describeSeatChange, seatsAt, withNames, type SeatChange } from './seat-changes';
import type { Setup } from './setup';
import { describeEvent, isolated, partyName } from './words/phrases';

/** What the log tells beside the engine's events. */
export interface Annals {
  setup: Setup;
  seatChanges: SeatChange[];
  milestones: Milestone[];
}

export interface LogLine {
  /** The place in the game's log of its event, or of the event that it goes with. */
  place: number;
  /** Null for a change of seat or a milestone. */
  event: GameEvent | null;
  text: string;
  /** With the names that the players had at the time. */
  table: Table;
}

export function describeMilestone(table: Table, { kind, seat, squares }: Milestone): string | null {
  const [name, street] = [partyName(table, seat), table.board.squares.at(squares[0])];
  if (kind === 'estate' || street?.kind !== 'street') return null;
  return kind === 'group'
    ? t('{name} completes the {group} group.', { name, group: isolated(street.group) })
    : t('{name} opens a first hotel, on {place}.', { name, place: isolated(street.name) });
}

function lineFor(table: Table, event: GameEvent, setup: Setup): string | null {
  // With no clock, it was the players who called time.
  if (event.type === 'timeUp' && setup.minutes === null) return t('This round is the last.');
  return event.type === 'turnStarted'
    ? t('{name}’s turn, round {round}', { name: partyName(table, event.seat), round: event.round })
    : describeEvent(table, event);
}

/** The lines for some events, the first of which has the place `first` in the game's log. */
export function logLines(
  now: Table,
  { setup, seatChanges, milestones }: Annals,
  events: GameEvent[],
  first: number,
): LogLine[] {
  return [...events, null].flatMap((event, index) => {
    const place = first + index;
    const table = seatChanges.length > 0 ? withNames(now, seatsAt(setup.seats, seatChanges, place)) : now;
    const line = (text: string | null, of: GameEvent | null = null): LogLine[] =>
      text === null ? [] : [{ place, event: of, text, table }];
    const changes = seatChanges.flatMap((change) =>
      change.event === place ? line(describeSeatChange(change)) : [],
    );
    if (!event) return changes;
    const reached = milestones.flatMap((one) =>
      one.event === place ? line(describeMilestone(table, one)) : [],
    );
    return [...changes, ...line(lineFor(table, event, setup), event), ...reached];
  });
}
