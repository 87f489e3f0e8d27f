// Where stored games are, and which of them can be read.

import { existsSync } from 'node:fs';
import path from 'node:path';
import { namesIn, UnreadableFile } from '../files/read';
import type { Listing, Shelf, StoredRef } from '../shared/contract/saves';
import { ifPossible, unlessRefused } from '../shared/refused-file';
import { SAVE_EXTENSION } from '../shared/save-limits';
import { isAutosave } from './autosave';
import { readSave } from './read';

export interface Shelved<Head> extends Omit<Listing, 'games'> {
  /** The latest first. */
  heads: Head[];
}

export function pathOf(folder: string, { shelf, id }: StoredRef): string {
  return path.join(folder, shelf, shelf === 'autosaves' ? id : `${id}.${SAVE_EXTENSION}`);
}

/** A kill may leave a game's autosave behind once it is in History. */
export function isUnfinished(folder: string, id: string): boolean {
  if (!isAutosave(pathOf(folder, { shelf: 'autosaves', id }))) return false;
  const finished = pathOf(folder, { shelf: 'history', id });
  return !(existsSync(finished) && ifPossible(() => readSave(finished, id)));
}

export function idsOn(folder: string, shelf: Shelf): string[] {
  const names = namesIn(path.join(folder, shelf)).filter((name) => !name.startsWith('.'));
  if (shelf === 'autosaves') return names.filter((id) => isUnfinished(folder, id));
  return names.filter((name) => name.endsWith(`.${SAVE_EXTENSION}`)).map((name) => path.parse(name).name);
}

/** Reads each game that `list` gives, and the `unwritten` even if it fails. */
export function readEach<Head extends { savedAt: string }>(
  shelf: Shelf,
  list: () => string[],
  read: (ref: StoredRef) => Head,
  unwritten: string[] = [],
): Shelved<Head> {
  const shelved: Shelved<Head> = { heads: [], unreadable: [] };
  const ids = new Set(unwritten);
  for (const id of unlessRefused(list, (cause) => ((shelved.unlisted = cause), []))) ids.add(id);
  for (const id of ids) {
    const ref = { shelf, id };
    unlessRefused(
      () => shelved.heads.push(read(ref)),
      (cause, refusal) =>
        shelved.unreadable.push({ ref, cause, mayBeSound: refusal instanceof UnreadableFile }),
    );
  }
  shelved.heads.sort((one, other) => Date.parse(other.savedAt) - Date.parse(one.savedAt));
  return shelved;
}
