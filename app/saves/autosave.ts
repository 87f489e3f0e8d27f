import { indexSchema } from '@property-tycoon/engine/schemas';
import { existsSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { BRIEF_WAIT_MS, LONG_WAIT_MS, partFileOf, writeDurably } from '../files/durable';
import { checkShape } from '../files/json';
import { namesIn, readBytes, UnreadableFile } from '../files/read';
import { t } from '../shared/language';
import type { Entry } from '../shared/log';
import type { RefusedFile } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES } from '../shared/save-limits';
import { parseDocument } from './document';
import { headDocument, saveText, type Save, type Skim } from './format';
import { Journal, linesOf, logIn } from './journal';
import { SaveReader } from './read';

const POSITION = 'position.json';
const LAST_GOOD = 'position.previous.json';
const DAMAGED = 'position.damaged.json';
const JOURNAL = 'log.jsonl';
/** Of versions 1 and 2. It is only ever read, so the last good copy can still count on it. */
const OLD_JOURNAL = 'record.jsonl';

interface StoredPosition {
  reader: SaveReader;
  /** How many of the journal's lines lead up to it. */
  lines: number;
  /** Why this is only the last good copy, if it is. */
  damage?: string;
}

function readPosition(folder: string, name: string): StoredPosition {
  const file = path.join(folder, name);
  const { lines, actions, ...document } = parseDocument(file, readBytes(file, MAX_SAVE_MEGABYTES));
  const reader = new SaveReader(file, document, path.basename(folder));
  return { reader, lines: checkShape(file, reader.isOld ? actions : lines, indexSchema, ['lines']) };
}

/** An autosave's position, or failing that its last good copy. It changes nothing on the disk. */
function readAutosave(folder: string): StoredPosition {
  try {
    return readPosition(folder, POSITION);
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const file = path.join(folder, POSITION);
    // Stopped between the two renames of a write: the last good copy is the last moment that was shown.
    const wasInterrupted = !existsSync(file) && existsSync(partFileOf(file));
    const damage = wasInterrupted ? undefined : (error as RefusedFile).problems[0];
    try {
      return { ...readPosition(folder, LAST_GOOD), damage };
    } catch (second) {
      throw second instanceof UnreadableFile ? second : error;
    }
  }
}

/** Whether the folder may ever have held a position. One that has not is of a game that was never shown. */
export function isAutosave(folder: string): boolean {
  try {
    return namesIn(folder).some((name) => name === POSITION || name === LAST_GOOD);
  } catch {
    return true;
  }
}

export function skimAutosave(folder: string): Skim {
  const { reader, lines } = readAutosave(folder);
  try {
    const written = linesOf(path.join(folder, JOURNAL), lines);
    return reader.skim(logIn(written, (value) => reader.skimmed(value)).log.flat());
  } catch (error) {
    // The game is still listed, and opening it says what is wrong.
    if (error instanceof UnreadableFile) return reader.skim([]);
    throw error;
  }
}

/** One game's folder: a position that is replaced, and a log that is added to. */
export class Autosave {
  private isDamaged = false;
  /** A log that was found short. Nothing is written until it moves on, in case its file is put back. */
  private shortLog?: Entry[];

  /** Nothing is written until `flush`. */
  constructor(
    readonly folder: string,
    public save: Save,
    private readonly journal = new Journal(path.join(folder, JOURNAL)),
  ) {}

  /** Takes one up again, and says in plain words what had to be given up. */
  static resume(folder: string): { autosave: Autosave; losses: string[] } {
    const { reader, lines, damage } = readAutosave(folder);
    const journal = new Journal(path.join(folder, JOURNAL));
    const old =
      reader.isOld &&
      logIn(linesOf(path.join(folder, OLD_JOURNAL), lines, LONG_WAIT_MS), (item) => reader.recorded(item));
    const log = old ? old.log.flat() : journal.recover(lines, (value) => reader.entry(value));
    const found = old ? old.taken : journal.lines;
    const autosave = new Autosave(folder, reader.save(log, found < lines), journal);
    autosave.isDamaged = damage !== undefined;
    if (found < lines) autosave.shortLog = autosave.save.session.log;
    const losses = [
      damage &&
        t(
          'The autosave was damaged, so the game has gone back a step to its last good copy. The cause: {damage}.',
          { damage },
        ),
      found < lines &&
        t(
          'The record of this game was damaged, so its log has a gap and its replay stops there. The position is safe.',
        ),
    ];
    return { autosave, losses: losses.filter((loss) => typeof loss === 'string') };
  }

  /** A position never counts on lines that are not on the disk, so the journal goes first. */
  flush(): void {
    const { log } = this.save.session;
    if (log === this.shortLog) return;
    const file = path.join(this.folder, POSITION);
    // A damaged position must not take the place of the good copy.
    if (this.isDamaged && existsSync(file)) renameSync(file, path.join(this.folder, DAMAGED));
    this.isDamaged = false;
    this.journal.write(log);
    writeDurably(file, JSON.stringify({ ...headDocument(this.save), lines: this.journal.lines }), {
      lastCopy: path.join(this.folder, LAST_GOOD),
      waitMs: BRIEF_WAIT_MS,
    });
  }

  /** Turns the folder into one save file. */
  retireTo(file: string): void {
    writeDurably(file, saveText(this.save));
    // The positions go first: one that outlived its record would be retired again, over the whole game.
    for (const name of [LAST_GOOD, POSITION]) rmSync(path.join(this.folder, name), { force: true });
    rmSync(this.folder, { recursive: true, force: true });
  }
}
