import { existsSync, renameSync, rmSync } from 'node:fs';
import type { RefusedFile } from '../shared/refused-file';
import { BRIEF_WAIT_MS, partFileOf, writeDurably } from './durable';
import { UnreadableFile } from './read';

/** `STEM.json`, which is replaced often, at one flush each time, and has a last good copy to fall back on. */
export class GuardedFile {
  readonly file: string;
  readonly lastGood: string;
  readonly damaged: string;
  readonly part: string;
  /** What the next write must put right first. */
  private found: 'sound' | 'damaged' | 'unrenamed' = 'sound';

  constructor(stem: string) {
    this.file = `${stem}.json`;
    this.lastGood = `${stem}.previous.json`;
    this.damaged = `${stem}.damaged.json`;
    this.part = partFileOf(this.file);
  }

  get exists(): boolean {
    return existsSync(this.file) || existsSync(this.lastGood);
  }

  /** The newest copy that `parse` takes, with the `damage` if that is only the last good one. It changes nothing on the disk. */
  read<Value>(parse: (file: string) => Value): { value: Value; damage?: string } {
    const hasPart = existsSync(this.part);
    try {
      if (hasPart) {
        // The renames are not waited for, so a power cut may undo them.
        const value = parse(this.part);
        this.found = 'unrenamed';
        return { value };
      }
    } catch {
      // Half written, so never shown.
    }
    try {
      const value = parse(this.file);
      this.found = 'sound';
      return { value };
    } catch (error) {
      this.found = 'damaged';
      if (error instanceof UnreadableFile) throw error;
      const wasInterrupted = hasPart && !existsSync(this.file);
      const damage = wasInterrupted ? undefined : (error as RefusedFile).problems[0];
      try {
        return { value: parse(this.lastGood), damage };
      } catch (second) {
        throw second instanceof UnreadableFile ? second : error;
      }
    }
  }

  write(text: string): void {
    // A damaged file must not take the place of the good copy, nor the newest copy be written over.
    if (this.found !== 'sound' && existsSync(this.file))
      renameSync(this.file, this.found === 'damaged' ? this.damaged : this.lastGood);
    if (this.found === 'unrenamed' && existsSync(this.part)) renameSync(this.part, this.file);
    this.found = 'sound';
    writeDurably(this.file, text, { lastCopy: this.lastGood, waitMs: BRIEF_WAIT_MS });
  }

  /** The oldest goes first, so that a kill never brings it back. */
  remove(): void {
    for (const file of [this.lastGood, this.file, this.part]) rmSync(file, { recursive: true, force: true });
  }
}
