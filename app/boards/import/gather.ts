import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { readBytes } from '../../files/read';
import { FILE_LIMITS } from '../../shared/board-limits';
import type { ColumnChoice, ColumnQuestion } from '../../shared/boards/columns';
import type { Draft } from '../../shared/boards/draft';
import { checkSize } from '../../shared/file-size';
import { quoted } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import { read } from '../../shared/wording/reading';
import { readCsv } from '../sheets/csv';
import type { Report } from '../sheets/report';
import { textAt, type Sheet } from '../sheets/sheet';
import { decodeText } from '../sheets/text';
import { readXlsx } from '../sheets/xlsx';
import { findBoardTables, isNotesTitle, opensNotes } from '../tables/board-table';
import { findPiles } from '../tables/card-tables';
import { chosenSheets, headed, looksLike, questionAbout } from '../tables/columns';
import { findHouseCosts } from '../tables/house-costs';
import { notesOf, rentsIn } from '../tables/notes';
import type { Pile, Plan } from '../tables/parts';
import { NO_BOARD, readPlan } from '../tables/plan';
import { readJsonBoard } from './json';

/** A file on disk, or one whose bytes are already at hand. Messages call it by its `name`. */
export type Source = { name: string } & ({ path: string } | { bytes: Uint8Array });

interface Gathered {
  plan?: Plan;
  piles: Pile[];
  /** The English for each of the game's own words that an exported workbook has in another language. */
  stock: Map<string, string>;
  /** Of a sheet that has not been asked about, if there is one in doubt, and otherwise of the last that was. */
  question?: ColumnQuestion;
}

const [MAX_STRAYS, MAX_STRAY_CELLS] = [100, 3];

/** Goes by what a file holds, since people rename files freely. */
function open(source: Source, report: Report): { sheets?: Sheet[]; plan?: Plan; piles?: Pile[] } {
  const file = source.name;
  const bytes = 'path' in source ? readBytes(source.path, FILE_LIMITS.megabytes) : Buffer.from(source.bytes);
  checkSize(file, bytes.length, FILE_LIMITS.megabytes);
  const refusal = (cause: string): Error => new RefusedFile(file, [cause]);
  const start = bytes.toString('latin1', 0, 4);
  if (start.startsWith('PK\x03\x04')) return { sheets: readXlsx(file, bytes, report) };
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw refusal(t('this is an old xls workbook, or has a password: save it as xlsx or CSV'));
  const text = decodeText(file, bytes);
  if (!/\S/.test(text) || bytes.every((byte) => byte <= 0x20)) throw refusal(t('the file is empty'));
  if (/^\s*(?:\{|\[\s*[[{\]])/.test(text) || /\.json$/i.test(file)) return readJsonBoard(file, bytes, report);
  const sample = text.slice(0, 2000);
  const isOther = /^\s*(?:%PDF|<[?!a-z])/i.test(sample) || sample.replace(/[\s\P{Cc}]/gu, '').length > 20;
  if (isOther || (/\.xlsx$/i.test(file) && !/[,;\t]/.test(sample)))
    throw refusal(t('this is not an xlsx workbook, a CSV file or JSON'));
  return { sheets: [readCsv(file, text, report)] };
}

/** Adds the board and the decks in the sheets to those already found. Returns the sheets that gave anything. */
function readSheets(sheets: Sheet[], plans: Plan[], piles: Pile[], onto?: Draft): Set<Sheet> {
  const useful = new Set<Sheet>();
  /** What hidden sheets hold counts only if the visible ones hold none. */
  const take = <Found>(find: (sheet: Sheet) => Found[]): Found[] => {
    const giving = sheets.map((sheet) => ({ sheet, found: find(sheet) })).filter(({ found }) => found.length);
    return giving.flatMap(({ sheet, found }) => {
      useful.add(sheet);
      if (!sheet.hidden || giving.every((other) => other.sheet.hidden)) return found;
      sheet.at().warn(t('the sheet is hidden, so it is ignored'));
      return [];
    });
  };
  const findDecks = (drawn: string[]): string[] => {
    const likely = [...new Set([...drawn, ...Object.values(STANDARD_BOARD.deckNames)])];
    piles.push(...take((sheet) => findPiles(sheet, likely)));
    return piles.flatMap(({ name }) => name ?? []);
  };
  const [costs, tables] = [take(findHouseCosts), take(findBoardTables)];
  if (tables.length > 0) {
    plans.push(readPlan(tables, costs, sheets, findDecks));
    for (const sheet of sheets) if (notesOf([sheet]).flatMap(rentsIn).length > 0) useful.add(sheet);
  } else {
    // House costs are of no use without a board.
    useful.clear();
    findDecks([...plans, { ...onto }].flatMap(({ deckNames = {} }) => Object.values(deckNames)));
  }
  return useful;
}

/** Words that give an order, but are in no deck, may be a card that was missed. */
function warnOfStrays(sheet: Sheet): void {
  const notesFrom = isNotesTitle(sheet.name ?? '') ? 0 : sheet.rest.findIndex(opensNotes);
  const rows = sheet.rest.slice(0, notesFrom < 0 ? undefined : notesFrom).slice(0, MAX_STRAYS);
  for (const { number, cells } of rows.filter((row) => row.cells.length <= MAX_STRAY_CELLS)) {
    const words = cells.map(({ text }) => text).join(', ');
    const [text, place] = [words.slice(0, BOARD_LIMITS.cardLength), sheet.at(number, cells[0].column)];
    if (read(text, NO_BOARD).effect && rentsIn({ text, place }).length === 0)
      place.warn(t('{text} is taken to be a note, not a card', { text: quoted(text) }));
  }
}

/** The board and the decks that the files hold between them. */
export function gather(sources: Source[], choices: ColumnChoice[], report: Report, onto?: Draft): Gathered {
  const contents = sources.flatMap((source) => {
    try {
      return open(source, report);
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      for (const problem of error.problems) report.at(error.file).refuse(problem);
      return [];
    }
  });
  const all = contents.flatMap(({ sheets }) => sheets ?? []);
  const isStock = ({ rows }: Sheet): boolean =>
    /^(\w\w) en$/.test(rows[0]?.cells.map(({ text }) => text).join(' '));
  const given = all.filter((sheet) => !isStock(sheet));
  const stock = new Map(
    all.filter(isStock).flatMap(({ rows }) => rows.map((row) => [textAt(row, 0), textAt(row, 1)])),
  );
  const plans = contents.flatMap(({ plan }) => plan ?? []);
  const piles = contents.flatMap(({ piles }) => piles ?? []);
  const chosen = chosenSheets(given, choices, report);
  for (const [sheet, choice] of chosen) sheet.rest = headed(sheet, choice);
  const useful = readSheets(given, plans, piles, onto);
  useful.forEach(warnOfStrays);
  const [first, second] = plans.slice(0, 2).map((plan) => plan.placeOf([]));
  second?.refuse(t('this is a second board, after {first}: give only one', { first: first.name }));

  for (const sheet of given.filter((one) => !useful.has(one))) {
    const siblings = given.filter(({ file }) => file === sheet.file);
    const barren = !siblings.some((other) => useful.has(other));
    const likeliest = siblings.find(looksLike) ?? siblings.find(({ rows }) => rows.length > 0) ?? siblings[0];
    // Beside a sheet that was read, one is asked about only if it seems to hold what the files still lack.
    const holds = sheet.hidden ? undefined : looksLike(sheet);
    if ((holds && { squares: plans, cards: piles }[holds].length === 0) || (barren && sheet === likeliest)) {
      sheet.at().refuse(t('no table of squares or of cards was found by its headings'));
      if (sheet.rows.length > 0) sheet.doubted = 'any';
    } else if (!sheet.hidden && sheet.rows.filter(({ cells }) => cells.length > 1).length >= 8)
      sheet.at().warn(t('the sheet has no headings of squares or cards, so it is ignored'));
  }
  const asked = given.find((one) => one.doubted && !chosen.has(one)) ?? [...chosen.keys()].at(-1);
  return { plan: plans[0], piles, stock, question: asked && questionAbout(asked, chosen.get(asked)) };
}
