import { IN_ENGLISH } from '../language/language';

/** Something wrong with one part of a value. The path leads to it as in the value's JSON. */
export interface Problem {
  path: (string | number)[];
  message: string;
}

export const MAX_PROBLEMS = 20;
const MAX_QUOTED_LENGTH = 200;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whatever a caller gave, briefly. */
export function quoted(value: unknown): string {
  let text: string;
  try {
    const isPlain = value instanceof Error || typeof value === 'number';
    text = isPlain ? String(value) : (JSON.stringify(value) ?? typeof value);
  } catch {
    text = 'something that is not plain data';
  }
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

/** The first few, so that a huge and hopeless value is refused quickly. */
export function firstProblems(problems: Iterable<Problem>): Problem[] {
  const first: Problem[] = [];
  for (const problem of problems) if (first.push(problem) === MAX_PROBLEMS) break;
  return first;
}

/** A path as it would be written in code: `players[0].deeds["Rey Lane"]`. */
export function describePath(path: readonly PropertyKey[], { t } = IN_ENGLISH): string {
  const parts = path.map((part) => {
    if (typeof part === 'number') return `[${part}]`;
    return /^[A-Za-z_]\w*$/.test(String(part)) ? `.${String(part)}` : `[${JSON.stringify(String(part))}]`;
  });
  return parts.join('').replace(/^\./, '') || t('the top level', {}, 'of a JSON file');
}

/** Each is a `RangeError`, which is what callers catch for a wrong number of players. */
abstract class InvalidInput extends RangeError {
  static subject: string;

  constructor(readonly problems: Problem[]) {
    const causes = problems.map(({ path, message }) => `${describePath(path)}: ${message}`);
    super(`Invalid ${new.target.subject}: ${causes.join('; ')}`);
  }
}

export class ArgumentError extends InvalidInput {
  static override subject = 'argument';
  override name = 'ArgumentError';
}

export class BoardError extends InvalidInput {
  static override subject = 'board';
  override name = 'BoardError';
}

export class RulesError extends InvalidInput {
  static override subject = 'rules';
  override name = 'RulesError';
}

export class GameError extends InvalidInput {
  static override subject = 'game';
  override name = 'GameError';
}
