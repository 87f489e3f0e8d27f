import { distance } from 'fastest-levenshtein';
import { remembered } from './remembered';

const SHORT_FORMS: Record<string, string> = {
  st: 'street',
  rd: 'road',
  ave: 'avenue',
  av: 'avenue',
  stn: 'station',
  sq: 'square',
  ln: 'lane',
  dr: 'drive',
  co: 'company',
  gdns: 'gardens',
};

/** On one line, with single spaces and nothing invisible. */
export function tidyText(text: string): string {
  return text
    .replace(/[\u200b\ufeff\u00ad\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export const wordsOf = remembered((text): readonly string[] => {
  const plain = text
    .normalize('NFKD')
    .replace(/(?<=[a-z])[\u0300-\u036f]+|['’]/gi, '')
    .toLowerCase()
    .replaceAll('&', ' and ');
  return plain.match(/[\p{L}\p{N}\p{M}\p{So}]+/gu) ?? [];
});

/** "GoToJail" and "go_to_jail" as three words. */
export const unCamelled = (text: string): string => text.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').trim();

/** What is left of a name without its case, spaces, punctuation and accents. */
export function keyOf(text: string): string {
  return wordsOf(text).join('') || text;
}

export function sameName(a: string, b: string): boolean {
  return keyOf(a) === keyOf(b);
}

/** One slip of the fingers: a letter added, dropped or changed, or two neighbours swapped. */
function oneSlipApart(a: string, b: string): boolean {
  return Math.abs(a.length - b.length) <= 1 && (distance(a, b) === 1 || swapped(a, b));
}

function swapped(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return at >= 0 && b === a.slice(0, at) + a[at + 1] + a[at] + a.slice(at + 2);
}

/** Whether one name is likely a misspelling or an abbreviation of the other. "Street 12" is not "Street 13". */
export function nearlySame(first: string, second: string): boolean {
  const [a, b] = [first, second].map((name) =>
    wordsOf(name)
      .filter((word) => word !== 'the')
      .map((word) => (Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word))
      .join(''),
  );
  if (a === b) return a !== '';
  if (a[0] !== b[0] || a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return false;
  const length = Math.min(a.length, b.length);
  return length >= 6 && (oneSlipApart(a, b) || (length >= 14 && distance(a, b) <= 2));
}

/** Whether a cell only says that it has nothing to say. */
export function isBlank(text: string): boolean {
  return /^(?:[-–—_.\s/]*|n\/?a|none|null|nil|nan|undefined|not applicable)$/i.test(text);
}

const MAX_QUOTE_LENGTH = 70;

export function quoted(text: string): string {
  return `"${text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text}"`;
}

/** A spreadsheet's name for a column that counts from 0. */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}
