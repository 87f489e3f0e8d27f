import type { Sheet } from './sheet';

/** All that an import has to say, so that every problem is told at once. */
export class Report {
  readonly problems = new Set<string>();
  readonly warnings = new Set<string>();
  /** Sheets with a problem that naming their columns may mend. */
  readonly doubted = new Set<Sheet>();

  refuse(place: string, cause: string): undefined {
    this.problems.add(`${place}: ${cause}`);
    return undefined;
  }

  warn(place: string, warning: string): void {
    this.warnings.add(`${place}: ${warning}`);
  }
}
