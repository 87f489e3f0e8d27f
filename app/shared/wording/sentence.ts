import { swapped } from '../boards/names';
import { plainDigits, SUM, valueOf } from './amounts';

const SPELLINGS = new Map(
  Object.entries({ gaol: 'jail', prison: 'jail', colect: 'collect', advanse: 'advance', payed: 'paid' }),
);
/** Two swapped letters in one of these make no other word. */
const KEY_WORDS = 'pay pays player players bank jail collect receive receives advance move moves'.split(' ');

const TOKEN = new RegExp(
  String.raw`${SUM}|[\p{L}\p{M}]+(?:['’]\p{L}+)?|(?<![\p{L}\d])[-−](?=\p{Sc}?\d)|(?<stop>[.!;。…]+)|` +
    String.raw`(?<pause>[,:(){}[\]–—]|(?<= )-+|-+(?= ))|[?/&%×*+=<>]`,
  'giu',
);

function wordOf({ 0: text, groups = {} }: RegExpExecArray): string {
  if (groups.stop) return '.';
  if (groups.pause) return ',';
  if (/^\d+(?:st|nd|rd|th)$/i.test(text)) return 'nth';
  if (groups.digits ?? groups.spelled) return `${(groups.sign ?? groups.unit) ? '£' : ''}${valueOf(groups)}`;
  const word = text.toLowerCase().replace(/['’]/, '');
  const symbol = { '/': 'per', '&': 'and', '×': 'x', '−': '-' }[word.length === 1 ? word : ''];
  return symbol ?? SPELLINGS.get(word) ?? KEY_WORDS.find((known) => swapped(word, known)) ?? word;
}

export interface Token {
  word: string;
  start: number;
  end: number;
}

/**
 * Text as a row of plain words for patterns to match: lower case, numbers in digits, money as "£50",
 * "." between sentences and "," between clauses.
 */
export class Sentence {
  readonly tokens: Token[];
  private readonly text: string;

  constructor(text: string) {
    this.text = plainDigits(text);
    this.tokens = [...this.text.matchAll(TOKEN)].map((match) => ({
      word: wordOf(match),
      start: match.index,
      end: match.index + match[0].length,
    }));
    // "Three (3) spaces" gives one number.
    for (let at = 0; at < this.tokens.length; at++) {
      const words = this.tokens.slice(at, at + 4).map(({ word }) => word);
      if (/^(\d+) , \1 ,$/.test(words.join(' '))) this.tokens.splice(at + 1, 3);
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
