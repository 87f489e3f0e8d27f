import type * as z from 'zod';
import type { Language } from '../language/language';
import { firstProblems, type Problem } from '../model/problems';

function* problemsOf(
  issues: z.core.$ZodIssue[],
  within: PropertyKey[],
  language: Language,
): Generator<Problem> {
  const { t } = language;
  for (const issue of issues) {
    const path = [...within, ...issue.path] as Problem['path'];
    // Of several allowed forms, the one that the value nearly fits has the useful complaint.
    const near = (issue.code === 'invalid_union' ? issue.errors : []).filter((form) =>
      form.some((inner) => inner.path.length > 0 || inner.code === 'unrecognized_keys'),
    );
    if (near.length === 1) yield* problemsOf(near[0], path, language);
    else if (issue.code === 'unrecognized_keys')
      for (const key of issue.keys) yield { path: [...path, key], message: t('unknown key') };
    else
      yield {
        path,
        message: issue.input === undefined ? t('missing', {}, 'a value in a file') : issue.message,
      };
  }
}

/** The first problems of a parse, which must have had `reportInput`. */
export function problemsIn(error: z.ZodError, language: Language, within: PropertyKey[] = []): Problem[] {
  return firstProblems(problemsOf(error.issues, within, language));
}
