import { indexSchema } from '@property-tycoon/engine/schemas';
import { rmSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { BRIEF_WAIT_MS, writeDurably } from '../files/durable';
import { GuardedFile } from '../files/guarded-file';
import { checkShape } from '../files/json';
import { namesIn, readBytes, UnreadableFile } from '../files/read';
import { t } from '../shared/language';
import type { Entry, Seated } from '../shared/log';
import { ifPossible } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES } from '../shared/save-limits';
import { seatChangesIn } from '../shared/seat-changes';
import type { Setup } from '../shared/setup';
import { parseDocument } from './document';
import { headDocument, saveText, type Save, type Skim } from './format';
import { Journal, linesOf, logIn, MAX_UNFLUSHED, type Reach } from './journal';
import { SaveReader } from './read';

const JOURNAL = 'log.jsonl';
/** Of versions 1 and 2. It is only ever read, so the last good copy can still count on it. */
const OLD_JOURNAL = 'record.jsonl';

const unflushedSchema = z.array(z.string()).max(MAX_UNFLUSHED).default([]);

export function positionIn(folder: string): GuardedFile {
  return new GuardedFile(path.join(folder, 'position'));
}

function readPosition(file: string): { reader: SaveReader; reach: Reach } {
  const { lines, actions, unflushed, ...document } = parseDocument(file, readBytes(file, MAX_SAVE_MEGABYTES));
  const reader = new SaveReader(file, document, path.basename(path.dirname(file)));
  const reach = {
    lines: checkShape(file, reader.isOld ? actions : lines, indexSchema, ['lines']),
    unflushed: checkShape(file, unflushed, unflushedSchema, ['unflushed']),
  };
  return { reader, reach };
}

/** Whether the folder may hold a position. One that does not is of a game that was never shown, or has gone. */
export function isAutosave(folder: string): boolean {
  const position = positionIn(folder);
  try {
    const files = namesIn(folder).map((name) => path.join(folder, name));
    if (files.includes(position.file) || files.includes(position.lastGood)) return true;
    return files.includes(position.part) && Boolean(readPosition(position.part));
  } catch (error) {
    return error instanceof UnreadableFile;
  }
}

/** The positions go first: one that outlived its record would be offered as a game with a gap. */
export function removeAutosave(folder: string): void {
  if (namesIn(folder).length > 0) positionIn(folder).remove();
  rmSync(folder, { recursive: true, force: true });
}

export function skimAutosave(folder: string): Skim {
  return positionIn(folder).read(readPosition).value.reader.skim();
}

/** One game's folder: a position that is replaced, and a log that is added to. */
export class Autosave {
  /** A log that was found short. Nothing is written until it moves on, in case its file is put back. */
  private shortLog?: Entry[];
  private seated?: { setup: Setup; changes: Seated[] };

  /** Nothing is written until `flush`. */
  constructor(
    readonly folder: string,
    public save: Save,
    private readonly journal = new Journal(path.join(folder, JOURNAL)),
    private readonly position = positionIn(folder),
  ) {}

  /** Takes one up again, and says in plain words what had to be given up. */
  static resume(folder: string): { autosave: Autosave; losses: string[] } {
    const position = positionIn(folder);
    const { value, damage } = position.read(readPosition);
    const { reader, reach } = value;
    const { lines } = reach;
    const journal = new Journal(path.join(folder, JOURNAL));
    const old =
      reader.isOld && logIn(linesOf(path.join(folder, OLD_JOURNAL), lines), (item) => reader.recorded(item));
    const log = old ? old.log.flat() : journal.recover(reach, (value) => reader.entry(value));
    const found = old ? old.taken : journal.lines;
    const autosave = new Autosave(folder, reader.save(log, found < lines), journal, position);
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

  /** Each one makes a new set-up, so the log is not searched at every move. */
  get seatChanges(): Seated[] {
    const { setup, log } = this.save.session;
    if (this.seated?.setup !== setup) this.seated = { setup, changes: seatChangesIn(log) };
    return this.seated.changes;
  }

  /** The position carries whichever lines the journal has yet to flush, so only its own flush is waited for. */
  flush(): void {
    const { log } = this.save.session;
    if (log === this.shortLog) return;
    this.journal.write(log);
    const { lines, unflushed } = this.journal;
    this.position.write(JSON.stringify({ ...headDocument(this.save, this.seatChanges), lines, unflushed }));
  }

  /** Turns the folder into one save file. */
  retireTo(file: string): void {
    try {
      writeDurably(file, saveText(this.save), { waitMs: BRIEF_WAIT_MS });
    } catch (error) {
      this.flush();
      throw error;
    }
    // The game is safe, and whatever is left of the folder is neither listed nor kept for long.
    ifPossible(() => removeAutosave(this.folder));
  }
}
