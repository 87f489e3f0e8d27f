import { groupBy } from '../../shared/collections';
import { numberIn } from '../../shared/wording/amounts';
import { soundsLikeACard } from '../../shared/wording/understand';
import { cellAt, type Row } from '../sheets/sheet';
import { fieldOf, fieldOfStack, isUnit, type Field } from './headings';

export interface Header {
  /** Indexes into the sheet's rows: the first of the headings, and the first after them. */
  start: number;
  end: number;
  columns: Map<Field, number[]>;
  /** Fields that were given to columns headed only "£", by their order. */
  inferred: Field[];
}

const MONEY_COLUMNS: Field[] = ['price', 'rent', 'rent1', 'rent2', 'rent3', 'rent4', 'hotel'];
const MAX_ROWS_EITHER_SIDE = 2;
const SAMPLE_ROWS = 12;

export function namesSquares(row: Row): boolean {
  return row.cells.some(({ text }) => ['name', 'vague'].includes(fieldOf(text) ?? ''));
}

/** Headings hold no figures, but for the 1 to 5 under a banner such as "Houses". */
function couldBeHeadings({ cells }: Row): boolean {
  const figures = cells.flatMap(({ text }) => numberIn(text) ?? []);
  return (
    figures.length === 0 ||
    (figures.length >= 4 && figures.every((figure, at) => figure === figures[0] + at && figure <= 5))
  );
}

function headingRows(rows: Row[], anchor: number): [start: number, end: number] {
  const nameColumn = rows[anchor].cells.find(({ text }) =>
    ['name', 'vague'].includes(fieldOf(text) ?? ''),
  )?.column;
  const continues = (row: Row | undefined): boolean => {
    const name = row && cellAt(row, nameColumn);
    return row !== undefined && couldBeHeadings(row) && (!name || fieldOf(name.text) !== undefined);
  };
  let [start, end] = [anchor, anchor + 1];
  const above = (row: Row | undefined): boolean =>
    row !== undefined && couldBeHeadings(row) && row.cells.length > 1;
  while (anchor - start < MAX_ROWS_EITHER_SIDE && above(rows[start - 1])) start--;
  while (end - anchor <= MAX_ROWS_EITHER_SIDE && continues(rows[end])) end++;
  return [start, end];
}

/** Columns headed only "£" take the money fields that no other column has, if the two tally. */
function inferMoney(fields: Map<number, Field>, unitColumns: number[]): Field[] {
  const missing = MONEY_COLUMNS.filter((field) => ![...fields.values()].includes(field));
  if (missing.length !== unitColumns.length) return [];
  for (const [at, column] of unitColumns.entries()) fields.set(column, missing[at]);
  return missing;
}

function settleNames(fields: Map<number, Field>, sample: Row[]): void {
  const has = (field: Field): boolean => [...fields.values()].includes(field);
  const numeric = (column: number): boolean =>
    sample.filter((row) => numberIn(cellAt(row, column)?.text ?? '') !== undefined).length >
    sample.length / 2;
  const filled = (column: number): number => sample.filter((row) => cellAt(row, column)).length;
  const undecided = [...fields].filter(([, field]) => field === 'vague' || field === 'id');
  for (const [column, field] of undecided.sort(([a], [b]) => filled(b) - filled(a))) {
    const role = numeric(column) ? 'position' : field === 'vague' && 'name';
    if (role && !has(role)) fields.set(column, role);
    else fields.delete(column);
  }
}

/** Rents may be numbered 0 to 5 or 1 to 6, and then the last is the hotel's. */
function settleRents(columns: Map<Field, number[]>): void {
  const rename = (from: Field, to: Field): void => {
    const moved = columns.get(from);
    columns.delete(from);
    if (moved) columns.set(to, moved);
  };
  if (!columns.has('rent') && !columns.has('hotel') && columns.has('rent6'))
    for (let step = 1; step <= 6; step++) rename(`rent${step}`, step === 1 ? 'rent' : `rent${step - 1}`);
  if (!columns.has('hotel')) rename(columns.has('rent6') ? 'rent6' : 'rent5', 'hotel');
}

/** The headings of a board's table, if the row at `anchor` is one of them. */
export function headerAt(rows: Row[], anchor: number): Header | undefined {
  if (!namesSquares(rows[anchor]) || !couldBeHeadings(rows[anchor])) return undefined;
  if (rows[anchor].cells.length <= 4 && rows[anchor].cells.some(({ text }) => soundsLikeACard(text)))
    return undefined;
  const [start, end] = headingRows(rows, anchor);
  const stacks = groupBy(
    rows.slice(start, end).flatMap(({ cells }) => cells),
    ({ column }) => column,
  );
  const fields = new Map<number, Field>();
  const unitColumns: number[] = [];
  for (const [column, cells] of [...stacks].sort(([a], [b]) => a - b)) {
    const texts = cells.map(({ text }) => text);
    const houses = texts.map(numberIn).find((figure) => figure !== undefined);
    const field = houses === undefined ? fieldOfStack(texts) : fieldOf(`${houses} houses`);
    if (field) fields.set(column, field);
    else if (isUnit(texts[texts.length - 1])) unitColumns.push(column);
  }
  const inferred = inferMoney(fields, unitColumns);
  settleNames(fields, rows.slice(end, end + SAMPLE_ROWS));
  const columns = new Map(
    [...groupBy([...fields], ([, field]) => field)].map(([field, list]) => [
      field,
      list.map(([column]) => column),
    ]),
  );
  settleRents(columns);
  const telling = (['group', 'buyable', 'rent', 'rent1', 'hotel'] as const).some((field) =>
    columns.has(field),
  );
  const priced = columns.has('price') && columns.has('position') && !columns.has('deck');
  return columns.has('name') && columns.size >= 3 && (telling || priced)
    ? { start, end, columns, inferred }
    : undefined;
}
