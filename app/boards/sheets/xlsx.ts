// Read as a stream of filled cells. The libraries for this build a full grid first, so that one stray cell
// in a far corner costs gigabytes, and they pass a formula's error off as an empty cell.

import { decodeXML } from 'entities/decode';
import { FILE_LIMITS } from '../../shared/board-limits';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import { Archive, type XmlListener } from './archive';
import { Allowance } from './limits';
import type { Report } from './report';
import { cellAt, Sheet } from './sheet';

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
function worksheetListener(sheet: Sheet, strings: string[], allowance: Allowance): XmlListener {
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

function sharedStrings(archive: Archive, part: string | undefined): string[] {
  const strings: string[] = [];
  const allowance = new Allowance(archive.file);
  const value = (whole: string): void => {
    const text = whole.slice(0, FILE_LIMITS.cellLength + 1);
    allowance.take('characters', text.length);
    allowance.take('cells');
    strings.push(text);
  };
  if (part) archive.read([[part, { value }]]);
  return strings;
}

function readWorkbook(archive: Archive, workbook: string, report: Report): Sheet[] {
  const relations = archive.relationsOf(workbook);
  const strings = sharedStrings(archive, relations.find(({ type }) => type === 'sharedstrings')?.part);
  const allowance = new Allowance(archive.file);
  const sheets = new Map<string, Sheet>();
  const open: XmlListener['open'] = (tag, attributes) => {
    if (tag !== 'sheet') return;
    allowance.take('sheets');
    const { name = '', state = 'visible', ...others } = attributes();
    const relation = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
    const sheet = new Sheet(archive.file, report, decodeXML(name).slice(0, 100), state !== 'visible');
    sheets.set(relations.find(({ id }) => id === relation)?.part ?? '', sheet);
  };
  archive.read([[workbook, { open }]]);
  archive.read([...sheets].map(([part, sheet]) => [part, worksheetListener(sheet, strings, allowance)]));
  for (const { rows } of sheets.values())
    for (const { cells } of rows.sort((a, b) => a.number - b.number))
      cells.sort((a, b) => a.column - b.column);
  return [...sheets.values()];
}

export function readXlsx(file: string, bytes: Uint8Array, report: Report): Sheet[] {
  try {
    const archive = new Archive(file, bytes);
    const main =
      archive.relationsOf('').find(({ type }) => type === 'officedocument')?.part ?? 'xl/workbook.xml';
    const sheets =
      archive.parts.includes(main) && /\.xml$/i.test(main) ? readWorkbook(archive, main, report) : [];
    if (sheets.length > 0) return sheets;
  } catch (error) {
    if (error instanceof RefusedFile) throw error;
    throw new RefusedFile(file, [t('the workbook is damaged or cut short: save it again')]);
  }
  throw new RefusedFile(file, [t('this is not an xlsx workbook: save it as xlsx or CSV')]);
}
