import { inFigures } from '@property-tycoon/engine/internal';

/** A whole number as people type it ("1200", "£1,200"), or null. */
export function parseWhole(text: string): number | null {
  const match = /^£?\s*(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.exec(text.normalize('NFKC').trim());
  return match ? Number(match[1].replaceAll(',', '')) : null;
}

export function rangeProblem(text: string, least: number, most: number): string | null {
  const value = parseWhole(text);
  if (value !== null && value >= least && value <= most) return null;
  return `Enter a whole number from ${least} to ${inFigures(most)}.`;
}
