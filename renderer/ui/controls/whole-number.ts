import { signOf, type Currency } from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import { inFigures } from '../../../app/shared/words/phrases';

/** A whole number as people type it ("1200", "£1,200", "20 kr" on a board in kr, "1.200" in German), or null. */
export function parseWhole(text: string, board: Currency = {}): number | null {
  const plain = (words: string): string => words.normalize('NFKC').toLowerCase();
  const [, before, figures = '', after] = /^(\D*)(.*\d)(\D*)$/.exec(plain(text)) ?? [];
  const sign = `${before}${after}`.trim();
  if (!/^\p{Sc}?$/u.test(sign) && sign !== plain(signOf(board))) return null;
  // The mark between thousands in one language is the decimal point in another.
  const [mark] = plain(inFigures(1_000_000)).replace(/\d/g, '');
  const parts = figures.split(mark);
  const isWhole =
    parts.every((part) => /^\d+$/.test(part)) && /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(parts.join());
  return isWhole ? Number(parts.join('')) : null;
}

export function rangeProblem(text: string, least: number, most: number): string | null {
  const value = parseWhole(text);
  if (value !== null && value >= least && value <= most) return null;
  return t('Enter a whole number from {least, number} to {most, number}.', { least, most });
}
