import type { Language } from '../language/language';
import { signOf, type Board, type Currency } from '../model/board';

const formats = new Map<string, unknown>();

/** `Intl`'s formatters are slow to make, so each is kept. */
function kept<Format>({ locale }: Language, kind: string, make: (locale: string) => Format): Format {
  const key = `${locale} ${kind}`;
  if (!formats.has(key)) formats.set(key, make(locale));
  return formats.get(key) as Format;
}

function numbers(language: Language, style: 'decimal' | 'percent', places: number): Intl.NumberFormat {
  const options = { style, minimumFractionDigits: places, maximumFractionDigits: places };
  return kept(language, `${style} ${places}`, (locale) => new Intl.NumberFormat(locale, options));
}

/** "1,500", or with places "2.50". */
export function inFigures(language: Language, count: number, places = 0): string {
  return numbers(language, 'decimal', places).format(count);
}

/** Where the sign stands: as the board chose, or else as the language writes it. */
export function sideOf(language: Language, { currencySide }: Currency): 'before' | 'after' {
  const usual = (locale: string): 'before' | 'after' =>
    new Intl.NumberFormat(locale, { style: 'currency', currency: 'GBP' }).formatToParts(1)[0].type ===
    'currency'
      ? 'before'
      : 'after';
  return currencySide ?? kept(language, 'side', usual);
}

/** Every sum is written here: "£1,500", "−£20", "CHF 20", "1.500 €". */
export function money(language: Language, board: Currency, amount: number, places = 0): string {
  const rounded = Math.round(amount * 10 ** places) / 10 ** places;
  const figures = inFigures(language, Math.abs(rounded), places);
  const minus = rounded < 0 ? '−' : '';
  const sign = isolated(signOf(board));
  if (sideOf(language, board) === 'after') return `${minus}${figures}\u00a0${sign}`;
  return `${minus}${sign}${/[\p{L}.]$/u.test(signOf(board)) ? '\u00a0' : ''}${figures}`;
}

/** "12.5%", from a share of 1. */
export function percent(language: Language, share: number, places = 1): string {
  return numbers(language, 'percent', places).format(share);
}

/** "A", "A and B", "A, B and C". */
export function listed(language: Language, items: string[]): string {
  return kept(language, 'and', (locale) => new Intl.ListFormat(locale)).format(items);
}

/** Right-to-left letters, and the marks that turn text round. */
const TURNS_TEXT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;
const ISOLATES = /[\u2066-\u2069]/g;

/** A name as it goes into a sentence. Left bare, one that runs from right to left turns "£1,700" into "1,700£". */
export function isolated(name: string): string {
  return TURNS_TEXT.test(name) ? `\u2068${name.replace(ISOLATES, '')}\u2069` : name;
}

export function placeName(board: Board, square: number): string {
  return isolated(board.squares[square].name);
}
