import { appendFileSync, copyFileSync, fsyncSync, mkdirSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { flushBehind, LONG_WAIT_MS, withFile } from '../files/durable';
import { readBytes, UnreadableFile } from '../files/read';
import { t } from '../shared/language';
import { commonLength, type Entry } from '../shared/log';
import { MAX_SAVE_MEGABYTES } from '../shared/save-limits';

/** More lines than this are flushed at once, so that the position stays small. */
export const MAX_UNFLUSHED = 1000;

/** How many of the journal's lines lead up to a position, and a copy of the last of them, which may not be on the disk. */
export interface Reach {
  lines: number;
  unflushed: string[];
}

/** Up to `count` of a file's whole lines. One that is missing has none. */
export function linesOf(file: string, count: number): string[] {
  try {
    return readBytes(file, MAX_SAVE_MEGABYTES, LONG_WAIT_MS)
      .toString()
      .split('\n')
      .slice(0, -1)
      .slice(0, count);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) return [];
    throw new UnreadableFile(file, [
      t('the record of this game cannot be read just now ({cause}). Nothing has been changed: try again', {
        cause: error.problems[0],
      }),
    ]);
  }
}

/** Reads up to the first line that is damaged, or that `read` refuses. A line that is a number cuts the log to that length. */
export function logIn<Read>(lines: string[], read: (value: unknown) => Read): { log: Read[]; taken: number } {
  const log: Read[] = [];
  let taken = 0;
  try {
    for (; taken < lines.length; taken++) {
      // `trim` also takes off a byte-order mark.
      const value: unknown = JSON.parse(lines[taken].trim());
      if (typeof value === 'number') log.splice(value);
      else log.push(read(value));
    }
  } catch {
    // The log ends at the damage.
  }
  return { log, taken };
}

/** A game's log as a file that is only ever added to, so that any earlier position still finds its log there. */
export class Journal implements Reach {
  lines = 0;
  unflushed: string[] = [];
  /** Lines that were recovered from the position, and are still to be put back in the file. */
  private owed: string[] = [];
  private log: Entry[] = [];
  /** Anything in the file beyond this was never shown, and is written over. */
  private bytes = 0;
  private isDamaged = false;

  constructor(private readonly file: string) {}

  /** Takes up the log that a position counts on, or as much of it as is sound. */
  recover(reach: Reach, entryOf: (value: unknown) => Entry): Entry[] {
    const inFile = reach.lines - reach.unflushed.length;
    const found = linesOf(this.file, inFile);
    const lines = found.length === inFile ? [...found, ...reach.unflushed] : found;
    ({ log: this.log, taken: this.lines } = logIn(lines, entryOf));
    this.isDamaged = this.lines < reach.lines;
    const flushed = Math.min(this.lines, inFile);
    this.bytes = lines.slice(0, flushed).reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
    this.owed = lines.slice(flushed, this.lines);
    return this.log;
  }

  /** Brings the file up to date with `log`. If that fails, the next try makes up for it. */
  write(log: Entry[]): void {
    mkdirSync(path.dirname(this.file), { recursive: true });
    const stats = statSync(this.file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error(t('a folder is in the way'));
    const size = stats?.size ?? 0;
    if (this.isDamaged && size > 0) copyFileSync(this.file, `${this.file}.damaged`);
    this.isDamaged = false;
    // Something else has cut or taken the file, so it is written afresh.
    if (size < this.bytes) [this.log, this.lines, this.bytes, this.unflushed, this.owed] = [[], 0, 0, [], []];
    if (log === this.log && this.owed.length === 0) return;
    if (size > this.bytes) truncateSync(this.file, this.bytes);
    const common = commonLength(this.log, log);
    const fresh = [...(common < this.log.length ? [common] : []), ...log.slice(common)];
    this.append([...this.owed, ...fresh.map((line) => JSON.stringify(line))]);
    [this.log, this.owed] = [log, []];
    this.lines += fresh.length;
  }

  private append(lines: string[]): void {
    const text = lines.map((line) => `${line}\n`).join('');
    const count = this.unflushed.length + lines.length;
    withFile(this.file, 'a', (descriptor) => {
      appendFileSync(descriptor, text);
      if (count > MAX_UNFLUSHED) fsyncSync(descriptor);
    });
    this.bytes += Buffer.byteLength(text);
    if (count > MAX_UNFLUSHED) return void (this.unflushed = []);
    const { unflushed } = this;
    unflushed.push(...lines);
    flushBehind(this.file, 'r+', () => unflushed.splice(0, count));
  }
}
