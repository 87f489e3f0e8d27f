import type { Push } from '../../shared/contract/messages';
import type { Trouble } from '../../shared/contract/saves';

/** Warnings for the player, held back while there is no page to show them. */
export class Notices {
  private waiting: Set<string> | null = new Set();
  private trouble: Trouble | null = null;

  constructor(private readonly push: Push) {}

  readonly warn = (message: string): void => {
    if (this.waiting) this.waiting.add(message);
    else this.push('app:warning', message);
  };

  readonly onTrouble = (trouble: Trouble | null): void => {
    this.trouble = trouble;
    this.push('saves:trouble', trouble);
  };

  hold(): void {
    this.waiting ??= new Set();
  }

  release(): void {
    const waiting = this.waiting ?? [];
    this.waiting = null;
    for (const message of waiting) this.warn(message);
    this.onTrouble(this.trouble);
  }
}
