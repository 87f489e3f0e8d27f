import { swapped, wordsOf } from '../boards/names';
import { plainDigits, SUM, valueOf } from './amounts';
import { ELISION, gloss, type ReadLanguage } from './gloss';

const SPELLINGS = new Map(
  Object.entries({ gaol: 'jail', prison: 'jail', colect: 'collect', advanse: 'advance', payed: 'paid' }),
);
/** Two swapped letters in one of these make no other word. */
const KEY_WORDS = 'pay pays player players bank jail collect receive receives advance move moves'.split(' ');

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
  if (language !== 'en') return word;
  return SPELLINGS.get(word) ?? KEY_WORDS.find((known) => swapped(word, known)) ?? word;
}

export interface Token {
  word: string;
  start: number;
  end: number;
}

/**
 * Text as a row of plain English words for patterns to match: lower case, numbers in digits, money as "£50",
 * "." between sentences and "," between clauses.
 */
export class Sentence {
  readonly tokens: Token[];
  private readonly text: string;

  constructor(text: string, language: ReadLanguage = 'en') {
    // A program may have written a line break as \n.
    this.text = plainDigits(text).replace(/(?:\\r)?\\n|<br ?\/?>/g, ' ');
    const matches = [...this.text.matchAll(TOKEN)];
    const words = matches.map((match) => wordOf(match, language));
    this.tokens = gloss(words, language).map(([word, first, last]) => ({
      word,
      start: matches[first].index,
      end: matches[last].index + matches[last][0].length,
    }));
    // "Three (3) spaces" gives one number.
    for (let at = 0; at < this.tokens.length; at++) {
      const next = this.tokens.slice(at, at + 4).map(({ word }) => word);
      if (/^(\d+) , \1 ,$/.test(next.join(' '))) this.tokens.splice(at + 1, 3);
    }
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
