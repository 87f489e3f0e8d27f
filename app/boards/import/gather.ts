import { STANDARD_BOARD } from '@property-tycoon/engine';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { readBytes } from '../../files/read';
import { FILE_LIMITS } from '../../shared/board-limits';
import type { ColumnChoice, ColumnQuestion } from '../../shared/boards/columns';
import type { Draft } from '../../shared/boards/draft';
import { quoted } from '../../shared/boards/names';
import { checkSize } from '../../shared/file-size';
import { phrase, t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import { readCsv } from '../sheets/csv';
import type { Report } from '../sheets/report';
import { lineOf, textAt, type Row, type Sheet } from '../sheets/sheet';
import { readXlsx } from '../sheets/xlsx';
import { findBoardTables, headerAt } from '../tables/board-table';
import { findPiles } from '../tables/card-tables';
import { applyChoice, looksLike, questionAbout } from '../tables/columns';
import { isNotesTitle } from '../tables/headings';
import { findHouseCosts } from '../tables/house-costs';
import type { Pile, Plan } from '../tables/parts';
import { readPlan } from '../tables/plan';
import { readJsonBoard } from './json';

/** A file on disk, or one whose bytes are already at hand. Messages call it by its `name`. */
export type Source = { name: string } & ({ path: string } | { bytes: Uint8Array });

/** `stock` has the English for each of the game's own words that an exported workbook has in another language. */
type Gathered = { plan?: Plan; piles: Pile[]; stock: Map<string, string>; question?: ColumnQuestion };

/** What spreadsheets save. With more to choose from, a short file is taken for a rare one. */
const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be'];
const detectEncodings = [...UNICODE, 'cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp932', 'cp949', 'gb18030'];
const UNREAD = phrase('{count, plural, one {a row is} other {# rows are}} not read: {rows}');
const [MAX_TITLES, MAX_ROWS_NAMED] = [3, 5];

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
  const encoding = detect(bytes, { detectEncodings }).encoding?.replace(/-sig$/i, '') ?? '';
  const unknown = refusal(t('this is not an xlsx workbook, a CSV file or JSON'));
  if (!iconv.encodingExists(encoding)) throw unknown;
  const text = iconv.decode(bytes, encoding);
  if (!/\S/.test(text) || bytes.every((byte) => byte <= 0x20)) throw refusal(t('the file is empty'));
  if (/^\s*(?:\{|\[\s*[[{\]])/.test(text) || /\.json$/i.test(file)) return readJsonBoard(file, text, report);
  const sample = text.slice(0, 2000);
  const isOther = /^\s*(?:%PDF|<[?!a-z])/i.test(sample) || sample.replace(/[\s\P{Cc}]/gu, '').length > 20;
  if (isOther || (/\.xlsx$/i.test(file) && !/[,;\t]/.test(sample))) throw unknown;
  return { sheets: [readCsv(file, text, report)] };
}

/** Adds the board and the decks in the sheets to those already found. */
function readSheets(sheets: Sheet[], plans: Plan[], piles: Pile[], onto?: Draft): void {
  /** What hidden sheets hold counts only if the visible ones hold none. */
  const take = <Found>(find: (sheet: Sheet) => Found[]): Found[] => {
    const visible = sheets.filter(({ hidden }) => !hidden).flatMap(find);
    const hidden = sheets.filter((sheet) => sheet.hidden);
    if (visible.length === 0) return hidden.flatMap(find);
    for (const sheet of hidden)
      if (find(sheet)[0]) sheet.at().warn(t('the sheet is hidden, so it is ignored'));
    return visible;
  };
  const findDecks = (drawn: string[]): string[] => {
    const likely = [...new Set([...drawn, ...Object.values(STANDARD_BOARD.deckNames)])];
    piles.push(...take((sheet) => findPiles(sheet, likely)));
    return piles.flatMap(({ name }) => name ?? []);
  };
  const hasBoard = sheets.some((sheet) => sheet.rest.some((_, at, rows) => headerAt(sheet, rows, at)));
  const [costs, found] = hasBoard ? [take(findHouseCosts), take(findBoardTables)] : [[], []];
  if (found.length > 0) plans.push(readPlan(sheets, { found, costs, findDecks }));
  else findDecks([...plans, { ...onto }].flatMap(({ deckNames = {} }) => Object.values(deckNames)));
}

/** Every row of which nothing was read is reported, but for a sheet's titles and what its author calls notes. */
function reportUnread(sheet: Sheet): void {
  const top = sheet.rows.slice(0, MAX_TITLES + 1).find(({ cells }) => cells[1] || sheet.taken.has(cells[0]));
  const noted = new Set<number>();
  for (const { number, cells } of sheet.rows)
    if (noted.has(number - 1) || isNotesTitle(cells[0].text)) noted.add(number);
  const isAside = ({ number }: Row): boolean => noted.has(number) || number < (top?.number ?? 0);
  const unread = sheet.rest.filter((row) => !row.isMargin && !isAside(row) && /\p{L}|,/u.test(lineOf(row)));
  const named = unread.slice(0, MAX_ROWS_NAMED).map((row) => `${row.number} ${quoted(lineOf(row))}`);
  const about = { count: unread.length, rows: named.join(', ') + (unread[MAX_ROWS_NAMED] ? '…' : '') };
  if (unread.length > 0) sheet.at().warn(UNREAD(about));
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
  const pairs = all.filter(({ rows }) => rows[0] && /^\w\w, en$/.test(lineOf(rows[0])));
  const given = all.filter((sheet) => !pairs.includes(sheet));
  const stock = new Map(pairs.flatMap(({ rows }) => rows.map((row) => [textAt(row, 0), textAt(row, 1)])));
  const plans = contents.flatMap(({ plan }) => plan ?? []);
  const piles = contents.flatMap(({ piles }) => piles ?? []);
  for (const choice of choices) applyChoice(given, choice, report);
  readSheets(given, plans, piles, onto);
  const [first, second] = plans.slice(0, 2).map((plan) => plan.placeOf([]));
  second?.refuse(t('this is a second board, after {first}: give only one', { first: first.name }));

  for (const sheet of given) {
    const siblings = given.filter(({ file }) => file === sheet.file);
    const isBarren = siblings.every(({ taken }) => taken.size === 0);
    const filled = siblings.find(({ rows }) => rows.length > 0) ?? siblings[0];
    const likeliest = isBarren && (siblings.find(looksLike) ?? filled);
    // Beside a sheet that was read, one is asked about only if it seems to hold what the files still lack.
    const holds = !sheet.hidden && sheet.taken.size === 0 && looksLike(sheet);
    if ((holds && { squares: plans, cards: piles }[holds].length === 0) || sheet === likeliest) {
      sheet.at().refuse(t('no table of squares or of cards was found by its headings'));
      if (sheet.rows.length > 0) sheet.doubted = 'any';
    } else if (!sheet.hidden && !isNotesTitle(sheet.name ?? '')) reportUnread(sheet);
  }
  const last = given.find(({ choice }) => choice && choice === choices.at(-1));
  const asked = given.find(({ doubted, choice }) => doubted && !choice) ?? last;
  return { plan: plans[0], piles, stock, question: asked && questionAbout(asked) };
}
