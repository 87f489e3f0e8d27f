import { STANDARD_BOARD } from '@property-tycoon/engine';
import { basename } from 'node:path';
import { readBytes } from '../../files/read';
import { FILE_LIMITS } from '../../shared/board-limits';
import { faultIn, holdingOf, type ColumnChoice, type ColumnQuestion } from '../../shared/boards/columns';
import { checkSize } from '../../shared/file-size';
import { RefusedFile } from '../../shared/refused-file';
import { readCsv } from '../sheets/csv';
import type { Report } from '../sheets/report';
import { placeOf, type Sheet } from '../sheets/sheet';
import { decodeText } from '../sheets/text';
import { readXlsx } from '../sheets/xlsx';
import { findBoardTables } from '../tables/board-table';
import { findPiles } from '../tables/card-tables';
import { firstRowOf, headed, labelOf, looksLike, questionAbout } from '../tables/columns';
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

/** More than the sheets of the largest board and its cards. */
const SAMPLE_BYTES = 500_000;
const SPACE = 0x20;
const NO_HEADINGS = 'no table of squares or of cards was found by its headings';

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
  const text = decodeText(file, bytes, SAMPLE_BYTES);
  if (!/\S/.test(text) || bytes.every((byte) => byte <= SPACE)) throw refusal('the file is empty');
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
function preferVisible<Found>(sheets: Sheet[], found: Found[][], report: Report): Found[] {
  const shown = sheets.some(({ hidden }, at) => !hidden && found[at].length > 0);
  return sheets.flatMap((sheet, at) => {
    if (!shown || !sheet.hidden) return found[at];
    if (found[at].length > 0) report.warn(placeOf(sheet), 'the sheet is hidden, so it is ignored');
    return [];
  });
}

/** The sheet that each choice is for. With no name, it is the only one that could hold its squares or cards. */
function chosenSheets(sheets: Sheet[], choices: ColumnChoice[], report: Report): Map<Sheet, ColumnChoice> {
  const chosen = new Map<Sheet, ColumnChoice>();
  for (const choice of choices) {
    const named = sheets.filter((sheet) =>
      choice.sheet
        ? [labelOf(sheet), sheet.name, sheet.file, basename(sheet.file)].includes(choice.sheet)
        : !sheet.hidden,
    );
    const fitting =
      named.length > 1
        ? named.filter(
            (sheet) => sheet.rows.length > 0 && questionAbout(sheet).holds === holdingOf(choice.columns),
          )
        : named;
    const fault =
      fitting.length === 1
        ? faultIn(choice.columns)
        : `Say which sheet they are for: ${sheets.map(labelOf).join(', ') || 'there is none'}.`;
    if (fault) report.refuse(choice.sheet ?? 'The columns', fault);
    else chosen.set(fitting[0], choice);
  }
  return chosen;
}

interface Gathered {
  plan?: Plan;
  piles: Pile[];
  /** Whether any file gave nothing. */
  failed: boolean;
  /** Of a sheet that has not been asked about, if there is one in doubt, and otherwise of the last that was. */
  question: () => ColumnQuestion | undefined;
}

/** The board and the decks that the files hold between them. */
export function gather(sources: Source[], choices: ColumnChoice[], report: Report): Gathered {
  const contents = sources.map((source): Contents => {
    try {
      return open(source, report);
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      for (const problem of error.problems) report.refuse(error.file, problem);
      return {};
    }
  });
  const given = contents.flatMap((content) => content.sheets ?? []);
  const chosen = chosenSheets(given, choices, report);
  let failed = report.problems.size > 0;
  const sheets = given.map((sheet) => {
    const { columns, firstRow = columns && firstRowOf(sheet, columns) } = { ...chosen.get(sheet) };
    if (!columns || !firstRow) return sheet;
    if (!chosen.get(sheet)?.firstRow && firstRow > (sheet.rows[0]?.number ?? 1))
      report.warn(placeOf(sheet, firstRow), 'the rows above this are taken for headings');
    return headed(sheet, columns, firstRow);
  });
  const visible = <Found>(found: Found[][]): Found[] => preferVisible(sheets, found, report);
  const plans = contents.flatMap(({ plan }) => plan ?? []);
  const costs = sheets.map((sheet) => findHouseCosts(sheet, report));
  const boards = costs.map(({ rest }) => findBoardTables(rest, report));
  const tables = visible(boards.map(({ tables }) => tables));
  const reader =
    tables.length > 0
      ? new PlanReader(
          tables,
          report,
          boards.map(({ rest }) => rest),
        )
      : undefined;

  const likely = new Set([
    ...(reader?.likelyDecks ?? []),
    ...plans.flatMap(({ deckIds }) => [...deckIds.keys()]),
    ...Object.values(STANDARD_BOARD.deckNames),
  ]);
  const cards = boards.map(({ rest }) => findPiles(rest, [...likely], report));
  const piles = [
    ...contents.flatMap(({ piles }) => piles ?? []),
    ...visible(cards.map(({ piles }) => piles)),
  ];
  const houseCosts = visible(costs.map(({ costs }) => costs));
  const decks = piles.flatMap(({ name }) => name ?? []);
  if (reader)
    plans.push(
      reader.read(
        houseCosts,
        decks,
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
  const idle = given.filter((sheet, at) => !useful(at) && !sheet.hidden && sheet.rows.length > 0);
  for (const sheet of idle) {
    // Beside a sheet that was read, one is asked about only if it seems to hold what the files still lack.
    const lacking =
      looksLike(sheet) === 'squares'
        ? plans.length === 0
        : looksLike(sheet) === 'cards' && piles.length === 0;
    const siblings = given.filter(({ file }) => file === sheet.file);
    const barren = siblings.every((other) => !useful(given.indexOf(other))) && !siblings.some(looksLike);
    if (lacking || (barren && !report.doubted.has(siblings[0])) || siblings.length === 1) {
      report.refuse(placeOf(sheet), NO_HEADINGS);
      report.doubted.add(sheet);
      failed = true;
    } else if (sheet.rows.filter(({ cells }) => cells.length > 1).length >= 8)
      report.warn(placeOf(sheet), 'the sheet has no headings of squares or cards, so it is ignored');
  }
  for (const file of new Set(given.map((sheet) => sheet.file))) {
    if (given.some((sheet, at) => sheet.file === file && (useful(at) || report.doubted.has(sheet)))) continue;
    report.refuse(file, NO_HEADINGS);
    failed = true;
  }
  const question = (): ColumnQuestion | undefined => {
    const doubted = [...report.doubted].map(labelOf);
    const sheet =
      given.find((one) => doubted.includes(labelOf(one)) && !chosen.has(one)) ?? [...chosen.keys()].at(-1);
    return sheet && questionAbout(sheet, chosen.get(sheet));
  };
  return { plan: plans[0], piles, failed, question };
}
