import { signOf, type Currency } from '../model/board';

/** "1,500", to the nearest whole. Written out, since `Intl` is slow to start and follows the machine's language. */
export function inFigures(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Every sum is written here: "£1,500", "−£20", "CHF 20", "20 €". */
export function money(board: Currency, amount: number, places = 0): string {
  const figures = places > 0 ? Math.abs(amount).toFixed(places) : inFigures(Math.abs(Math.round(amount)));
  const minus = Math.round(amount * 10 ** places) < 0 ? '−' : '';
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
  return `${(share * 100).toFixed(places)}%`;
}

/** "+12", "−3" or "0": a change in a chance, in percentage points. */
export function points(change: number, places = 0): string {
  const size = Math.abs(change * 100).toFixed(places);
  return Number(size) === 0 ? size : `${change < 0 ? '−' : '+'}${size}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: string[]): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} and ${items[items.length - 1]}`;
}

/** "1 house", "2 houses". */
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
