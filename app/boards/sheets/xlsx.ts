// Read as a stream of filled cells. The libraries for this build a full grid first, so that one stray cell
// in a far corner costs gigabytes, and they pass a formula's error off as an empty cell.

import { decodeXML } from 'entities/decode';
import { FILE_LIMITS } from '../../shared/board-limits';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import { Archive, type XmlListener } from './archive';
import { Allowance } from './limits';
import type { Report } from './report';
import { Sheet } from './sheet';
import { worksheetListener } from './worksheet';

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
