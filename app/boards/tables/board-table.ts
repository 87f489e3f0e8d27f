import { BOARD_LIMITS, sizeFlaw } from '@property-tycoon/engine/rules';
import { COLUMNS, KIND_NAMES } from '../../shared/boards/columns';
import { quoted } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { phrase, spoken, t } from '../../shared/language';
import { numberIn } from '../../shared/wording/amounts';
import { means } from '../../shared/wording/gloss';
import { cellAt, type Row, type Sheet } from '../sheets/sheet';
import { headerAt, type Header } from './board-header';
import { cardHeaders, opensList } from './card-header';
import type { Field } from './headings';
import { kindCalled } from './square-kinds';
import { SquareRow } from './square-row';
import { labelIn } from './terms';

const DETAILS: Field[] = ['group', 'colour', 'kind', 'action', 'buyable', 'price'];
/** A table with more is refused for its size alone. */
const MAX_ROWS_READ = 100;
const SUMMARY = /^(?:(?:grand |sub ?)?totals?|sum|average|mean|summe|gesamt|somme|suma)\b[^a-z]*$/i;

const USUAL_ORDER = phrase(
  'columns headed only by a currency are taken to be in the usual order: price, base rent, houses, hotel',
);

const [NO_POSITION, UNPLACED] = [phrase('{text} is not a position'), phrase('{name} has no position')];
const TAKEN = phrase('position {position} is already taken by {name}, in row {number}');

export function isNotesTitle(text: string): boolean {
  return means(text.replace(/:.*/, ''), /^(?:(?:foot)?notes?|n ?b|remarks|comments|key|legend)$/);
}

export const opensNotes = ({ cells }: Row): boolean => isNotesTitle(cells[0].text);

function positionOf(square: SquareRow): number | undefined {
  const text = square.cells('position')[0]?.text ?? '';
  return numberIn(text.replace(/^(?:#|no\.?|square|space)\s*|[.)]$/gi, ''));
}

function isSquare(square: SquareRow, inNotes: boolean): boolean {
  const details = DETAILS.filter((field) => square.cells(field).length > 0).length;
  const sentence = square.name.split(' ').length > 6;
  if (positionOf(square) !== undefined) return details > 0 || (square.name !== '' && !inNotes && !sentence);
  const isSummary = square.row.cells.some(({ text }) => SUMMARY.test(text));
  if (square.name === '' || numberIn(square.name) !== undefined || inNotes || isSummary) return false;
  return details > 0 || !(sentence || square.hasColumn('position') || /^[`=*-]+$/.test(square.name));
}

/** In a CSV file, an unquoted "1,200" pushes every later figure one column along. */
function checkWidth(square: SquareRow, { width }: Header): void {
  const last = square.row.cells[square.row.cells.length - 1];
  const cause = t(
    'the row has more figures than headings: put quotation marks round any value with a comma in it',
  );
  if (last.column >= width && numberIn(last.text) !== undefined && cellAt(square.row, width - 1))
    square.place().refuse(cause);
}

/** Takes the tables of squares out of a sheet. */
export function findBoardTables(sheet: Sheet): SquareRow[][] {
  const rows = sheet.rest;
  const tables: SquareRow[][] = [];
  sheet.rest = [];
  let table: { header: Header; squares: SquareRow[] } | undefined;
  let inNotes = false;
  /** Notes may stand beside the table as well as under it. */
  const keepMargin = ({ number, cells }: Row, { columns }: Header, isHeading = false): void => {
    const taken = [...columns.values()].flat();
    const beside = cells.filter(({ column }) => !taken.includes(column));
    // An extra column of the table's own, such as "Description", is no table of cards.
    const apart = beside.length > 1 && beside[0].column > Math.max(...taken) + 1;
    const kept = beside.filter(({ text }) => !isHeading || apart || /\d/.test(text));
    if (kept.length > 0) sheet.rest.push({ number, cells: kept });
  };
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const header = headerAt(rows, at, sheet.chosen && row.cells.every(({ text }) => text in COLUMNS.squares));
    if (header) {
      // Headings that are only repeated, as on a printed page, may leave out the rows above them.
      if (!table || header.columns.size >= table.header.columns.size || header.columns.has('price'))
        tables.push((table = { header, squares: [] }).squares);
      if (header.inferred) sheet.at(rows[header.end - 1].number).warn(USUAL_ORDER());
      for (const heading of rows.slice(at, header.end)) keepMargin(heading, header, true);
      [at, inNotes] = [header.end - 1, false];
      continue;
    }
    const isDeck = table && row.number > (rows[at - 1]?.number ?? 0) + 1 && opensList(rows, at, []);
    if (isDeck || cardHeaders(row, []).length > 0) table = undefined;
    const square = table && new SquareRow(sheet, row, table.header.columns);
    inNotes ||= opensNotes(row);
    const isApart = row.number > (table?.squares.at(-1)?.row.number ?? 0) + 1;
    if (!table || !square || !isSquare(square, inNotes) || (isApart && labelIn(row))) {
      sheet.rest.push(row);
      continue;
    }
    checkWidth(square, table.header);
    table.squares.push(square);
    keepMargin(row, table.header);
  }
  return tables.filter(({ length }) => length > 0);
}

/** A board's rows in order. They may come from several tables, such as one for each side. A copy of a table is passed over. */
export function orderSquares(
  found: SquareRow[][],
  inOrder = false,
): { rows: SquareRow[]; firstPosition: number } {
  const copies = groupBy(found, (rows) => rows.map(({ signature }) => signature).join('\n'));
  const tables = [...copies.values()].map(([rows]) => rows);
  const isWhole = (rows: SquareRow[]): boolean =>
    rows.length >= BOARD_LIMITS.minSquares && rows.some((row) => (positionOf(row) ?? 1) <= 1);
  const [first, second] = tables.filter(isWhole).map(([row]) => row.place());
  second?.refuse(
    t('this is a second board, unlike the one at {place}: keep only one', { place: first.name }),
  );
  if (second) return { rows: [], firstPosition: 1 };
  const rows = tables.flat();
  const numbered = !inOrder && rows.some((row) => row.hasColumn('position'));
  const placed = new Map<number, SquareRow>();
  const unplaced: SquareRow[] = [];
  const ordering = { choices: { order: t('Take the rows in their order') }, guess: 'order' };
  for (const [index, row] of rows.entries()) {
    const position = numbered ? (positionOf(row) ?? NaN) : index + 1;
    const [text, rival] = [row.cells('position')[0]?.text, placed.get(position)];
    const [name, number] = [(rival ?? row).name, rival?.row.number ?? 0];
    const about = { position, name, number, text: quoted(text ?? '') };
    const isSound = Number.isInteger(position) && position >= 0 && position <= rows.length + 1000;
    const cause = isSound ? TAKEN : text ? NO_POSITION : UNPLACED;
    if (isSound && !rival) placed.set(position, row);
    else if (rival?.signature === row.signature)
      row.warn(undefined, t('this repeats row {number}, and is ignored', { number }));
    else if (row.lacking('position').ask(cause(about), ordering)) return orderSquares(found, true);
    else if (!isSound) unplaced.push(row);
  }
  const firstPosition = placed.has(0) ? 0 : 1;
  const size = Math.max(0, ...placed.keys()) + 1 - firstPosition;
  const missing = (length: number): number[] =>
    Array.from({ length }, (_, at) => at + firstPosition).filter((at) => !placed.has(at));
  const gaps = missing(size).slice(0, 8).join(', ') + (missing(size).length > 8 ? '…' : '');
  const flaw = gaps
    ? t('there is no square at position {gaps}', { gaps })
    : unplaced.length === 0 && sizeFlaw(size, spoken());
  const [{ sheet }, whole] = [rows[0], Math.max(BOARD_LIMITS.minSquares, Math.ceil(size / 4) * 4)];
  const filling = { choices: { fill: t('Fill it out with empty squares') }, guess: 'fill' };
  if (flaw && whole > BOARD_LIMITS.maxSquares) sheet.at().refuse(flaw);
  else if (flaw && sheet.at().ask(flaw, filling)) {
    const columns = new Map<Field, number[]>().set('name', [0]).set('kind', [0]);
    const hasJail = rows.some((row) => row.texts('kind', 'name').map(kindCalled).includes('jail'));
    for (const at of missing(whole)) {
      const isJail = !hasJail && at === firstPosition + whole / 4;
      const text = KIND_NAMES[at === firstPosition ? 'go' : isJail ? 'jail' : 'freeParking']();
      placed.set(at, new SquareRow(sheet, { ...rows[0].row, cells: [{ column: 0, text }] }, columns));
    }
  }
  // Rows with no sound position are still read, for their other problems and for the cards that name them.
  const ordered = [...[...placed].sort(([a], [b]) => a - b).map(([, row]) => row), ...unplaced];
  return { rows: ordered.length > MAX_ROWS_READ ? [] : ordered, firstPosition };
}
