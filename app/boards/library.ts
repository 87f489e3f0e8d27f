import { STANDARD_BOARD, type Board } from '@property-tycoon/engine';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import dayTrip from '../../assets/boards/day-trip.json';
import sandcastleBay from '../../assets/boards/sandcastle-bay.json';
import { checkBoardSize } from '../files/bulk';
import { writeDurably } from '../files/durable';
import { checkShape, readJson } from '../files/json';
import { checkPictures, PictureStore } from '../files/pictures';
import { namesIn, systemCause, UnreadableFile } from '../files/read';
import { FILE_LIMITS } from '../shared/board-limits';
import { withBackdropOf } from '../shared/boards/backdrop';
import { boardOf, explain, problemsOf } from '../shared/boards/draft';
import { BOARD_FORMAT, boardAsJson, NEWER_VERSION } from '../shared/boards/format';
import type { BoardEntry } from '../shared/contract/boards';
import { currentLocale, t } from '../shared/language';
import { POCKET_BOARD_ID } from '../shared/pocket-money';
import { RefusedFile } from '../shared/refused-file';
import { boardSchema } from '../shared/schemas/engine';

export const BUILT_IN_BOARDS: BoardEntry[] = [
  { id: 'standard', board: STANDARD_BOARD, builtIn: true },
  { id: 'day-trip', board: dayTrip as Board, builtIn: true },
  { id: POCKET_BOARD_ID, board: sandcastleBay as Board, builtIn: true },
];

const storedSchema = z.looseObject({ format: z.literal(BOARD_FORMAT.format), version: z.int() });

function readStored(file: string, store: PictureStore): Board {
  const json = readJson(file, FILE_LIMITS.jsonMegabytes);
  const { format, version, pictures, ...stored } = checkShape(file, json, storedSchema);
  if (version > BOARD_FORMAT.version) throw new RefusedFile(file, [NEWER_VERSION()]);
  checkBoardSize(file, stored);
  const board = checkShape(file, stored, boardSchema);
  // An exported board may have been copied into the folder.
  store.unpack(checkPictures(file, pictures, board));
  return withBackdropOf(version, board);
}

/** The player's boards, a file each. A saved game has its own copy of its board, so none depends on these. */
export class BoardLibrary {
  readonly pictures: PictureStore;
  private readonly folder: string;
  private readonly reported = new Set<string>();

  constructor(
    dataFolder: string,
    private readonly warn: (message: string) => void,
  ) {
    this.folder = path.join(dataFolder, 'boards');
    this.pictures = new PictureStore(dataFolder);
  }

  /** The built-in boards, then the player's by name. A file that cannot be read is reported once, and left alone. */
  list(): BoardEntry[] {
    const own = this.listedIds().flatMap((id) => {
      try {
        return [{ id, board: readStored(this.fileOf(id), this.pictures), builtIn: false }];
      } catch (error) {
        if (!(error instanceof RefusedFile)) throw error;
        const about = { file: error.file, cause: error.problems[0] };
        if (!this.reported.has(id))
          this.warn(t('A board is left out of the library. {file}: {cause}.', about));
        this.reported.add(id);
        return [];
      }
    });
    own.sort((a, b) => a.board.name.localeCompare(b.board.name, currentLocale()));
    return [...BUILT_IN_BOARDS, ...own];
  }

  get(id: string): Board {
    return (
      BUILT_IN_BOARDS.find((entry) => entry.id === id)?.board ??
      readStored(this.fileOf(this.own(id)), this.pictures)
    );
  }

  /** Replaces one of the player's boards, or adds a new one. Returns its id. */
  save(id: string | null, edited: Board): string {
    const board = boardOf(edited);
    const problems = problemsOf(board).map((problem) => explain(board, problem));
    if (problems.length > 0) throw new RefusedFile(board.name, problems);
    const target = id !== null && this.ids().includes(id) ? id : randomUUID();
    try {
      writeDurably(this.fileOf(target), boardAsJson(board));
    } catch (error) {
      throw new RefusedFile(board.name, [
        t('the board could not be saved: {cause}', { cause: systemCause(error) }),
      ]);
    }
    return target;
  }

  delete(id: string): void {
    const file = this.fileOf(this.own(id));
    try {
      rmSync(file);
    } catch (error) {
      throw new RefusedFile(file, [t('it could not be deleted: {cause}', { cause: systemCause(error) })]);
    }
  }

  private own(id: string): string {
    if (!this.ids().includes(id))
      throw new RefusedFile(t('The board'), [t('it is no longer in the library')]);
    return id;
  }

  private ids(): string[] {
    const ids = namesIn(this.folder).flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
    return ids.filter((id) => BUILT_IN_BOARDS.every((entry) => entry.id !== id));
  }

  private listedIds(): string[] {
    try {
      return this.ids();
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
      this.warn(t('Your boards could not be listed: {cause}.', { cause: error.problems[0] }));
      return [];
    }
  }

  private fileOf(id: string): string {
    return path.join(this.folder, `${id}.json`);
  }
}
