import { signOf, type Currency } from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import { inFigures } from '../../../app/shared/words/phrases';

/** The text with no marks between its thousands, if they stand as this language puts them. It then reads the same in any. */
export function ungrouped(text: string): string {
  return text.replace(/\p{Nd}.*\p{Nd}/u, (figures) => {
    // The mark between thousands in one language is the decimal point in another.
    const [mark] = inFigures(1_000_000).normalize('NFKC').replace(/\d/g, '');
    const parts = figures.normalize('NFKC').split(mark);
    return /^\d{1,3}(_\d{3})+$/.test(parts.join('_')) && !figures.includes('_') ? parts.join('') : figures;
  });
}

/** A whole number as people type it ("1200", "£1,200", "20 kr" on a board in kr, "1.200" in German), or null. */
export function parseWhole(text: string, board: Currency = {}): number | null {
  const plain = (words: string): string => words.normalize('NFKC').toLowerCase();
  const [, before, figures, after] = /^(\D*)(\d{1,15})(\D*)$/.exec(plain(ungrouped(text))) ?? [];
  const sign = `${before}${after}`.trim();
  return figures && (/^\p{Sc}?$/u.test(sign) || sign === plain(signOf(board))) ? Number(figures) : null;
}

export function rangeProblem(text: string, least: number, most: number): string | null {
  const value = parseWhole(text);
  if (value !== null && value >= least && value <= most) return null;
  return t('Enter a whole number from {least, number} to {most, number}.', { least, most });
}
