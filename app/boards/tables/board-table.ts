import { BOARD_LIMITS, sizeFlaw } from '@property-tycoon/engine/rules';
import { COLUMNS, KIND_NAMES } from '../../shared/boards/columns';
import { quoted } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { phrase, spoken, t } from '../../shared/language';
import { numberIn } from '../../shared/wording/amounts';
import { cellAt, textAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { cardsAt } from './card-tables';
import {
  fieldOf,
  isNaming,
  isNotesTitle,
  labelOf,
  looseness,
  mayHead,
  RENT_FIELDS,
  type Field,
} from './headings';
import { kindCalled, type Kind } from './square-kinds';
import { SquareRow } from './square-row';

/** `end` is the index of the first row after the headings, and `width` how many fields their lines have in a CSV file. */
type Header = { headings: Row[]; end: number; width: number; columns: SquareRow['columns'] };

/** A table of cards has none of these. */
const TELLING: Field[] = ['group', 'colour', 'buyable', 'rent', 'rent1', 'hotel'];
const DETAILS: Field[] = ['group', 'colour', 'kind', 'action', 'buyable', 'price'];
const MAX_ROWS_EITHER_SIDE = 2;
const SUMMARY = /^(?:(?:grand |sub ?)?totals?|sum|average|mean|summe|gesamt|somme|suma)\b[^a-z]*$/i;

const [NO_POSITION, UNPLACED] = [phrase('{text} is not a position'), phrase('{name} has no position')];
const TAKEN = phrase('position {position} is already taken by {name}, in row {number}');
const TOO_WIDE = phrase(
  'the row has more figures than headings: put quotation marks round any value with a comma in it',
);

/** Headings hold no figures, but for those of an extra column or of notes beside them. */
function couldHead({ cells }: Row): boolean {
  const figures = cells.filter(({ text }) => numberIn(text) !== undefined).length;
  return figures === 0 || cells.filter(({ text }) => fieldOf(text)).length > Math.max(3, figures);
}

function columnsUnder(headings: Row[], body: Row[]): Header['columns'] {
  const cells = headings.flatMap((row) => row.cells).sort((a, b) => a.column - b.column);
  const heads = [...groupBy(cells, ({ column }) => column)].map(([column, stack]) => {
    const texts = stack.map(({ text }) => text);
    const whole = texts.map((_, from) => texts.slice(from).join(' '));
    const field = [...whole, ...texts.toReversed(), texts[0].split('/')[0]].map(fieldOf).find(Boolean);
    const doubt = field === 'vague' || field === 'id' ? 0.5 : looseness(texts[texts.length - 1]);
    return { column, field, doubt, sample: body.flatMap((row) => cellAt(row, column)?.text ?? []) };
  });
  const columns: Header['columns'] = new Map();
  // A loose heading, such as "Value" or "No.", counts only where no plain one does, and if its cells fit.
  heads.sort((a, b) => a.doubt - b.doubt || (a.doubt && b.sample.length - a.sample.length));
  for (const { column, field, doubt, sample } of heads) {
    const figures = sample.flatMap((text) => numberIn(text) ?? []);
    const numbering = new Set(figures).size > figures.length / 2 ? 'position' : undefined;
    const worded = field === 'id' ? undefined : columns.has('name') ? 'kind' : 'name';
    const role = doubt !== 0.5 ? field : figures.length > sample.length / 2 ? numbering : worded;
    if (role && (!doubt || !columns.has(role) || field === 'kind'))
      columns.set(role, [...(columns.get(role) ?? []), column]);
  }
  // Rents may be numbered 0 to 5 or 1 to 6, and then the last is the hotel's.
  const rents = RENT_FIELDS.with(-1, 'rent6').filter((field) => columns.has(field));
  if (columns.has('hotel') || rents.length < 6) return columns;
  const renamed = (field: Field): Field =>
    field === rents.at(-1) ? 'hotel' : (RENT_FIELDS[rents.indexOf(field)] ?? field);
  return new Map([...columns].map(([field, list]) => [renamed(field), list]));
}

/** The headings of a board's table, if the row at `anchor` is one of them. They may span several rows. */
export function headerAt({ headed }: Sheet, rows: Row[], anchor: number): Header | undefined {
  const { cells } = rows[anchor];
  const names = mayHead(rows[anchor]) && cells.find(({ text }) => isNaming(text));
  if (!names || !couldHead(rows[anchor])) return undefined;
  const isAbove = (row?: Row): unknown => row && row.cells.length > 1 && couldHead(row);
  const isBelow = (row?: Row): unknown =>
    row && couldHead(row) && fieldOf(textAt(row, names.column) || 'name');
  let [start, end] = [anchor, anchor + 1];
  while (anchor - start < MAX_ROWS_EITHER_SIDE && isAbove(rows[start - 1])) start--;
  while (end - anchor <= MAX_ROWS_EITHER_SIDE && isBelow(rows[end])) end++;
  const [headings, body] = [rows.slice(start, end), rows.slice(end, end + BOARD_LIMITS.maxSquares)];
  const columns = columnsUnder(headings, body);
  const has = (field: Field): boolean => columns.has(field);
  const isCorner = (row: Row): boolean => /^(?:go|jail)$/.test(`${kindCalled(textAt(row, names.column))}`);
  const isBoard =
    (headed && cells.every(({ text }) => text in COLUMNS.squares)) ||
    (columns.size >= 3 && TELLING.some(has)) ||
    (has('price') && !has('deck') && (has('position') || body.some(isCorner)));
  if (!has('name') || !isBoard) return undefined;
  const width = Math.max(...headings.map(({ fields }) => fields ?? Infinity));
  // A row above may instead be a label or a card, unless it is a banner over the figures.
  const own = headings.filter((row) => mayHead(row) || row.cells[0].column > cells[0].column);
  return { headings: own, end, width, columns };
}

const positionOf = (square: SquareRow): number | undefined =>
  numberIn(square.cells('position')[0]?.text.replace(/^(?:#|no\.?|square|space)\s*|[.)]$/gi, '') ?? '');

function isSquare(square: SquareRow, inNotes: boolean): boolean {
  const { name, row } = square;
  const isDetailed = DETAILS.some((field) => square.cells(field).length > 0);
  const isName = /[\p{L}\p{So}]/u.test(name) && !inNotes && (isDetailed || name.split(' ').length <= 6);
  if (positionOf(square) !== undefined) return isDetailed || isName;
  const isSummary = row.cells.some(({ text }) => SUMMARY.test(text));
  return isName && !isSummary && (isDetailed || !square.hasColumn('position'));
}

/** Takes the squares out of a sheet, from one table or several. What stands beside them is left, since it may be notes. */
export function findBoardTables(sheet: Sheet): SquareRow[] {
  const rows = sheet.rest;
  const squares: SquareRow[] = [];
  /** They count as read only once a square stands under them. */
  const headings: Cell[] = [];
  let table: Header | undefined;
  let inNotes = false;
  for (let at = 0; at < rows.length; at++) {
    const [row, header] = [rows[at], headerAt(sheet, rows, at)];
    if (header) {
      // Headings that are only repeated, as on a printed page, may leave out the rows above them.
      if (!table || header.columns.size >= table.columns.size || header.columns.has('price')) table = header;
      // An extra column of the table's own, such as "Description", is no table of cards.
      const known = [...header.columns.values()].flat();
      const last = Math.max(...known) + 1;
      for (const { cells } of header.headings) {
        const isApart = cells.filter(({ column }) => column > last).length > 1 && !cellAt({ cells }, last);
        const isBeside = ({ column, text }: Cell): boolean => (isApart && column > last) || /\d/.test(text);
        headings.push(...cells.filter((cell) => known.includes(cell.column) || !isBeside(cell)));
      }
      [at, inNotes] = [header.end - 1, false];
    } else if (table) {
      const square = new SquareRow(sheet, row, table.columns);
      const isApart = row.number > (squares.at(-1)?.row.number ?? Infinity) + 1;
      const isLabel = isApart && row.cells.length === 2 && labelOf(row.cells[0].text);
      inNotes ||= isNotesTitle(row.cells[0].text);
      if (cardsAt(rows, at, isApart || square.hasColumn('position'))) table = undefined;
      if (!table || isLabel || !isSquare(square, inNotes)) continue;
      // In a CSV file, an unquoted "1,200" pushes every later figure one column along.
      const { column, text } = row.cells[row.cells.length - 1];
      if (column >= table.width && numberIn(text) !== undefined && cellAt(row, table.width - 1))
        square.place().refuse(TOO_WIDE());
      squares.push(square);
      sheet.take([...headings.splice(0), ...row.cells.filter((cell) => !square.unread.includes(cell))]);
    }
  }
  return squares;
}

/** Squares by their places, with Go, a jail and empty squares in the gaps, if the author agrees. */
function filledOut(slots: (SquareRow | undefined)[], { sheet, row }: SquareRow, first: number): SquareRow[] {
  const gaps = [...slots.keys()].filter((at) => !slots[at]).map((at) => at + first);
  const given = slots.filter((square) => square !== undefined);
  const says = (kind: Kind): boolean =>
    given.some((one) => one.texts('kind', 'name').map(kindCalled).includes(kind));
  const lacksGo = !says('go') && slots[0]?.figure('price') && slots[0].texts('rent', 'group', 'colour')[0];
  const listed = gaps.slice(0, 8).join(', ') + (gaps[8] ? '…' : '');
  const gapped = listed && t('there is no square at position {gaps}', { gaps: listed });
  const flaw = gapped || (sizeFlaw(slots.length, spoken()) ?? (lacksGo && t('the board has no Go')));
  if (!flaw) return given;
  const whole = lacksGo ? [undefined, ...slots] : slots;
  const sizeFor = (count: number): number => Math.max(BOARD_LIMITS.minSquares, Math.ceil(count / 4) * 4);
  const jail = says('jail') ? -1 : sizeFor(whole.length + Number(gaps.length === 0)) / 4;
  if (whole[jail]) whole.splice(jail, 0, undefined);
  const [length, choices] = [sizeFor(whole.length), { fill: t('Fill it out with empty squares') }];
  if (length > BOARD_LIMITS.maxSquares) return sheet.at().refuse(flaw) ?? given;
  if (!sheet.at().ask(flaw, { choices, guess: 'fill' })) return given;
  const columns = new Map<Field, number[]>().set('name', [0]).set('kind', [0]);
  return Array.from({ length }, (_, at) => {
    const text = KIND_NAMES[at === 0 ? 'go' : at === jail ? 'jail' : 'freeParking']();
    return whole[at] ?? new SquareRow(sheet, { ...row, cells: [{ column: 0, text }] }, columns);
  });
}

/** A board's rows in order, with the number that they give to Go. */
export function orderSquares(rows: SquareRow[], inOrder = false): [SquareRow[], number] {
  const numbered = !inOrder && rows.some((row) => row.hasColumn('position'));
  const first = numbered && rows.some((row) => positionOf(row) === 0) ? 0 : 1;
  const slots: (SquareRow | undefined)[] = [];
  const ordering = { choices: { order: t('Take the rows in their order') }, guess: 'order' };
  for (const [index, row] of rows.entries()) {
    const position = numbered ? (positionOf(row) ?? NaN) : index + 1;
    const [text = '', rival] = [row.cells('position')[0]?.text, slots[position - first]];
    const isSound = Number.isInteger(position) && position >= 0 && position <= rows.length + 1000;
    if (isSound) slots[position - first] = row;
    if (isSound && !rival) continue;
    const about = { position, name: (rival ?? row).name, number: rival?.row.number ?? 0, text: quoted(text) };
    const cause = (isSound ? TAKEN : text ? NO_POSITION : UNPLACED)(about);
    // Until this is settled, the rows are still read for their other problems.
    return row.lacking('position').ask(cause, ordering) ? orderSquares(rows, true) : [rows, first];
  }
  return [filledOut(slots, rows[0], first), first];
}
