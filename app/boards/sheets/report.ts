/** All that an import has to say, so that every problem is told at once. */
export class Report {
  readonly problems = new Set<string>();
  readonly warnings = new Set<string>();

  refuse(place: string, cause: string): undefined {
    this.problems.add(`${place}: ${cause}`);
    return undefined;
  }

  warn(place: string, warning: string): void {
    this.warnings.add(`${place}: ${warning}`);
  }
}
