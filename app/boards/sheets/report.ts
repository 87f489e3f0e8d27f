import type { Draft } from '../../shared/boards/draft';
import type { Answers, Question } from '../../shared/contract/boards';

/** Picks out the part of the board that a warning is about. */
type Subject = (draft: Draft) => unknown;

/** A file, a sheet, a cell or a path in JSON, of which something may be reported. */
export interface Place {
  name: string;
  refuse(cause: string): undefined;
  warn(warning: string, subject?: Subject): void;
  /** The author's answer. Until there is one, the question is a problem. */
  ask(cause: string, form: Omit<Question, 'problem'>): string | undefined;
}

/** All that an import has to say, so that every problem is told at once. */
export class Report {
  readonly problems = new Map<string, Question | undefined>();
  readonly warnings = new Map<string, Subject | undefined>();

  constructor(private readonly answers: Answers) {}

  at(name: string): Place {
    return {
      name,
      refuse: (cause) => void this.problems.set(`${name}: ${cause}`, undefined),
      warn: (warning, subject) => void this.warnings.set(`${name}: ${warning}`, subject),
      ask: (cause, form) => {
        const problem = `${name}: ${cause}`;
        const answer = this.answers[problem];
        if (answer && (!form.choices || Object.hasOwn(form.choices, answer))) return answer;
        return void this.problems.set(problem, { problem, ...form });
      },
    };
  }
}
