import type { Trouble } from '../shared/contract/saves';
import { systemCause } from './read';

/** Something of the player's that must reach the disk. */
export interface Keepable {
  kind: Trouble['kind'];
  /** Writes it as it now stands, or throws. */
  write(): void;
  /** How it can be exported instead, if it can. */
  rescue(): Rescue | null;
}

export interface Rescue {
  fileName: string;
  writeTo(file: string): void;
}

interface Delays {
  setTimeout(run: () => void, ms: number): unknown;
  clearTimeout(handle: unknown): void;
}

const RETRY_MS = { first: 200, most: 3200 };

/** Writes things, and tries each that fails again on a timer. Quitting asks about any that is still `unwritten`. */
export class Keeper {
  trouble: Trouble | null = null;
  private readonly failed = new Map<Keepable, string>();
  private timer: unknown;
  private waitMs = RETRY_MS.first;

  constructor(
    private readonly timers: Delays,
    private readonly onTrouble: (trouble: Trouble | null) => void,
  ) {}

  /** In the order in which they were last kept. */
  get unwritten(): { thing: Keepable; cause: string }[] {
    return [...this.failed].map(([thing, cause]) => ({ thing, cause }));
  }

  /** Says whether it is now on the disk. */
  keep(thing: Keepable): boolean {
    this.failed.delete(thing);
    this.attempt(thing);
    this.review();
    return !this.failed.has(thing);
  }

  /** For a thing that has been deleted. */
  forget(thing: Keepable): void {
    this.failed.delete(thing);
    this.review();
  }

  retry(): void {
    for (const thing of [...this.failed.keys()]) this.attempt(thing);
    this.review();
  }

  private attempt(thing: Keepable): void {
    try {
      thing.write();
      this.failed.delete(thing);
    } catch (error) {
      this.failed.set(thing, systemCause(error));
    }
  }

  private review(): void {
    const last = this.unwritten.at(-1);
    if (last) {
      this.timer ??= this.timers.setTimeout(() => {
        this.timer = undefined;
        this.waitMs = Math.min(2 * this.waitMs, RETRY_MS.most);
        this.retry();
      }, this.waitMs);
    } else {
      this.timers.clearTimeout(this.timer);
      [this.timer, this.waitMs] = [undefined, RETRY_MS.first];
    }
    if (last?.thing.kind === this.trouble?.kind && last?.cause === this.trouble?.cause) return;
    this.trouble = last ? { kind: last.thing.kind, cause: last.cause } : null;
    this.onTrouble(this.trouble);
  }
}
