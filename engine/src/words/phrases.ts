import { currentLocale } from '../language/messages';
import { signOf, type Currency } from '../model/board';

const formats = new Map<string, unknown>();

/** `Intl`'s formatters are slow to make, so each is kept. */
function kept<Format>(kind: string, make: (locale: string) => Format): Format {
  const key = `${currentLocale()} ${kind}`;
  if (!formats.has(key)) formats.set(key, make(currentLocale()));
  return formats.get(key) as Format;
}

function numbers(style: 'decimal' | 'percent', places: number): Intl.NumberFormat {
  const options = { style, minimumFractionDigits: places, maximumFractionDigits: places };
  return kept(`${style} ${places}`, (locale) => new Intl.NumberFormat(locale, options));
}

/** "1,500", or with places "2.50". */
export function inFigures(count: number, places = 0): string {
  return numbers('decimal', places).format(count);
}

/** Every sum is written here: "£1,500", "−£20", "CHF 20", "20 €". The board says where its sign goes, in any language. */
export function money(board: Currency, amount: number, places = 0): string {
  const rounded = Math.round(amount * 10 ** places) / 10 ** places;
  const figures = inFigures(Math.abs(rounded), places);
  const minus = rounded < 0 ? '−' : '';
  const sign = isolated(signOf(board));
  if (board.currencySide === 'after') return `${minus}${figures}\u00a0${sign}`;
  return `${minus}${sign}${/[\p{L}.]$/u.test(signOf(board)) ? '\u00a0' : ''}${figures}`;
}

/** @deprecated Kept for programs written against version 1.0. A sum in a game goes through `money`. */
export function pounds(amount: number): string {
  return money({}, amount);
}

/** "12.5%", from a share of 1. */
export function percent(share: number, places = 1): string {
  return numbers('percent', places).format(share);
}

/** "+12", "−3" or "0": a change in a chance, in percentage points. */
export function points(change: number, places = 0): string {
  const size = inFigures(Math.abs(change * 100), places);
  return size === inFigures(0, places) ? size : `${change < 0 ? '−' : '+'}${size}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: string[]): string {
  return kept('and', (locale) => new Intl.ListFormat(locale)).format(items);
}

/** "A, B or C". */
export function eitherOf(items: string[]): string {
  return kept('or', (locale) => new Intl.ListFormat(locale, { type: 'disjunction' })).format(items);
}

/** "1 card", "2 cards": for text that stays English, such as the command line's. A message has its own plurals. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Right-to-left letters, and the marks that turn text round. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;
const ISOLATES = /[\u2066-\u2069]/g;

/** A name as it goes into a sentence. Left bare, one that runs from right to left turns "£1,700" into "1,700£". */
export function isolated(name: string): string {
  return TURNS_TEXT.test(name) ? `\u2068${name.replace(ISOLATES, '')}\u2069` : name;
}
