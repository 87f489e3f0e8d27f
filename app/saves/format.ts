// A game as the document that docs/saves.md describes. `read.ts` goes the other way.

import type { Table } from '@property-tycoon/engine';
import type { Moment, RecordEntry } from '../flow/session';
import type { Pictures } from '../shared/boards/pictures';
import { SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';
import type { Position, StoredTable } from './schemas/position';

/** Where a game comes from, so that the players' records count it once however often it is ended. */
interface Lineage {
  /** The same for a game and every copy of it. */
  origin: string;
  /** Whether it was played on from a replay. */
  branch: boolean;
}

/** All of a save but its record. Its size does not depend on the length of the game. */
export interface SaveHead extends Moment, Lineage {
  name: string | null;
  savedAt: string;
}

export interface Save extends SaveHead {
  /** Every action from the start. It may stop short of the position. */
  record: RecordEntry[];
  /** Only on its way to or from a file that travels. */
  pictures?: Pictures;
}

export function countEvents(record: RecordEntry[]): number {
  return record.reduce((count, { events }) => count + events.length, 0);
}

export function hasWholeRecord({ record, session }: Save): boolean {
  return countEvents(record) === session.eventCount;
}

function storedTable(table: Table): StoredTable {
  const { board, rules, players, ...changing } = table;
  return { players: players.map(({ name, ...player }) => player), ...changing };
}

export function headDocument({ name, savedAt, origin, branch, session, elapsedMs }: SaveHead): object {
  const { seed, setup, game, minds, beats, eventCount, remark, bidLimits, deadline, paused, seatChanges } =
    session;
  const position: Position = {
    table: storedTable(game.table),
    chance: game.chance,
    minds,
    beats: beats.map((beat) => ({ ...beat, table: storedTable(beat.table) })),
    eventCount,
    remark,
    asides: session.asides,
    bidLimits,
    deadline,
    paused,
    seatChanges,
    milestones: session.milestones,
    elapsedMs,
  };
  const { board } = game.table;
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    name,
    savedAt,
    origin,
    branch,
    seed,
    setup,
    board,
    position,
  };
}

/** One line for each part and for each action, so that a save can be read and compared. */
export function saveText(save: Save): string {
  const { pictures = {} } = save;
  const hasPictures = Object.keys(pictures).length > 0;
  const parts = Object.entries({ ...headDocument(save), ...(hasPictures && { pictures }) }).map(
    ([key, value]) => `"${key}": ${JSON.stringify(value)}`,
  );
  const record = save.record.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{\n${parts.join(',\n')},\n"record": [\n${record}\n]\n}\n`;
}
