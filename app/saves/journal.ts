import { appendFileSync, fsyncSync, mkdirSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { LONG_WAIT_MS, withFile } from '../files/durable';
import { readBytes, UnreadableFile } from '../files/read';
import type { RecordEntry, Session } from '../flow/session';
import { MEGABYTE } from '../shared/file-size';
import { t } from '../shared/language';
import { MAX_RECORD_MEGABYTES, MAX_SAVE_MEGABYTES } from '../shared/save-limits';
import { entryOf } from './read';

const MAX_BYTES = MAX_RECORD_MEGABYTES * MEGABYTE;

/** A game's record as a file that is only ever added to, an action to a line. */
export class Journal {
  /** How many actions it should hold, written or not. */
  length = 0;
  /** Anything in the file beyond this was never shown, and is written over. */
  private writtenBytes = 0;
  private unwritten: string[] = [];
  private unwrittenBytes = 0;
  /** Set once an action has been left out, since nothing after a gap could be replayed. */
  private ended = false;
  /** The bytes of each action added since it was opened: 0 for one that was left out. */
  private readonly added: number[] = [];

  constructor(private readonly file: string) {}

  get written(): number {
    return this.length - this.unwritten.length;
  }

  private get isFull(): boolean {
    return this.writtenBytes + this.unwrittenBytes >= MAX_BYTES;
  }

  /**
   * Takes up the first `length` actions of the file, or as many of them as are sound.
   * It goes on counting those that are missing, so that a file which is put back is whole again.
   */
  recover(length: number, session: Session): RecordEntry[] {
    const lines = this.linesOnDisk(LONG_WAIT_MS).slice(0, length);
    const record = this.parse(lines, session);
    this.length = length;
    if (record.length < length) this.end();
    this.writtenBytes = lines
      .slice(0, record.length)
      .reduce((sum, line) => sum + Buffer.byteLength(line) + 1, 0);
    return record;
  }

  end(): void {
    this.ended = true;
  }

  add(entries: RecordEntry[]): void {
    for (const entry of entries) {
      if (this.isFull) this.end();
      const line = JSON.stringify(entry);
      const bytes = this.ended ? 0 : Buffer.byteLength(line) + 1;
      this.added.push(bytes);
      if (this.ended) continue;
      this.unwritten.push(line);
      this.unwrittenBytes += bytes;
      this.length++;
    }
  }

  /** Forgets the last actions added. Those on the disk stay there until they are written over. */
  drop(count: number): void {
    for (const bytes of this.added.splice(-count).reverse()) {
      if (bytes === 0) continue;
      if (this.unwritten.pop() === undefined) this.writtenBytes -= bytes;
      else this.unwrittenBytes -= bytes;
      this.length--;
    }
  }

  /** Writes what has been added. If that fails, it is kept for the next try. */
  flush(): void {
    if (this.unwritten.length === 0) return;
    mkdirSync(path.dirname(this.file), { recursive: true });
    const stats = statSync(this.file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error(t('a folder is in the way'));
    const size = stats?.size ?? 0;
    // Something else has cut or taken the file. What is new waits, in case it is put back.
    if (size < this.writtenBytes) return;
    if (size > this.writtenBytes) truncateSync(this.file, this.writtenBytes);
    withFile(this.file, 'a', (descriptor) => {
      appendFileSync(descriptor, `${this.unwritten.join('\n')}\n`);
      fsyncSync(descriptor);
    });
    this.writtenBytes += this.unwrittenBytes;
    this.unwritten = [];
    this.unwrittenBytes = 0;
  }

  read(session: Session): RecordEntry[] {
    const { written } = this;
    const lines = written > 0 ? this.linesOnDisk().slice(0, written) : [];
    return this.parse(lines.length === written ? lines.concat(this.unwritten) : lines, session);
  }

  private linesOnDisk(waitMs?: number): string[] {
    try {
      return readBytes(this.file, MAX_SAVE_MEGABYTES, waitMs).toString().split('\n').slice(0, -1);
    } catch (error) {
      if (!(error instanceof UnreadableFile)) return [];
      throw new UnreadableFile(this.file, [
        t('the record of this game cannot be read just now ({cause}). Nothing has been changed: try again', {
          cause: error.problems[0],
        }),
      ]);
    }
  }

  private parse(lines: string[], session: Session): RecordEntry[] {
    const record: RecordEntry[] = [];
    let events = 0;
    try {
      for (const line of lines) {
        // `trim` also takes off a byte-order mark.
        const entry = entryOf(this.file, JSON.parse(line.trim()), record.length, session);
        events += entry.events.length;
        if (events > session.eventCount) break;
        record.push(entry);
      }
    } catch {
      // The record ends at the damage.
    }
    return record;
  }
}
