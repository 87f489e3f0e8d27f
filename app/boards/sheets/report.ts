import type { Draft } from '../../shared/boards/draft';
import type { Sheet } from './sheet';

/** Picks out the part of the board that a warning is about. */
type Subject = (draft: Draft) => unknown;

/** All that an import has to say, so that every problem is told at once. */
export class Report {
  readonly problems = new Set<string>();
  readonly warnings = new Map<string, Subject | undefined>();
  /** Sheets with a problem that naming their columns may mend. */
  readonly doubted = new Set<Sheet>();

  refuse(place: string, cause: string): undefined {
    this.problems.add(`${place}: ${cause}`);
    return undefined;
  }

  warn(place: string, warning: string, subject?: Subject): void {
    this.warnings.set(`${place}: ${warning}`, subject);
  }
}
