import { PHRASES, RULE_WORDS } from './wordings';

const FIGURE = String.raw`\d[\d.]*`;
/** What the notation of wordings.ts stands for, besides its PHRASES. */
const BUILT_IN: Record<string, string> = {
  SUM: `(?:m )?£?(?<amount>${FIGURE}) `,
  PER_HOUSE: `(?:m )?£?(?<house>${FIGURE}) `,
  PER_HOTEL: `(?:m )?£?(?<hotel>${FIGURE}) `,
  COUNT: String.raw`(?:(?<count>\d+) |a (?=square|space|step|turn|go ))`,
  WAGE: String.raw`(?:m )?£?(?<wage>\d+) `,
  NUMBER: `£?(?:${FIGURE}|NaN) `,
  PLACE: String.raw`(?:the )?(?<place>@\S* |(?:[^ .,?_~]+ ){1,6}?)`,
  DECK: String.raw`(?<deck>@deck |(?:[^ .,?_~]+ ){1,3}?)`,
  START: '(?<=^|[.,?] )',
  END: '(?=[.,?_~]|$)',
  '*': '(?:[^ .,?_~]+ )*?',
  '**': String.raw`(?:\S+ )*?`,
  '[': '(?:',
  ']': ')?',
  '(': '(?:',
  ')': ')',
  '|': '|',
};

/** A wording as the source of a regular expression, to match the line of a `Sentence`. */
export function sourceOf(wording: string): string {
  const source = wording.replace(/\{(.*?)\}|[[\]()|]|[^\s[\]()|{]+|\s+/g, (part, raw?: string) => {
    if (raw !== undefined || part.trim() === '') return raw ?? '';
    if (part === '…') return `(?:(?!${sourceOf(RULE_WORDS)})[a-z]+ ){1,7}`;
    if (part === 'WORD') return `(?:(?!${sourceOf(RULE_WORDS)})[a-z]+ )`;
    if (Object.hasOwn(PHRASES, part)) return `(?:${sourceOf(PHRASES[part as keyof typeof PHRASES])})`;
    return Object.hasOwn(BUILT_IN, part) ? BUILT_IN[part] : `${part.replace(/^[.+?]$/, '\\$&')} `;
  });
  // A blank may stand in several choices, and no two groups may share a name.
  return source.replace(/\(\?<([a-z]+)\d*>/g, (_, blank, at) => `(?<${blank}${at}>`);
}

export type Patterns = [meaning: string, RegExp][];

/** A table's wordings, each between those that must come `before` and `after` it. */
export const compiled = (table: Record<string, string[]>, before: string, after: string): Patterns =>
  Object.entries(table).flatMap(([meaning, wordings]): Patterns =>
    wordings.map((wording) => [meaning, new RegExp(sourceOf(before + wording + after), 'd')]),
  );
