// The log in words.

import type { Table } from '@property-tycoon/engine';
import type { Milestone } from '@property-tycoon/engine/rules';
import { t } from './language';
import { LAST_ROUND, type Entry } from './log';
import { describeSeatChange, seatsAt, withNames } from './seat-changes';
import type { Seat } from './setup';
import { describeEvent, isolated, listed, money, partyName, placeName } from './words/phrases';

export interface LogLine {
  place: number;
  entry: Entry;
  text: string;
  /** With the names that the players had at the time. */
  table: Table;
}

function deedNames({ board }: Table, squares: number[]): string {
  return listed(squares.map((square) => placeName(board, square)));
}

function describeMilestone(table: Table, { kind, seat, squares }: Milestone): string | null {
  const [name, street] = [partyName(table, seat), table.board.squares[squares[0]]];
  if (kind === 'estate') return t('{name} gives up {places}.', { name, places: deedNames(table, squares) });
  if (street.kind !== 'street') return null;
  if (kind === 'group' && squares.length === 1)
    return t('{name} opens {place}.', { name, place: isolated(street.name) });
  return kind === 'group'
    ? t('{name} completes the {group} group.', { name, group: isolated(street.group) })
    : t('{name} opens a first hotel, on {place}.', { name, place: isolated(street.name) });
}

function describeStart(table: Table, seat: number, cash: number, deeds: number[]): string | null {
  const name = partyName(table, seat);
  const sentences = [
    cash !== table.rules.startingCash &&
      t('{name} starts with {sum}.', { name, sum: money(table.board, cash) }),
    deeds.length > 0 && t('{name} is dealt {places}.', { name, places: deedNames(table, deeds) }),
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

/** An entry as a sentence, or null if it needs none. */
export function describeEntry(table: Table, entry: Entry): string | null {
  if (entry.type === 'acted')
    return entry.action.type === 'time' && !entry.action.winners
      ? LAST_ROUND[entry.why ?? 'players']()
      : null;
  if (entry.type === 'began') return describeStart(table, entry.seat, entry.cash, entry.deeds);
  if (entry.type === 'seated') return describeSeatChange(entry);
  if (entry.type === 'milestone') return describeMilestone(table, entry);
  if (entry.type === 'lost') return t('The log was damaged, and a part of it is missing here.');
  if (entry.type === 'aside' || entry.type === 'remarked') return null;
  // The action has told why time was called, and the trade has told its cash.
  const isTold = entry.type === 'timeUp' || (entry.type === 'paid' && entry.reason === 'trade');
  return isTold ? null : describeEvent(table, entry);
}

/** The lines of a log from the place `first` on. `seats` are those at its end. */
export function logLines(now: Table, seats: Seat[], log: Entry[], first = 0): LogLine[] {
  const seatedAt = (place: number): Table => withNames(now, seatsAt(seats, log, place));
  let table = seatedAt(first);
  return log.slice(first).flatMap((entry, index) => {
    const place = first + index;
    if (entry.type === 'seated') table = seatedAt(place + 1);
    const text =
      entry.type === 'turnStarted'
        ? t('{name}’s turn, round {round}', { name: partyName(table, entry.seat), round: entry.round })
        : describeEntry(table, entry);
    return text === null ? [] : [{ place, entry, text, table }];
  });
}
