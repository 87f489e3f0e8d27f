// Read as a stream of filled cells. The libraries for this build a full grid first, so that one stray cell
// in a far corner costs gigabytes, and they pass a formula's error off as an empty cell.

import { t } from '@property-tycoon/engine/internal';
import { posix } from 'node:path';
import { FILE_LIMITS } from '../../shared/board-limits';
import { RefusedFile } from '../../shared/refused-file';
import { decodeEntities, partsOf, readParts, type XmlListener } from './archive';
import { Allowance } from './limits';
import type { Sheet } from './sheet';
import { TextGatherer, WorksheetReader } from './worksheet';

function stringsListener(file: string, strings: string[]): XmlListener {
  const gatherer = new TextGatherer();
  const allowance = new Allowance(file);
  return {
    open: (tag) => gatherer.mark(tag, true),
    text: (text) => gatherer.add(text),
    close: (tag) => {
      if (tag !== 'si') return gatherer.mark(tag, false);
      const text = gatherer.take().slice(0, FILE_LIMITS.cellLength + 1);
      allowance.take('characters', text.length);
      allowance.take('cells');
      strings.push(text);
    },
  };
}

/** The parts that a part refers to, or that the package does. Names differ in their case and their slashes. */
function relationsOf(
  file: string,
  bytes: Uint8Array,
  parts: string[],
  owner: string,
): { id?: string; type: string; part: string }[] {
  const plain = (name: string): string => posix.join('/', name.replaceAll('\\', '/')).toLowerCase();
  const byName = new Map(parts.map((part) => [plain(part), part]));
  const { dir, base } = posix.parse(plain(owner));
  const list = byName.get(posix.join(dir, '_rels', `${base}.rels`));
  const found: ReturnType<typeof relationsOf> = [];
  const open: XmlListener['open'] = (_, attributes) => {
    const { Id: id, Type = '', Target = '' } = attributes();
    const part = byName.get(plain(/^[\\/]/.test(Target) ? Target : `${dir}/${Target}`));
    if (part && found.length < parts.length)
      found.push({ id, type: posix.basename(Type).toLowerCase(), part });
  };
  if (list) readParts(file, bytes, new Map([[list, { open }]]));
  return found;
}

function readWorkbook(file: string, bytes: Uint8Array, workbook: string, parts: string[]): Sheet[] {
  const relations = relationsOf(file, bytes, parts, workbook);
  const strings: string[] = [];
  const allowance = new Allowance(file);
  const readers = new Map<string, WorksheetReader>();
  const open: XmlListener['open'] = (tag, attributes) => {
    if (tag !== 'sheet') return;
    allowance.take('sheets');
    const { name = '', state = 'visible', ...others } = attributes();
    const relation = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
    const tab = { file, name: decodeEntities(name).slice(0, 100), hidden: state !== 'visible' };
    readers.set(
      relations.find(({ id }) => id === relation)?.part ?? '',
      new WorksheetReader(tab, strings, allowance),
    );
  };
  const index = new Map([[workbook, { open }]]);
  const shared = relations.find(({ type }) => type === 'sharedstrings');
  if (shared) index.set(shared.part, stringsListener(file, strings));
  readParts(file, bytes, index);
  readParts(file, bytes, readers);
  return [...readers.values()].map((reader) => reader.finish());
}

export function readXlsx(file: string, bytes: Uint8Array): Sheet[] {
  try {
    const parts = partsOf(file, bytes);
    const main =
      relationsOf(file, bytes, parts, '').find(({ type }) => type === 'officedocument')?.part ??
      'xl/workbook.xml';
    const sheets = parts.includes(main) && /\.xml$/i.test(main) ? readWorkbook(file, bytes, main, parts) : [];
    if (sheets.length > 0) return sheets;
  } catch (error) {
    if (error instanceof RefusedFile) throw error;
    throw new RefusedFile(file, [t('the workbook is damaged or cut short: save it again')]);
  }
  throw new RefusedFile(file, [t('this is not an xlsx workbook: save it as xlsx or CSV')]);
}
