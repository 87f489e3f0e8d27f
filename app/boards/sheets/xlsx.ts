// Read as a stream of filled cells. The libraries for this build a full grid first, so that one stray cell
// in a far corner costs gigabytes, and they pass a formula's error off as an empty cell.

import { FILE_LIMITS } from '../../shared/board-limits';
import { RefusedFile } from '../../shared/refused-file';
import { decodeEntities, partsOf, readParts, type XmlListener } from './archive';
import { Allowance, pastLimit, type Sheet } from './sheet';
import { TextGatherer, WorksheetReader } from './worksheet';

const WORKBOOK = 'xl/workbook.xml';
const RELATIONS = 'xl/_rels/workbook.xml.rels';
const MAX_CHARACTERS = 5_000_000;

function stringsListener(file: string, strings: string[]): XmlListener {
  const gatherer = new TextGatherer();
  const allowance = new Allowance(file);
  let characters = 0;
  return {
    open: (tag) => gatherer.mark(tag, true),
    text: (text) => gatherer.add(text),
    close: (tag) => {
      if (tag !== 'si') return gatherer.mark(tag, false);
      const text = gatherer.take().slice(0, FILE_LIMITS.cellLength + 1);
      if ((characters += text.length) > MAX_CHARACTERS)
        throw pastLimit(file, 'the workbook holds', MAX_CHARACTERS, 'characters');
      allowance.takeCell();
      strings.push(text);
    },
  };
}

function readWorkbook(file: string, bytes: Uint8Array, parts: string[]): Sheet[] {
  const tabs: { name: string; hidden: boolean; relation: string | undefined }[] = [];
  const targets = new Map<string | undefined, string>();
  const strings: string[] = [];
  const index = new Map<string, XmlListener>();
  index.set(WORKBOOK, {
    open: (tag, attributes) => {
      if (tag !== 'sheet') return;
      const { name = '', state = 'visible', ...others } = attributes();
      const relation = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
      tabs.push({ name: decodeEntities(name).slice(0, 100), hidden: state !== 'visible', relation });
      if (tabs.length > FILE_LIMITS.sheets)
        throw pastLimit(file, 'the workbook has', FILE_LIMITS.sheets, 'sheets');
    },
  });
  index.set(RELATIONS, {
    open: (_, attributes) => {
      const { Id, Target = '' } = attributes();
      const part = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      if (targets.size < parts.length && parts.includes(part)) targets.set(Id, part);
    },
  });
  const stringsPart = parts.find((part) => /^xl\/sharedStrings\d*\.xml$/i.test(part));
  if (stringsPart) index.set(stringsPart, stringsListener(file, strings));
  readParts(file, bytes, index);

  const allowance = new Allowance(file);
  const readers = new Map<string, WorksheetReader>();
  for (const { name, hidden, relation } of tabs)
    readers.set(targets.get(relation) ?? '', new WorksheetReader({ file, name, hidden }, strings, allowance));
  readParts(file, bytes, readers);
  return [...readers.values()].map((reader) => reader.finish());
}

export function readXlsx(file: string, bytes: Uint8Array): Sheet[] {
  try {
    const parts = partsOf(file, bytes);
    if (parts.includes(WORKBOOK)) return readWorkbook(file, bytes, parts);
  } catch (error) {
    if (error instanceof RefusedFile) throw error;
    throw new RefusedFile(file, ['the workbook is damaged or cut short: save it again']);
  }
  throw new RefusedFile(file, ['this is not an xlsx workbook: save it as xlsx or CSV']);
}
