import { existsSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { BRIEF_WAIT_MS, partFileOf, writeDurably } from '../files/durable';
import { checkShape } from '../files/json';
import { namesIn, readBytes, UnreadableFile } from '../files/read';
import type { Moment, RecordEntry } from '../flow/session';
import { t } from '../shared/language';
import type { RefusedFile } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES } from '../shared/save-limits';
import { indexSchema } from '../shared/schemas/action';
import { hasWholeRecord, headDocument, saveText, type Save, type SaveHead } from './format';
import { Journal } from './journal';
import { headOf, parseDocument } from './read';

const POSITION = 'position.json';
const LAST_GOOD = 'position.previous.json';
const DAMAGED = 'position.damaged.json';
const JOURNAL = 'record.jsonl';

interface StoredPosition {
  head: SaveHead;
  /** How many of the journal's actions lead up to it. */
  actions: number;
  /** Why this is only the last good copy, if it is. */
  damage?: string;
}

function readPosition(folder: string, name: string): StoredPosition {
  const file = path.join(folder, name);
  const { actions, ...document } = parseDocument(file, readBytes(file, MAX_SAVE_MEGABYTES));
  const head = headOf(file, document, path.basename(folder));
  return { head, actions: checkShape(file, actions, indexSchema, ['actions']) };
}

/** An autosave's position, or failing that its last good copy. It changes nothing on the disk. */
export function readAutosave(folder: string): StoredPosition {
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

/** One game's folder: a position that is replaced, and a record that is added to. */
export class Autosave {
  private readonly journal: Journal;
  private isDamaged = false;
  private retired?: Save;
  /** A position that has been gone back to, and is not yet on the disk. */
  private rewound?: StoredPosition;

  private constructor(
    readonly folder: string,
    public head: SaveHead,
  ) {
    this.journal = new Journal(path.join(folder, JOURNAL));
  }

  /** Starts one for a game that has none. Nothing is written until `flush`. */
  static begin(folder: string, save: Save): Autosave {
    const { record, ...head } = save;
    const autosave = new Autosave(folder, head);
    autosave.journal.add(record);
    if (!hasWholeRecord(save)) autosave.journal.end();
    return autosave;
  }

  /** Takes one up again, and says in plain words what had to be given up. */
  static resume(folder: string): { autosave: Autosave; losses: string[] } {
    const { head, actions, damage } = readAutosave(folder);
    const autosave = new Autosave(folder, head);
    const record = autosave.journal.recover(actions, head.session);
    if (!hasWholeRecord({ ...head, record })) autosave.journal.end();
    autosave.isDamaged = damage !== undefined;
    const losses: string[] = [];
    if (damage)
      losses.push(
        t(
          'The autosave was damaged, so the game has gone back a step to its last good copy. The cause: {damage}.',
          { damage },
        ),
      );
    if (record.length < actions)
      losses.push(
        t('The record of this game was damaged, so its log and replay stop early. The position is safe.'),
      );
    return { autosave, losses };
  }

  note(moment: Moment, entries: RecordEntry[]): void {
    this.head = { ...this.head, ...moment, savedAt: new Date().toISOString() };
    this.journal.add(entries);
  }

  rewind(moment: Moment, actions: number): void {
    const written = this.journal.written;
    this.note(moment, []);
    this.journal.drop(actions);
    if (this.journal.written < written) this.rewound = { head: this.head, actions: this.journal.length };
  }

  /** A position never counts on actions that are not on the disk, so the record grows first, and is cut last. */
  flush(): void {
    const file = path.join(this.folder, POSITION);
    // A damaged position must not take the place of the good copy.
    if (this.isDamaged && existsSync(file)) renameSync(file, path.join(this.folder, DAMAGED));
    this.isDamaged = false;
    const write = ({ head, actions }: StoredPosition): void =>
      writeDurably(file, JSON.stringify({ ...headDocument(head), actions }), {
        lastCopy: path.join(this.folder, LAST_GOOD),
        waitMs: BRIEF_WAIT_MS,
      });
    // Twice, so that the last good copy does not count on what is about to be cut either.
    if (this.rewound) [this.rewound, this.rewound].forEach(write);
    this.rewound = undefined;
    this.journal.flush();
    write({ head: this.head, actions: this.journal.length });
  }

  /** Turns the folder into one save file. */
  retireTo(file: string): void {
    const save = this.whole();
    writeDurably(file, saveText(save));
    this.retired = save;
    // The positions go first: one that outlived its record would be retired again, over the whole game.
    for (const name of [LAST_GOOD, POSITION]) rmSync(path.join(this.folder, name), { force: true });
    rmSync(this.folder, { recursive: true, force: true });
  }

  whole(): Save {
    return this.retired ?? { ...this.head, record: this.journal.read(this.head.session) };
  }
}
