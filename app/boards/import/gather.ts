import { STANDARD_BOARD } from '@property-tycoon/engine';
import { readBytes } from '../../files/read';
import { decodeText } from '../../files/text';
import { FILE_LIMITS } from '../../shared/board-limits';
import { checkSize } from '../../shared/file-size';
import { RefusedFile } from '../../shared/refused-file';
import { readCsv } from '../sheets/csv';
import type { Report } from '../sheets/report';
import { placeOf, type Sheet } from '../sheets/sheet';
import { readXlsx } from '../sheets/xlsx';
import { findBoardTables } from '../tables/board-table';
import { findPiles } from '../tables/card-tables';
import { findHouseCosts } from '../tables/house-costs';
import { notesOf, rentNotes } from '../tables/notes';
import type { Pile, Plan } from '../tables/parts';
import { PlanReader } from '../tables/plan';
import { readJsonBoard } from './json';

/** A file on disk, or one whose bytes are already at hand. Messages call it by its `name`. */
export type Source = { name: string } & ({ path: string } | { bytes: Uint8Array });

interface Contents {
  sheets?: Sheet[];
  plan?: Plan;
  piles?: Pile[];
}

const NO_HEADINGS =
  'no table of squares or of cards was found. A whole board needs headings such as Position, Name, Group, Cost and Rent, and cards need Description and Action';

/** Goes by what a file holds, since people rename files freely. */
function open(source: Source, report: Report): Contents {
  const file = source.name;
  const bytes = 'path' in source ? readBytes(source.path, FILE_LIMITS.megabytes) : Buffer.from(source.bytes);
  checkSize(file, bytes.length, FILE_LIMITS.megabytes);
  const refusal = (cause: string): RefusedFile => new RefusedFile(file, [cause]);
  const start = bytes.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04') return { sheets: readXlsx(file, bytes) };
  if (start === '\xd0\xcf\x11\xe0')
    throw refusal('this is an old xls workbook, or has a password: save it as xlsx or CSV');
  const text = decodeText(bytes);
  if (!/\S/.test(text)) throw refusal('the file is empty');
  if (/^\s*(?:\{|\[\s*[[{\]])/.test(text) || /\.json$/i.test(file)) return readJsonBoard(file, bytes, report);
  const sample = text.slice(0, 2000);
  if (
    /^\s*(?:%PDF|<[?!a-z])/i.test(sample) ||
    sample.replace(/[\s\P{Cc}]/gu, '').length > 20 ||
    (/\.xlsx$/i.test(file) && !/[,;\t]/.test(sample))
  )
    throw refusal('this is not an xlsx workbook, a CSV file or JSON');
  return { sheets: [readCsv(file, text, report)] };
}

/** What hidden sheets hold counts only if the visible ones hold none. */
function preferVisible<Found>(found: { sheet: Sheet; items: Found[] }[], report: Report): Found[] {
  const shown = found.some(({ sheet, items }) => !sheet.hidden && items.length > 0);
  return found.flatMap(({ sheet, items }) => {
    if (!shown || !sheet.hidden) return items;
    if (items.length > 0) report.warn(placeOf(sheet), 'the sheet is hidden, so it is ignored');
    return [];
  });
}

/** The board and the decks that the files hold between them. `failed` is whether any file gave nothing. */
export function gather(sources: Source[], report: Report): { plan?: Plan; piles: Pile[]; failed: boolean } {
  let failed = false;
  const contents = sources.map((source): Contents => {
    try {
      return open(source, report);
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      for (const problem of error.problems) report.refuse(error.file, problem);
      failed = true;
      return {};
    }
  });
  const plans = contents.flatMap(({ plan }) => plan ?? []);
  const sheets = contents.flatMap((content) => content.sheets ?? []);
  const costs = sheets.map((sheet) => findHouseCosts(sheet, report));
  const boards = costs.map(({ rest }) => findBoardTables(rest, report));
  const tables = preferVisible(
    boards.map(({ rest, tables }) => ({ sheet: rest, items: tables })),
    report,
  );
  const reader =
    tables.length > 0
      ? new PlanReader(
          tables,
          report,
          boards.map(({ rest }) => rest),
        )
      : undefined;

  const likely = [
    ...(reader?.likelyDecks ?? []),
    ...plans.flatMap(({ deckIds }) => [...deckIds.keys()]),
    ...Object.values(STANDARD_BOARD.deckNames),
  ];
  const cards = boards.map(({ rest }) => findPiles(rest, [...new Set(likely)], report));
  const piles = [
    ...contents.flatMap((content) => content.piles ?? []),
    ...preferVisible(
      cards.map(({ rest, piles }) => ({ sheet: rest, items: piles })),
      report,
    ),
  ];
  const houseCosts = preferVisible(
    costs.map(({ rest, costs }) => ({ sheet: rest, items: costs })),
    report,
  );
  if (reader)
    plans.push(
      reader.read(
        houseCosts,
        piles.flatMap(({ name }) => name ?? []),
        cards.map(({ rest }) => rest),
      ),
    );
  if (plans.length > 1)
    report.refuse(
      plans[1].placeOf([]),
      `this is a second board, after ${plans[0].placeOf([])}: give only one`,
    );

  const useful = (at: number): boolean =>
    boards[at].tables.length + cards[at].piles.length > 0 ||
    (reader !== undefined && costs[at].costs.length + rentNotes(notesOf([sheets[at]])).length > 0);
  for (const file of new Set(sheets.map((sheet) => sheet.file))) {
    if (sheets.some((sheet, at) => sheet.file === file && useful(at))) continue;
    report.refuse(file, NO_HEADINGS);
    failed = true;
  }
  for (const [at, sheet] of sheets.entries()) {
    const tabular = sheet.rows.filter(({ cells }) => cells.length > 1).length >= 8;
    if (tabular && !useful(at) && !sheet.hidden)
      report.warn(placeOf(sheet), 'the sheet has no headings of squares or cards, so it is ignored');
  }
  return { plan: plans[0], piles, failed };
}
