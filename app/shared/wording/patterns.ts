import { PHRASES, RULE_WORDS } from './wordings';

const FIGURE = String.raw`\d[\d.]*`;
/** What the notation of wordings.ts stands for, besides its PHRASES. */
const BUILT_IN: Record<string, string> = {
  SUM: `(?:m )?£?(${FIGURE}) `,
  COUNT: String.raw`(\d+) `,
  WAGE: String.raw`(?:m )?£?(\d+) `,
  NUMBER: `£?(?:${FIGURE}|NaN) `,
  PLACE: String.raw`(?:the )?((?:@\S* |(?:[^ .,?_~]+ ){1,6}?))`,
  DECK: String.raw`(@deck |(?:[^ .,?_~]+ ){1,3}?)`,
  START: '(?<=^|[.,?] )',
  END: '(?=[.,?_~]|$)',
  '*': '(?:[^ .,?_~]+ )*?',
  '**': String.raw`(?:\S+ )*?`,
  '[?]': String.raw`\? `,
  '^': '',
  '.': String.raw`\. `,
  '+': String.raw`\+ `,
  '[': '(?:',
  ']': ')?',
  '(': '(?:',
  ')': ')',
  '|': '|',
};

/** A wording as the source of a regular expression, to match the line of a `Sentence`. */
export function sourceOf(wording: string): string {
  return wording.replace(/\{(.*?)\}|\[\?\]|[[\]()|]|[^\s[\]()|{]+|\s+/g, (part, raw?: string) => {
    if (raw !== undefined || part.trim() === '') return raw ?? '';
    if (part === '…') return `(?:(?!${sourceOf(RULE_WORDS)})[a-z]+ ){1,7}`;
    if (Object.hasOwn(PHRASES, part)) return `(?:${sourceOf(PHRASES[part as keyof typeof PHRASES])})`;
    return Object.hasOwn(BUILT_IN, part) ? BUILT_IN[part] : `${part} `;
  });
}

export interface Pattern<Reader> {
  reader: Reader;
  wording: string;
  regex: RegExp;
}

/** A table's wordings, each between those that must come `before` and `after` it. */
export function compiled<Reader>(
  table: [Reader, ...string[]][],
  before: string,
  after: string,
): Pattern<Reader>[] {
  return table.flatMap(([reader, ...wordings]) =>
    wordings.map((wording) => {
      const opening = wording.startsWith('^') ? '{(?<=[a-z] )}' : before;
      return { reader, wording, regex: new RegExp(sourceOf(opening + wording + after), 'd') };
    }),
  );
}
