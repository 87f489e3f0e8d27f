import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { GuardedFile } from '../files/guarded-file';
import { checkShape, parseJson, readJson } from '../files/json';
import type { Keepable, Keeper, Rescue } from '../files/keeper';
import { safeFileName } from '../files/name';
import type { PictureStore } from '../files/pictures';
import { namesIn, readBytes, UnreadableFile } from '../files/read';
import { writeOrRefuse } from '../files/write';
import { FILE_LIMITS } from '../shared/board-limits';
import { withBackdropOf } from '../shared/boards/backdrop';
import { boardOf, problemsOf, queriesOf } from '../shared/boards/draft';
import { boardAsJson } from '../shared/boards/format';
import { keptWorkSchema, type KeptWork } from '../shared/boards/work';
import { t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';

// eslint-disable-next-line no-restricted-syntax -- Chromium's name for it, in any language
const EARLIER_FOLDER = 'Local Storage';
const FORMAT = { format: 'property-tycoon-draft', version: 1 } as const;

const fileSchema = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  /** A digest of what was taken from Local Storage, which a kill may have kept from being cleared. */
  broughtOver: z.string().nullable(),
  work: keptWorkSchema.nullable(),
});
const earlierSchema = z.object({ state: z.object({ editor: keptWorkSchema.nullable() }) });

type Stored = Pick<z.infer<typeof fileSchema>, 'broughtOver' | 'work'>;

/** Local Storage held boards of version 2 at most. */
function migrated(work: KeptWork): KeptWork {
  return {
    ...work,
    draft: withBackdropOf(2, work.draft),
    saved: work.saved && withBackdropOf(2, work.saved),
  };
}

export function draftIn(dataFolder: string): GuardedFile {
  return new GuardedFile(path.join(dataFolder, 'draft'));
}

/** The editor's unsaved work, kept as a game is. */
export class DraftStore implements Keepable {
  readonly kind = 'board';
  private readonly file: GuardedFile;
  /** Undefined until the file has been read. */
  private stored?: Stored;

  constructor(
    private readonly folder: string,
    private readonly ports: { keeper: Keeper; pictures: PictureStore; warn: (message: string) => void },
  ) {
    this.file = draftIn(folder);
  }

  read(): KeptWork | null {
    return this.loaded()?.work ?? null;
  }

  keep(work: KeptWork | null): void {
    // Work that cannot be read just now is left alone, and is put aside if other work takes its place.
    if (!work && !this.stored?.work) return;
    this.stored = { broughtOver: this.stored?.broughtOver ?? null, work };
    this.ports.keeper.keep(this);
  }

  /** Takes in what earlier releases kept in the page's Local Storage. Says whether nothing there is needed any more. */
  bringOver(text: string | null): boolean {
    const stored = this.loaded();
    if (!stored) return false;
    // On a full disk the page is shown an empty storage.
    if (text === null) return this.file.exists || !this.isInLocalStorage();
    const broughtOver = createHash('sha256').update(text).digest('hex');
    if (broughtOver !== stored.broughtOver) {
      const { editor } = checkShape(EARLIER_FOLDER, parseJson(EARLIER_FOLDER, text), earlierSchema).state;
      if (editor && stored.work) return false;
      this.stored = { broughtOver, work: editor ? migrated(editor) : stored.work };
    }
    try {
      this.write();
      return true;
    } catch {
      // It is still in Local Storage, so quitting would lose nothing.
      return false;
    }
  }

  write(): void {
    const isEmpty = !this.stored?.work;
    try {
      this.file.write(JSON.stringify({ ...FORMAT, ...this.stored }));
    } catch (error) {
      if (!isEmpty) throw error;
      // Discarding needs no room on the disk.
      if (this.file.exists) this.file.remove();
    }
    if (isEmpty) rmSync(this.file.lastGood, { force: true });
  }

  rescue(): Rescue | null {
    const draft = this.stored?.work?.draft;
    if (!draft) return null;
    const board = boardOf(draft);
    if (queriesOf(draft).length + problemsOf(board).length > 0) return null;
    return {
      fileName: `${safeFileName(board.name) || t('Board')}.json`,
      writeTo: (file) => writeOrRefuse(file, boardAsJson(board, this.ports.pictures.pack(board))),
    };
  }

  private loaded(): Stored | undefined {
    if (this.stored) return this.stored;
    const { warn } = this.ports;
    try {
      const { value, damage } = this.file.read((file) =>
        checkShape(file, readJson(file, FILE_LIMITS.jsonMegabytes), fileSchema),
      );
      if (damage)
        warn(
          t(
            'Your unsaved board was damaged, so it has gone back a step to its last good copy. The cause: {damage}.',
            { damage },
          ),
        );
      return (this.stored = value);
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      if (this.file.exists)
        warn(t('Your unsaved board cannot be opened: {cause}.', { cause: error.problems[0] }));
      if (error instanceof UnreadableFile) return undefined;
      return (this.stored = { broughtOver: null, work: null });
    }
  }

  private isInLocalStorage(): boolean {
    const folder = path.join(this.folder, EARLIER_FOLDER, 'leveldb');
    return namesIn(folder)
      .filter((name) => /\.(?:log|ldb)$/.test(name))
      .some((name) =>
        readBytes(path.join(folder, name), FILE_LIMITS.megabytes).includes('board-in-progress'),
      );
  }
}
