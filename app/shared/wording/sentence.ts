import { oneSlipApart, swapped } from '../boards/names';
import { remembered } from '../boards/remembered';
import { FIGURE, figureValue, plainDigits } from './amounts';

const UNITS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen';
const SMALL = `${UNITS} sixteen seventeen eighteen nineteen`.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** Words long enough that whatever is one slip away from them is a misspelling. */
const LONG_WORDS = (
  'receive receives received collect collects advance advances forward forwards backward backwards player ' +
  'players parking nearest station stations utility utilities spaces squares inherit retained directly ' +
  'everyone opponent proceed penalty'
).split(' ');
/** Short words have real neighbours (fine, find), so only swapped letters are put right. */
const SHORT_WORDS = 'pay pays bank jail move moves back fine fined each house hotel free token puts'.split(
  ' ',
);
const REAL_NEIGHBOURS =
  /^(?:square|space|opponents|prayers?|played|layers?|dearest|neatest|spades|spices|squires|deceive[sd]?|[bm]arking)$/;
const SPELLINGS = new Map(
  Object.entries({ gaol: 'jail', prison: 'jail', jale: 'jail', payed: 'paid', fwd: 'forward' }),
);

const TOKEN = new RegExp(
  String.raw`(?<before>\p{Sc} ?|(?:GBP|gbp) ?|(?<![\p{L}\d])[?ŁЈ拢])?(?<figure>${FIGURE})(?<ordinal>(?:st|nd|rd|th)\b)?` +
    String.raw`(?<after> ?\p{Sc}(?! ?\d))?|\p{Lu}?[\p{Ll}\p{M}]+(?:['’]\p{Ll}+)?|\p{Lu}+(?!\p{Ll})|[\p{L}\p{M}]+|` +
    String.raw`\p{So}|[.!?;:。]|[,()]| [-–—] |[/%]`,
  'gu',
);

interface Token {
  word: string;
  start: number;
  end: number;
}

const spelt = remembered((word): string => {
  if (LONG_WORDS.includes(word) || REAL_NEIGHBOURS.test(word)) return word;
  return (
    SPELLINGS.get(word) ??
    LONG_WORDS.find((known) => oneSlipApart(word, known)) ??
    SHORT_WORDS.find((known) => swapped(word, known)) ??
    word
  );
});

function wordOf({ 0: text, groups = {} }: RegExpExecArray): string {
  const { before, figure, ordinal, after } = groups;
  if (ordinal) return 'nth';
  if (figure) return `${before || after ? '£' : ''}${figureValue(figure) ?? figure.replace(/\D/g, '')}`;
  if (/^[.!?;。]$/.test(text)) return '.';
  if (/^[,():]$|^ /.test(text)) return ',';
  return text === '/' ? 'per' : spelt(text.toLowerCase().replace(/['’]/, ''));
}

/** Joins a token to the one before it where the two make one number: "twenty five", "50 pounds". */
function joined(last: string, word: string, spelled: boolean): string | undefined {
  if (!/^\d+$/.test(last)) return undefined;
  if (/^(?:pounds?|quid|gbp|dollars?|euros?)$/.test(word)) return `£${last}`;
  if (word === 'hundred' || word === 'thousand')
    return String(Number(last) * (word === 'hundred' ? 100 : 1000));
  const round = Number(last) >= 20 && Number(last) % (Number(word) < 10 ? 10 : 100) === 0;
  return spelled && round ? String(Number(last) + Number(word)) : undefined;
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const written = wordOf(match);
    const value = TENS.includes(written) ? TENS.indexOf(written) * 10 + 20 : SMALL.indexOf(written);
    const token = {
      word: value < 0 ? written : String(value),
      start: match.index,
      end: match.index + match[0].length,
    };
    if (value >= 0 && tokens.at(-1)?.word === 'and' && /^\d+00$/.test(tokens.at(-2)?.word ?? ''))
      tokens.pop();
    if (/^(?:hundred|thousand)$/.test(written) && tokens.at(-1)?.word === 'a')
      tokens[tokens.length - 1].word = '1';
    const last = tokens.at(-1);
    const whole = last && joined(last.word, token.word, value >= 0);
    if (whole) Object.assign(last, { word: whole, end: token.end });
    else if (written === 'goto')
      tokens.push({ ...token, word: 'go' }, { ...token, word: 'to', start: token.end });
    else tokens.push(token);
  }
  return tokens;
}

export interface Found {
  /** The first token of the match, and the one after its last. */
  from: number;
  to: number;
  groups: (string | undefined)[];
}

const compiled = new Map<string, RegExp>();

/**
 * Text as a row of plain words for patterns to match: lower case, common misspellings put right, numbers in
 * digits, money as "£50", "." between sentences and "," between clauses.
 */
export class Sentence {
  private readonly text: string;
  private readonly tokens: Token[];

  constructor(text: string) {
    this.text = plainDigits(text);
    this.tokens = tokensOf(this.text);
  }

  get length(): number {
    return this.tokens.length;
  }

  word(at: number): string {
    return this.tokens[at]?.word ?? '.';
  }

  /** The tokens as they were written. */
  written(from: number, to: number): string {
    return from < to ? this.text.slice(this.tokens[from].start, this.tokens[to - 1].end) : '';
  }

  /** Every match of a pattern of whole words. */
  findAll(pattern: string): Found[] {
    const regex = compiled.get(pattern) ?? new RegExp(`(?<= )(?:${pattern})(?= )`, 'g');
    compiled.set(pattern, regex);
    const line = ` ${this.tokens.map(({ word }) => word).join(' ')} `;
    return [...line.matchAll(regex)].map((match) => {
      const from = line.slice(0, match.index).split(' ').length - 2;
      return { from, to: from + match[0].split(' ').length, groups: match.slice(1) };
    });
  }

  find(pattern: string): Found | undefined {
    return this.findAll(pattern)[0];
  }

  has(pattern: string): boolean {
    return this.find(pattern) !== undefined;
  }

  /** Hides words that have been dealt with from later patterns. */
  strike({ from, to }: Pick<Found, 'from' | 'to'>): void {
    for (const token of this.tokens.slice(from, to)) token.word = '_';
  }

  strikeAll(pattern: string): void {
    for (const found of this.findAll(pattern)) this.strike(found);
  }
}
