import type { Board } from '@property-tycoon/engine';
import { backdropOf, bailOf, salaryOf, signOf, type Currency } from '@property-tycoon/engine/rules';
import { money } from '../words/phrases';

export type Terms = Pick<Board, 'currency' | 'currencySide' | 'salary' | 'bail' | 'backdrop'>;

/** Only those that differ from the usual, so that two boards which play alike are written alike. */
export function termsOf(board: Terms): Terms {
  return {
    ...(signOf(board) !== signOf({}) && { currency: board.currency }),
    ...(board.currencySide && { currencySide: board.currencySide }),
    ...(salaryOf(board) !== salaryOf({}) && { salary: board.salary }),
    ...(bailOf(board) !== bailOf({}) && { bail: board.bail }),
    ...(backdropOf(board) !== backdropOf({}) && { backdrop: board.backdrop }),
  };
}

// The curly apostrophe is escaped, since one such character would double the main bundle's size in memory.
const FIGURES = String.raw`\d+(?:[,.'\u2019]\d+|\s\d{3}(?!\d))*(?:[km]\b)?`;

/** A text with the sign of its sums changed, on whichever side it stood. The figures stay as they were written. */
export function inCurrency(text: string, from: Currency, to: Currency): string {
  if (money(from, 0) === money(to, 0)) return text;
  const sign = `\u2068?${signOf(from).replace(/[$.]/g, '\\$&')}\u2069?`;
  const sums = new RegExp(
    String.raw`(?<![\p{L}\d])(?:${sign}\s?(${FIGURES})|(${FIGURES})\s?${sign}(?![\p{L}\d]))`,
    'gu',
  );
  return text.replace(sums, (_sum, one?: string, other?: string) =>
    money(to, 0)
      .replace('\u00a0', ' ')
      .replace('0', `${one ?? other}`),
  );
}
