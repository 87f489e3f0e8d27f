import { tidyText } from '../../../app/shared/boards/names';

const HEADING = /^(?:(?:street|road|property)s?|(?:(?:street|road|property) )?names?)$/i;
const BULLET = /^[-*•·–—]\s*/;
const NUMBER = /^[(#]?(\d{1,3})(?:[.):]+|\s+[-–—]|\s)\s*/;
/** "1. High Street 2. Mill Lane". */
const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s)/;

/** Of several columns, the one with the most different texts that are not figures. */
function columnOfNames(rows: string[][]): string[] {
  const length = Math.max(...rows.map((cells) => cells.length));
  const columns = Array.from({ length }, (_, at) => rows.map((cells) => cells[at] ?? ''));
  const variety = (column: string[]): number => new Set(column.filter((cell) => /\p{L}/u.test(cell))).size;
  return columns.reduce((best, column) => (variety(column) > variety(best) ? column : best), []);
}

function parted(line: string): string[] {
  const mark = ['\t', ';'].find((each) => line.includes(each)) ?? ',';
  const items = line.match(new RegExp(`\\s*"[^"]*"|[^${mark}]+`, 'g')) ?? [];
  return items.flatMap((item) => item.split(NEXT_NUMBER)).map((item) => item.replace(/^\s+and\s/, ''));
}

/** Numbers go only from a list that is numbered throughout, since "42 Street" and "17. Juni" are names. */
function unnumbered(names: string[]): string[] {
  const numbers = names.map((name) => Number(NUMBER.exec(name)?.[1]));
  const isMarked = names.every((name) => /^\S*\d[.):]/.test(name));
  const counts = numbers.every((number, at) => number > (numbers[at - 1] ?? 0)) && numbers[0] === 1;
  return isMarked || counts ? names.map((name) => name.replace(NUMBER, '')) : names;
}

function tidied(items: string[]): string[] {
  const names = items
    .map((item) =>
      tidyText(item)
        .replace(BULLET, '')
        .replace(/\s*[,;]$/, '')
        .replace(/^["“](.*)["”]$/, '$1')
        .trim(),
    )
    .filter((name) => /[\p{L}\p{So}]/u.test(name))
    .filter((name, at) => !(name.endsWith(':') || (at === 0 && HEADING.test(name))));
  return unnumbered(names);
}

/**
 * The names in a list as people paste it. Lines with commas may hold a name each ("High Street, Ludlow") or
 * several. They are parted if most have commas, no part repeats, and that comes nearer to the number `wanted`.
 */
export function pastedNames(text: string, wanted: number): string[] {
  const lines = text.split(/[\r\n\u2028]+/).filter((line) => line.trim() !== '');
  const byMarks = tidied(lines.flatMap(parted));
  if (lines.length < 2) return byMarks;
  const rows = lines.map(parted);
  const isTable =
    text.includes('\t') || rows.every((cells) => cells.some((cell) => /^[\s\p{Sc}]*\d+\s*$/u.test(cell)));
  if (isTable)
    return tidied(columnOfNames(text.includes('\t') ? lines.map((line) => line.split('\t')) : rows));
  const byLines = tidied(lines);
  const missBy = ({ length }: string[]): number => Math.abs(length - wanted);
  const isListed =
    rows.filter(({ length }) => length > 1).length * 2 >= lines.length &&
    new Set(byMarks).size === byMarks.length;
  return isListed && missBy(byMarks) < missBy(byLines) ? byMarks : byLines;
}
