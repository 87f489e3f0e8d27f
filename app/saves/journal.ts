import { appendFileSync, copyFileSync, fsyncSync, mkdirSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { LONG_WAIT_MS, withFile } from '../files/durable';
import { readBytes, UnreadableFile } from '../files/read';
import { t } from '../shared/language';
import { commonLength, type Entry } from '../shared/log';
import { MAX_SAVE_MEGABYTES } from '../shared/save-limits';

/** Up to `count` of a file's whole lines. One that is missing has none. */
export function linesOf(file: string, count: number, waitMs?: number): string[] {
  try {
    return readBytes(file, MAX_SAVE_MEGABYTES, waitMs).toString().split('\n').slice(0, -1).slice(0, count);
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
export class Journal {
  lines = 0;
  private log: Entry[] = [];
  /** Anything in the file beyond this was never shown, and is written over. */
  private bytes = 0;
  private isDamaged = false;

  constructor(private readonly file: string) {}

  /** Takes up the log that the first `count` lines give, or as many of them as are sound. */
  recover(count: number, entryOf: (value: unknown) => Entry): Entry[] {
    const lines = linesOf(this.file, count, LONG_WAIT_MS);
    ({ log: this.log, taken: this.lines } = logIn(lines, entryOf));
    this.isDamaged = this.lines < count;
    this.bytes = lines.slice(0, this.lines).reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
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
    if (size < this.bytes) [this.log, this.lines, this.bytes] = [[], 0, 0];
    if (log === this.log) return;
    if (size > this.bytes) truncateSync(this.file, this.bytes);
    const common = commonLength(this.log, log);
    const lines = [...(common < this.log.length ? [common] : []), ...log.slice(common)];
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    withFile(this.file, 'a', (descriptor) => {
      appendFileSync(descriptor, text);
      fsyncSync(descriptor);
    });
    this.log = log;
    this.lines += lines.length;
    this.bytes += Buffer.byteLength(text);
  }
}
