import { t } from '../../shared/language';
import type { XmlListener } from './archive';
import type { Allowance } from './limits';
import { cellAt, type Sheet } from './sheet';

const MAX_MERGES = 500;

function parseAddress(address: string | undefined): { row: number; column: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(address ?? '') ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { row: Number(digits), column };
}

/** A cell merged downwards, such as a group's name beside its streets, counts in each of its rows. */
function spreadMerge({ rows }: Sheet, range: string, allowance: Allowance): void {
  const [from, to] = range.split(':').map(parseAddress);
  const top = rows.find(({ number }) => number === from?.row);
  const cell = top && cellAt(top, from?.column);
  if (!cell || to?.column !== cell.column) return;
  for (const row of rows) {
    if (row.number <= top.number || row.number > to.row || cellAt(row, cell.column)) continue;
    allowance.take('cells');
    row.cells.push({ ...cell });
  }
}

/** Fills a sheet with the cells that hold something, so that empty rows and columns cost no memory. */
export function worksheetListener(sheet: Sheet, strings: string[], allowance: Allowance): XmlListener {
  let at = { row: 0, column: -1 };
  let [type, formula, merges] = ['n', false, 0];
  const textOf = (value: string): string => {
    if (value === '') return formula && type !== 'str' ? t('a formula with no stored result') : '';
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    // A formula's result may be a hair off the whole number that the spreadsheet shows.
    return type === 'n' && Number.isFinite(Number(value))
      ? String(Number(Number(value).toPrecision(12)))
      : value;
  };
  return {
    // Empty rows and cells, of which a sheet may declare millions.
    skip: /<(?:row|c) r="[^<>]{0,300}\/>/g,
    open: (tag, attributes) => {
      if (tag === 'row') at = { row: Number(attributes().r) || at.row + 1, column: -1 };
      if (tag === 'f') formula = true;
      if (tag === 'mergeCell' && merges++ < MAX_MERGES) spreadMerge(sheet, attributes().ref ?? '', allowance);
      if (tag !== 'c') return;
      at = parseAddress(attributes().r) ?? { row: at.row, column: at.column + 1 };
      [type, formula] = [attributes().t ?? 'n', false];
    },
    value: (value) =>
      sheet.add(
        at.row,
        { column: at.column, text: textOf(value), broken: !value || type === 'e' },
        allowance,
      ),
  };
}
