// A game as the document that docs/saves.md describes. `read.ts` goes the other way.

import type { Game } from '@property-tycoon/engine';
import type { Session, Snapshot } from '../flow/session';
import type { Pictures } from '../shared/boards/pictures';
import { actionPlaces, type Acted, type Seated } from '../shared/log';
import { SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';
import { seatChangesIn } from '../shared/seat-changes';
import type { Position, StoredGame } from './schemas/position';

/** All of a save but its log. Its size does not depend on the length of the game. */
export interface SaveHead {
  name: string | null;
  savedAt: string;
  /** The same for a game and every copy of it, so that the players' records count it once. */
  origin: string;
  /** Whether it was played on from a replay. */
  branch: boolean;
  session: Snapshot;
}

/** What a list of games needs, which is far quicker to read than the whole. */
export interface Skim extends SaveHead {
  seatChanges: Seated[];
}

export interface Save extends SaveHead {
  session: Session;
  /** Only on its way to or from a file that travels. */
  pictures?: Pictures;
}

export function newSave(session: Session, origin: string): Save {
  return { name: null, savedAt: new Date().toISOString(), origin, branch: false, session };
}

function storedGame({ table: { board, rules, players, ...changing }, chance }: Game): StoredGame {
  return { table: { players: players.map(({ name, ...player }) => player), ...changing }, chance };
}

export function headDocument({ name, savedAt, origin, branch, session }: Save): object {
  const { opening, setup, game, minds, cursor, bidLimits, elapsedMs, deadline, paused } = session;
  const position: Position = { ...storedGame(game), minds, cursor, bidLimits, elapsedMs, deadline, paused };
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    name,
    savedAt,
    origin,
    branch,
    seed: opening.seed,
    setup,
    board: game.table.board,
    opening: opening.prepared && storedGame(opening.prepared),
    position,
  };
}

/** One line for each part and for each action, so that a save can be read and compared. */
export function saveText(save: Save): string {
  const { pictures = {}, session } = save;
  const { log } = session;
  const places = actionPlaces(log);
  const record = places.map((place, index) => {
    const { type, ...acted } = log[place] as Acted;
    return JSON.stringify({ ...acted, events: log.slice(place + 1, places[index + 1]) });
  });
  const seatChanges = seatChangesIn(log);
  const parts = Object.entries({
    ...headDocument(save),
    // A copy, so that History need not read the record.
    ...(seatChanges.length > 0 && { seatChanges }),
    ...(Object.keys(pictures).length > 0 && { pictures }),
    prologue: log.slice(0, places[0]),
  }).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{\n${parts.join(',\n')},\n"record": [\n${record.join(',\n')}\n]\n}\n`;
}
