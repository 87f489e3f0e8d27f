// Versions 1 and 2 kept only actions and events in the record, and all else beside it by a count of events.

import { indexSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { nextBeat, openSession, type Session, type Snapshot } from '../flow/session';
import { groupBy } from '../shared/collections';
import type { Acted, Entry } from '../shared/log';
import { seatChangesIn } from '../shared/seat-changes';

export const FIRST_VERSION_WITH_A_LOG = 3;

/** Twice what either version kept of any of them. */
const MAX_NOTES = 400;

const counted = z
  .array(z.unknown())
  .max(MAX_NOTES)
  .pipe(z.array(z.looseObject({ event: indexSchema })))
  .default([]);

/** The keys of an old position that are now in the log. The rest are as they were. */
export const oldPositionSchema = z.looseObject({
  eventCount: indexSchema,
  beats: z.array(z.unknown()),
  remark: z.unknown(),
  milestones: counted,
  asides: counted,
  seatChanges: counted,
});

export interface OldLog {
  events: number;
  unshown: number;
  remark: Entry | null;
  /** Each with the number of events that came before it. */
  notes: { after: number; entry: Entry }[];
}

/** `check` is given each would-be entry, with the path that it came from. */
export function splitOldPosition(
  old: z.output<typeof oldPositionSchema>,
  check: (value: unknown, path: PropertyKey[]) => Entry,
): { position: object; oldLog: OldLog } {
  const { eventCount, beats, remark, milestones, asides, seatChanges, ...rest } = old;
  const notesOf = (key: 'milestones' | 'asides' | 'seatChanges', type: Entry['type']): OldLog['notes'] =>
    old[key]
      // An estate of no deeds was kept, and never shown.
      .filter(({ squares }) => !Array.isArray(squares) || squares.length > 0)
      .map(({ event, ...fields }, index) => ({
        after: type === 'milestone' ? event + 1 : event,
        entry: check({ ...fields, type }, [key, index]),
      }));
  return {
    position: { paused: false, ...rest, cursor: 0 },
    oldLog: {
      events: eventCount,
      unshown: beats.length,
      remark: remark ? check({ type: 'remarked', remark }, []) : null,
      notes: [
        ...notesOf('asides', 'aside'),
        ...notesOf('milestones', 'milestone'),
        ...notesOf('seatChanges', 'seated'),
      ],
    },
  };
}

/** The clock may ring this early. */
const CLOCK_SLACK_MS = 100;

/** `record` is an old game's actions and events. It may stop short of the position. */
export function migrated(snapshot: Snapshot, old: OldLog, record: Entry[]): Session {
  const { id, setup, game, opening } = snapshot;
  const notes = groupBy(old.notes, ({ after }) => after);
  const notesAfter = (events: number): Entry[] => notes.get(events)?.map(({ entry }) => entry) ?? [];
  const withCause = (acted: Acted): Acted =>
    acted.action.type === 'time' && acted.at + CLOCK_SLACK_MS >= (setup.minutes ?? Infinity) * 60_000
      ? { ...acted, why: 'clock' }
      : acted;
  const lastAction = record.findLast(({ type }) => type === 'acted');
  const log = [...openSession(id, setup, game.table.board, opening).log, ...notesAfter(0)];
  let [events, cursor] = [0, Infinity];
  for (const entry of record) {
    if (entry.type === 'acted') {
      log.push(withCause(entry), ...(entry === lastAction && old.remark ? [old.remark] : []));
    } else {
      if (events === old.events - old.unshown) cursor = log.length;
      log.push(entry, ...notesAfter(++events));
    }
  }
  if (events === old.events) return { ...snapshot, log, cursor: nextBeat(log, cursor) };
  const later = old.notes.flatMap(({ after, entry }) => (after > events ? entry : []));
  log.push({ type: 'lost' }, ...seatChangesIn(later));
  return { ...snapshot, log, cursor: log.length };
}
