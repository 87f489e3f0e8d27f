/** All that an import has to say, so that every problem is told at once. */
export class Report {
  readonly problems = new Set<string>();
  readonly warnings = new Set<string>();

  refuse(place: string, cause: string): undefined {
    this.problems.add(`${place}: ${cause}`);
    return undefined;
  }

  warn(place: string, oddity: string): void {
    this.warnings.add(`${place}: ${oddity}`);
  }
}

const LONGEST_QUOTE = 70;

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
