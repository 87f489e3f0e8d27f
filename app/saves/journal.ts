import { appendFileSync, fsyncSync, mkdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { withFile } from '../files/durable';
import type { RecordEntry, Session } from '../flow/session';
import { MEGABYTE } from '../shared/file-size';
import { MAX_RECORD_MEGABYTES } from '../shared/save-limits';
import { entryOf } from './read';

const MAX_BYTES = MAX_RECORD_MEGABYTES * MEGABYTE;

/** A game's record as a file that is only ever added to, an action to a line. */
export class Journal {
  /** How many actions it holds, written or not. */
  length = 0;
  /** Anything in the file beyond this was never shown, and is written over. */
  private writtenBytes = 0;
  private unwritten: string[] = [];
  private unwrittenBytes = 0;
  /** Set once an action has been left out, since nothing after a gap could be replayed. */
  private ended = false;

  constructor(private readonly file: string) {}

  private get isFull(): boolean {
    return this.writtenBytes + this.unwrittenBytes >= MAX_BYTES;
  }

  /** Takes up the first `length` actions of the file, or as many of them as are sound. */
  recover(length: number, session: Session): RecordEntry[] {
    const lines = this.linesOnDisk().slice(0, length);
    const record = this.parse(lines, session);
    this.length = record.length;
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
      if (this.ended || this.isFull) return;
      const line = JSON.stringify(entry);
      this.unwritten.push(line);
      this.unwrittenBytes += Buffer.byteLength(line) + 1;
      this.length++;
    }
  }

  /** Writes what has been added. If that fails, it is kept for the next try. */
  flush(): void {
    if (this.unwritten.length === 0) return;
    mkdirSync(path.dirname(this.file), { recursive: true });
    const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
    if (size > this.writtenBytes) truncateSync(this.file, this.writtenBytes);
    if (size < this.writtenBytes) {
      // Something else has cut or removed the file.
      this.end();
    } else {
      withFile(this.file, 'a', (descriptor) => {
        appendFileSync(descriptor, `${this.unwritten.join('\n')}\n`);
        fsyncSync(descriptor);
      });
      this.writtenBytes += this.unwrittenBytes;
    }
    this.unwritten = [];
    this.unwrittenBytes = 0;
  }

  read(session: Session): RecordEntry[] {
    const written = this.length - this.unwritten.length;
    const lines = this.linesOnDisk().slice(0, written);
    return this.parse(lines.length === written ? lines.concat(this.unwritten) : lines, session);
  }

  private linesOnDisk(): string[] {
    try {
      if (statSync(this.file).size > 2 * MAX_BYTES) return [];
      return readFileSync(this.file, 'utf8').split('\n').slice(0, -1);
    } catch {
      return [];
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
