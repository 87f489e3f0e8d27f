import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { describePath as describePathIn } from '@property-tycoon/engine/rules';
import { problemsIn } from '@property-tycoon/engine/schemas';
import type * as z from 'zod';
import { spoken, t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { readBytes } from './read';

export function describePath(path: PropertyKey[]): string {
  return describePathIn(path, spoken());
}

/** Refuses a file for what stands at a place in its JSON. */
export function refusalAt(file: string, path: PropertyKey[], cause?: string): RefusedFile {
  return new RefusedFile(file, [`${describePath(path)}: ${cause}`]);
}

export function checkShape<Schema extends z.ZodType>(
  file: string,
  value: unknown,
  schema: Schema,
  within: PropertyKey[] = [],
): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const problems = problemsIn(result.error, spoken(), within);
  throw new RefusedFile(
    file,
    problems.map(({ path, message }) => `${describePath(path)}: ${message}`),
  );
}

/** Bytes are UTF-8, unless they start with the mark of UTF-16. */
export function parseJson(file: string, source: Buffer | string): unknown {
  const text = typeof source === 'string' ? source : legacyHookDecode(source);
  if (text.trim() === '') throw new RefusedFile(file, [t('the file is empty')]);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const line = position && text.slice(0, Number(position)).split('\n').length;
    // The parser may quote several lines of the file, and a problem must keep to one.
    const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/, '').replace(/\s+/g, ' ');
    throw new RefusedFile(file, [
      line
        ? t('not valid JSON at line {line}: {cause}', { line, cause })
        : t('not valid JSON: {cause}', { cause }),
    ]);
  }
}

export function readJson(file: string, maxMegabytes: number): unknown {
  return parseJson(file, readBytes(file, maxMegabytes));
}
