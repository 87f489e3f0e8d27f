// A game as the document that docs/formats.md describes. `read.ts` goes the other way.

import type { Game } from '@property-tycoon/engine';
import type { Session, Snapshot } from '../flow/session';
import type { Pictures } from '../shared/boards/pictures';
import { byAction, type Acted, type Seated } from '../shared/log';
import { SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';
import { seatChangesIn } from '../shared/seat-changes';
import type { StoredPosition, StoredGame } from './schemas/position';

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

/** `seatChanges` are a copy of the log's, so that no list of games need read a log. */
export function headDocument(
  { name, savedAt, origin, branch, session }: Save,
  seatChanges: Seated[],
): object {
  const { opening, setup, game, minds, cursor, bidLimits, elapsedMs, deadline, paused } = session;
  const position: StoredPosition = {
    ...storedGame(game),
    minds,
    cursor,
    bidLimits,
    elapsedMs,
    deadline,
    paused,
  };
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
    ...(seatChanges.length > 0 && { seatChanges }),
  };
}

/** One line for each part and for each action, so that a save can be read and compared. */
export function saveText(save: Save): string {
  const { pictures = {}, session } = save;
  const [prologue, ...moves] = byAction(session.log);
  const record = moves.map(([first, ...events]) => {
    const { type, ...acted } = first as Acted;
    return JSON.stringify({ ...acted, events });
  });
  const parts = Object.entries({
    ...headDocument(save, seatChangesIn(session.log)),
    ...(Object.keys(pictures).length > 0 && { pictures }),
    prologue,
  }).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{\n${parts.join(',\n')},\n"record": [\n${record.join(',\n')}\n]\n}\n`;
}
