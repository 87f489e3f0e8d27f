// A text as a row of plain words, and the wordings that match it.

import { wordsOf } from '../boards/names';
import { plainDigits, SUM, valueOf } from './amounts';
import { ELISION, gloss, type ReadLanguage } from './gloss';
import { PHRASES, RULE_WORDS } from './wordings';

const SPELLINGS = new Map(
  Object.entries({ gaol: 'jail', prison: 'jail', recieve: 'receive', recieves: 'receives' }),
);
const TOKEN = new RegExp(
  String.raw`${SUM}|${ELISION}|[\p{L}\p{M}]+(?:['’]\p{L}+)?|(?<![\p{L}\d])[-−](?=\p{Sc}?\d)|` +
    String.raw`(?<pause>\.{2,}|[,:;(){}[\]–—]|(?<= )-+|-+(?= ))|(?<stop>[.!。]+)|[?/&%×*+=<>]`,
  'giu',
);

function wordOf({ 0: text, groups = {} }: RegExpExecArray, language: ReadLanguage): string {
  if (groups.stop) return '.';
  if (groups.pause) return ',';
  if (/^\d+(?:st|nd|rd|th|er|re|e|eme|o|a)$/i.test(text)) return 'nth';
  if (groups.digits ?? groups.spelled) return `${(groups.sign ?? groups.unit) ? '£' : ''}${valueOf(groups)}`;
  const symbol = { '/': 'per', '&': 'and', '×': 'x', '−': '-' }[text.length === 1 ? text : ''];
  const word = symbol ?? wordsOf(text)[0] ?? text;
  return (language === 'en' && SPELLINGS.get(word)) || word;
}

export type Token = { word: string; start: number; end: number };

/** In English and lower case, with numbers in digits, money as "£50", "." between sentences and "," between clauses. */
export class Sentence {
  readonly tokens: Token[];
  private readonly text: string;

  constructor(text: string, language: ReadLanguage = 'en') {
    this.text = plainDigits(text).replace(/<br ?\/?>|(?<=two|three|four|five|six) \(\d\)/gi, ' ');
    const matches = [...this.text.matchAll(TOKEN)];
    const words = matches.map((match) => wordOf(match, language));
    this.tokens = gloss(words, language).map(([word, first, last]) => ({
      word,
      start: matches[first].index,
      end: matches[last].index + matches[last][0].length,
    }));
  }

  /** Every word is followed by a space. */
  get line(): string {
    return this.tokens.map(({ word }) => `${word} `).join('');
  }

  /** The tokens in a stretch of the line. */
  between(from: number, to: number): Token[] {
    const before = (at: number): number => this.line.slice(0, at).split(' ').length - 1;
    return this.tokens.slice(before(from), before(to));
  }

  written(tokens: Token[]): string {
    return this.text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
  }
}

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
};

/** A wording as the source of a regular expression, to match the line of a `Sentence`. */
export function sourceOf(wording: string): string {
  const source = wording.replace(/\{(.*?)\}|[[\]()|]|[^\s[\]()|{]+|\s+/g, (part, raw?: string) => {
    if (raw !== undefined || part.trim() === '') return raw ?? '';
    if (/^[[\]()|]$/.test(part)) return part.replace(/[[(]/, '(?:').replace(']', ')?');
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
