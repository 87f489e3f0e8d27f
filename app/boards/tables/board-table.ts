import { sizeFlaw } from '@property-tycoon/engine/internal';
import { BOARD_LIMITS } from '../../shared/board-limits';
import { quoted } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { numberIn } from '../../shared/wording/amounts';
import type { Report } from '../sheets/report';
import { cellAt, placeOf, type Row, type Sheet } from '../sheets/sheet';
import { headerAt, type Header } from './board-header';
import { isCardHeader } from './card-header';
import type { Field } from './headings';
import { SquareRow } from './square-row';
import { isLabelled } from './terms';

export interface BoardTable {
  sheet: Sheet;
  header: Header;
  squares: SquareRow[];
}

const DETAILS: Field[] = ['group', 'kind', 'action', 'buyable', 'price'];
/** A table with more is refused for its size alone. */
const MAX_ROWS_READ = 100;
const SUMMARY = /^(?:(?:grand |sub ?)?totals?|sum|average|mean)\b[^a-z]*$/i;

export function opensNotes({ cells }: Row): boolean {
  return /^(?:(?:foot)?notes?|n\.?b\.?|remarks|comments|key|legend)\s*(?::.*)?$/i.test(cells[0].text);
}

function positionOf(square: SquareRow): number | undefined {
  const text = square.cells('position')[0]?.text ?? '';
  return numberIn(text.replace(/^(?:#|no\.?|square|space)\s*|[.)]$/gi, ''));
}

function isSquare(square: SquareRow, inNotes: boolean): boolean {
  const details = DETAILS.filter((field) => square.cells(field).length > 0).length;
  const sentence = square.name.split(' ').length > 6;
  if (positionOf(square) !== undefined) return details > 0 || (square.name !== '' && !inNotes && !sentence);
  if (
    square.name === '' ||
    numberIn(square.name) !== undefined ||
    inNotes ||
    square.row.cells.some(({ text }) => SUMMARY.test(text))
  )
    return false;
  return square.hasColumn('position') ? details > 0 : details > 0 || !sentence;
}

/** In a CSV file, an unquoted "1,200" pushes every later figure one column along. */
function checkWidth(square: SquareRow, headings: Row[]): void {
  const width = Math.max(...headings.map(({ fields }) => fields ?? Infinity));
  const spill =
    (square.row.fields ?? 0) > width && square.row.cells.findLast(({ column }) => column >= width);
  if (spill && numberIn(spill.text) !== undefined && cellAt(square.row, width - 1))
    square.refuse(
      undefined,
      'the row has more figures than headings: put quotation marks round any value with a comma in it',
    );
}

/** The tables of squares in a sheet, and the sheet without them. */
export function findBoardTables(sheet: Sheet, report: Report): { tables: BoardTable[]; rest: Sheet } {
  const tables: BoardTable[] = [];
  const rest: Row[] = [];
  let table: BoardTable | undefined;
  let inNotes = false;
  /** Notes may stand beside the table as well as under it. */
  const keepMargin = ({ number, cells }: Row, { columns }: Header): void => {
    const taken = [...columns.values()].flat();
    const beside = cells.filter(({ column }) => !taken.includes(column));
    if (beside.length > 0) rest.push({ number, cells: beside });
  };
  for (let at = 0; at < sheet.rows.length; at++) {
    const row = sheet.rows[at];
    const header = headerAt(sheet.rows, at);
    if (header) {
      // Headings that are only repeated, as on a printed page, may leave out the rows above them.
      if (!table || header.columns.size >= table.header.columns.size || header.columns.has('price'))
        tables.push((table = { sheet, header, squares: [] }));
      for (const heading of sheet.rows.slice(at, header.end)) keepMargin(heading, header);
      [at, inNotes] = [header.end - 1, false];
      continue;
    }
    if (isCardHeader(row)) table = undefined;
    const square = table && new SquareRow(sheet, row, table.header.columns, report);
    inNotes ||= opensNotes(row);
    const isApart = row.number > (table?.squares.at(-1)?.row.number ?? 0) + 1;
    if (!table || !square || !isSquare(square, inNotes) || (isApart && isLabelled(row))) {
      rest.push(row);
      continue;
    }
    checkWidth(square, sheet.rows.slice(table.header.start, table.header.end));
    table.squares.push(square);
    keepMargin(row, table.header);
  }
  return { tables: tables.filter(({ squares }) => squares.length > 0), rest: { ...sheet, rows: rest } };
}

function ranges(numbers: number[]): string {
  return numbers.length > 8
    ? `${numbers.slice(0, 8).join(', ')} and ${numbers.length - 8} more`
    : numbers.join(', ');
}

function withoutCopies(tables: BoardTable[]): BoardTable[] {
  const bySignature = groupBy(tables, ({ squares }) => squares.map(({ signature }) => signature).join('\n'));
  return [...bySignature.values()].map(([first]) => first);
}

/** The rows of one whole board, in order. They may come from several tables, such as one for each side. */
export function orderSquares(
  found: BoardTable[],
  report: Report,
): { rows: SquareRow[]; firstPosition: number; whole: boolean } {
  const tables = withoutCopies(found);
  const rows = tables.flatMap(({ squares }) => squares);
  const place = placeOf(tables[0].sheet);
  const starts = tables.filter(
    ({ squares }) =>
      squares.some((square) => (positionOf(square) ?? 1) <= 1) && squares.length >= BOARD_LIMITS.minSquares,
  );
  if (starts.length > 1) {
    report.refuse(
      starts[1].squares[0].place(),
      `this is a second board, unlike the one at ${starts[0].squares[0].place()}: keep only one`,
    );
    return { rows: [], firstPosition: 1, whole: false };
  }
  const faults: [string, string][] = [];
  const numbered = rows.some((row) => row.hasColumn('position'));
  const placed = new Map<number, SquareRow>();
  for (const [index, row] of rows.entries()) {
    const position = numbered ? positionOf(row) : index + 1;
    const written = row.cells('position')[0]?.text;
    const rival = placed.get(position ?? -1);
    if (
      position === undefined ||
      !Number.isInteger(position) ||
      position < 0 ||
      position > rows.length + 1000
    )
      faults.push([
        row.place('position'),
        written ? `${quoted(written)} is not a position` : `${row.name} has no position`,
      ]);
    else if (rival?.signature === row.signature)
      row.warn(undefined, `this repeats row ${rival.row.number}, and is ignored`);
    else if (rival)
      faults.push([
        row.place('position'),
        `position ${position} is already taken by ${rival.name}, in row ${rival.row.number}`,
      ]);
    else placed.set(position, row);
  }
  const firstPosition = placed.has(0) ? 0 : 1;
  const size = Math.max(0, ...placed.keys()) + 1 - firstPosition;
  const missing = Array.from({ length: size }, (_, at) => at + firstPosition).filter(
    (position) => !placed.has(position),
  );
  if (missing.length > 0) faults.push([place, `there is no square at position ${ranges(missing)}`]);
  const flaw = faults.length === 0 && sizeFlaw(size);
  if (flaw) faults.push([place, flaw]);
  for (const [where, cause] of faults) report.refuse(where, cause);
  const ordered = [...placed].sort(([a], [b]) => a - b).map(([, row]) => row);
  // Rows with no sound position are still read, for their other problems and for the cards that name them.
  if (faults.length > 0)
    ordered.push(...rows.filter((row) => placed.get(positionOf(row) ?? -1) === undefined && numbered));
  return { rows: ordered.length > MAX_ROWS_READ ? [] : ordered, firstPosition, whole: faults.length === 0 };
}
