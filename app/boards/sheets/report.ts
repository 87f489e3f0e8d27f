import type { Draft } from '../../shared/boards/draft';

/** Picks out the part of the board that a warning is about. */
type Subject = (draft: Draft) => unknown;

/** A file, a sheet, a cell or a path in JSON, of which something may be reported. */
export interface Place {
  name: string;
  refuse(cause: string): undefined;
  warn(warning: string, subject?: Subject): void;
}

/** All that an import has to say, so that every problem is told at once. */
export class Report {
  readonly problems = new Set<string>();
  readonly warnings = new Map<string, Subject | undefined>();

  at(name: string): Place {
    return {
      name,
      refuse: (cause) => void this.problems.add(`${name}: ${cause}`),
      warn: (warning, subject) => void this.warnings.set(`${name}: ${warning}`, subject),
    };
  }
}
