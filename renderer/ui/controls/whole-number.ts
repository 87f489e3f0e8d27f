import { inFigures, signOf, type Currency } from '@property-tycoon/engine/internal';

/** A whole number as people type it ("1200", "£1,200", "20 kr" on a board in kr), or null. */
export function parseWhole(text: string, board: Currency = {}): number | null {
  const plain = (words: string): string => words.normalize('NFKC').toLowerCase();
  const [, before, figures = '', after] = /^(\D*)(.*\d)(\D*)$/.exec(plain(text)) ?? [];
  const sign = `${before}${after}`.trim();
  if (!/^\p{Sc}?$/u.test(sign) && sign !== plain(signOf(board))) return null;
  const match = /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.exec(figures);
  return match ? Number(match[1].replaceAll(',', '')) : null;
}

export function rangeProblem(text: string, least: number, most: number): string | null {
  const value = parseWhole(text);
  if (value !== null && value >= least && value <= most) return null;
  return `Enter a whole number from ${least} to ${inFigures(most)}.`;
}
