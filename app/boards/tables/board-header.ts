import { groupBy } from '../../shared/collections';
import { numberIn } from '../../shared/wording/amounts';
import { cellAt, textAt, type Row } from '../sheets/sheet';
import { fieldOf, fieldOfStack, isUnit, looseness, RENT_FIELDS, type Field } from './headings';
import { kindCalled } from './square-kinds';

export interface Header {
  /** The index of the first row after the headings. */
  end: number;
  /** How many fields their lines have, in a CSV file. */
  width: number;
  columns: Map<Field, number[]>;
  /** Whether columns headed only "£" were given their fields by their order. */
  inferred: boolean;
}

const MONEY_COLUMNS: Field[] = ['price', ...RENT_FIELDS.filter((field) => field !== 'rent5')];
/** A table of cards has none of these. */
const TELLING: Field[] = ['group', 'colour', 'buyable', 'rent', 'rent1', 'hotel'];
const MAX_ROWS_EITHER_SIDE = 2;
const SAMPLE_ROWS = 40;

export function nameColumn(row: Row): number | undefined {
  return row.cells.find(({ text }) => ['name', 'vague'].includes(fieldOf(text) ?? ''))?.column;
}

/** Headings hold no figures, but for the 1 to 5 under a banner such as "Houses", or an extra column's. */
function couldBeHeadings({ cells }: Row): boolean {
  const figures = cells.flatMap(({ text }) => numberIn(text) ?? []);
  if (figures.length === 0 || cells.filter(({ text }) => fieldOf(text)).length >= 6) return true;
  return figures.length >= 4 && figures.every((figure, at) => figure === figures[0] + at && figure <= 5);
}

/** The headings of a board's table, if the row at `anchor` is one of them. They may span several rows. */
export function headerAt(rows: Row[], anchor: number, isChosen: boolean): Header | undefined {
  const names = nameColumn(rows[anchor]);
  if (names === undefined || !couldBeHeadings(rows[anchor])) return undefined;
  const above = (row?: Row): boolean => row !== undefined && row.cells.length > 1 && couldBeHeadings(row);
  const below = (row?: Row): boolean =>
    row !== undefined && couldBeHeadings(row) && !!fieldOf(cellAt(row, names)?.text ?? 'name');
  let [start, end] = [anchor, anchor + 1];
  while (anchor - start < MAX_ROWS_EITHER_SIDE && above(rows[start - 1])) start--;
  while (end - anchor <= MAX_ROWS_EITHER_SIDE && below(rows[end])) end++;

  const headings = rows.slice(start, end);
  const width = Math.max(...headings.map(({ fields }) => fields ?? Infinity));
  const cells = headings.flatMap((row) => row.cells).sort((a, b) => a.column - b.column);
  const heads = [...groupBy(cells, ({ column }) => column)].map(([column, stack]) => {
    const texts = stack.map(({ text }) => text);
    const houses = texts.map(numberIn).find((figure) => figure !== undefined);
    const field = houses === undefined ? fieldOfStack(texts) : fieldOf(`${houses} houses`);
    const sample = rows.slice(end, end + SAMPLE_ROWS).flatMap((row) => cellAt(row, column)?.text ?? []);
    const last = texts[texts.length - 1];
    return { column, field, last, sample, loose: Number(looseness(last) ?? 0) };
  });
  const columns = new Map<Field, number[]>();
  const add = (field: Field, at: number): unknown => columns.set(field, [...(columns.get(field) ?? []), at]);
  const loose = heads.filter(({ field, loose }) => field === 'vague' || field === 'id' || (field && loose));
  for (const head of heads) if (head.field && !loose.includes(head)) add(head.field, head.column);
  // A loose heading, such as "Value" or "No.", counts only where no plain one does, and if its cells fit.
  loose.sort((a, b) => a.loose - b.loose || b.sample.length - a.sample.length);
  for (const { column, field, sample } of loose) {
    const figures = sample.flatMap((text) => numberIn(text) ?? []);
    const numbering = new Set(figures).size > figures.length / 2 ? 'position' : undefined;
    const worded = field === 'id' ? undefined : columns.has('name') ? 'kind' : 'name';
    const byCells = figures.length > sample.length / 2 ? numbering : worded;
    const role = field === 'vague' || field === 'id' ? byCells : field;
    if (role && (!columns.has(role) || field === 'kind')) add(role, column);
  }
  const units = heads.filter(({ field, last }) => !field && isUnit(last));
  const missing = MONEY_COLUMNS.filter((field) => !columns.has(field));
  const inferred = units.length > 0 && units.length === missing.length;
  if (inferred) for (const [at, { column }] of units.entries()) add(missing[at], column);

  // Rents may be numbered 0 to 5 or 1 to 6, and then the last is the hotel's.
  const has = (field: Field): boolean => columns.has(field);
  const rents = RENT_FIELDS.with(-1, 'rent6').filter(has);
  if (!has('hotel') && rents.length >= 6) {
    const lists = rents.map((field) => columns.get(field) ?? []);
    for (const field of rents) columns.delete(field);
    for (const [at, list] of lists.entries())
      columns.set(at === lists.length - 1 ? 'hotel' : RENT_FIELDS[at], list);
  }
  const sampled = rows.slice(end, end + SAMPLE_ROWS).map((row) => textAt(row, names));
  const hasCorner = (): boolean => sampled.some((name) => /^(?:go|jail)$/.test(kindCalled(name) ?? ''));
  const telling = TELLING.some(has) || (has('price') && has('position') && !has('deck'));
  const isBoard = isChosen || (columns.size >= 3 && telling) || (has('price') && !has('deck') && hasCorner());
  return has('name') && isBoard ? { end, width, columns, inferred } : undefined;
}
