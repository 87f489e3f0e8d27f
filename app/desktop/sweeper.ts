// Removes from the data folder whatever nothing uses any more.

import { existsSync, lstatSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { draftIn } from '../boards/draft-store';
import { cachedByFile } from '../files/file-cache';
import type { GuardedFile } from '../files/guarded-file';
import { readJson } from '../files/json';
import { namesIn, readBytes, UnreadableFile } from '../files/read';
import { positionIn } from '../saves/autosave';
import { headOf } from '../saves/head';
import type { SaveLibrary } from '../saves/library';
import type { ReviewStore } from '../saves/review-store';
import { BOARD_FORMAT } from '../shared/boards/format';
import { ifPossible, RefusedFile } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES, SAVE_EXTENSION, SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';

/** The folders of whole files, by the ending of those files. */
const FOLDERS = { boards: 'json', saves: SAVE_EXTENSION, history: SAVE_EXTENSION };
const FILES_AT_A_TIME = 20;

/** Whatever looks like a picture's id, under any key. */
function idsIn(text: string): string[] {
  return text.match(/(?<=")[\da-f]{16}(?=")/g) ?? [];
}

/** Throws if there is no telling. */
function picturesNamedBy(file: string): string[] {
  // These are known to be broken, and will never say more than they do now.
  if (/\.(?:part|damaged\.json)$/.test(file)) return idsIn(readBytes(file, MAX_SAVE_MEGABYTES).toString());
  const json = headOf(file) ?? readJson(file, MAX_SAVE_MEGABYTES);
  const { format, version } = Object(json) as Record<string, unknown>;
  if (!(Number(version) <= (format === SAVE_FORMAT ? SAVE_VERSION : BOARD_FORMAT.version)))
    throw new RefusedFile(file, []);
  return idsIn(JSON.stringify(json));
}

interface SweeperPorts {
  library: SaveLibrary;
  reviews: ReviewStore;
  /** All that is open, and may name a picture that no file does. Null until that is known. */
  open: () => unknown[] | null;
}

export class Sweeper {
  private readonly picturesNamedBy = cachedByFile(picturesNamedBy);

  constructor(
    private readonly folder: string,
    private readonly ports: SweeperPorts,
  ) {}

  /** What cannot be read or removed now is left for the next sweep. */
  async sweep(): Promise<void> {
    const { library, reviews } = this.ports;
    ifPossible(() => library.removeRemnants());
    ifPossible(() => reviews.keepOnly(library.ids()));
    for (const name of [...Object.keys(FOLDERS), 'pictures'])
      ifPossible(() => this.remove(this.filesIn(name).filter((file) => file.endsWith('.part'))));
    // The reading is spread out. Things may move meanwhile, so the search that counts is made afresh, all at once.
    const search = this.search(false);
    while (ifPossible(() => search.next().done) === false) await setImmediate();
    ifPossible(() => Array.from(this.search(true)));
  }

  /** Finds the pictures that nothing names, with pauses. Throws at a file that may name one, and cannot be read. */
  private *search(removes: boolean): Generator<void> {
    const open = this.ports.open();
    if (!open) return;
    const pictures = this.filesIn('pictures').filter((file) =>
      /^[\da-f]{16}\.webp$/.test(path.basename(file)),
    );
    const unused = new Map(pictures.map((file) => [path.parse(file).name, file]));
    if (unused.size === 0) return;
    for (const id of idsIn(JSON.stringify(open))) unused.delete(id);
    for (const [index, file] of this.users().entries()) {
      if (unused.size === 0) break;
      for (const id of this.picturesNamedBy(file)) unused.delete(id);
      if (index % FILES_AT_A_TIME === 0) yield;
    }
    if (removes) this.remove([...unused.values()]);
  }

  /** Every file that can name a picture. */
  private users(): string[] {
    const copiesOf = ({ file, lastGood, damaged, part }: GuardedFile): string[] => {
      const present = this.filesIn(path.dirname(file));
      return [file, lastGood, damaged, part].filter((copy) => present.includes(copy));
    };
    return [
      ...[draftIn(this.folder), ...this.filesIn('autosaves').map(positionIn)].flatMap(copiesOf),
      ...Object.entries(FOLDERS).flatMap(([name, ending]) =>
        this.filesIn(name).filter((file) => file.endsWith(`.${ending}`)),
      ),
    ];
  }

  private filesIn(name: string): string[] {
    const folder = path.resolve(this.folder, name);
    // A link to a disk that is not there is not an empty folder.
    if (!existsSync(folder) && lstatSync(folder, { throwIfNoEntry: false }))
      throw new UnreadableFile(folder, []);
    // macOS puts these beside each file on some disks.
    return namesIn(folder).flatMap((file) => (file.startsWith('._') ? [] : path.join(folder, file)));
  }

  private remove(files: string[]): void {
    for (const file of files) ifPossible(() => rmSync(file, { force: true }));
  }
}
