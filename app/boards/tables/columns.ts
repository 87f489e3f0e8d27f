import { FILE_LIMITS } from '../../shared/board-limits';
import {
  COLUMNS,
  HEADING_OF,
  holdingOf,
  type ColumnChoice,
  type ColumnName,
  type ColumnQuestion,
  type Holding,
} from '../../shared/boards/columns';
import { isBlank, keyOf } from '../../shared/boards/names';
import { numberIn } from '../../shared/wording/amounts';
import { soundsLikeACard } from '../../shared/wording/understand';
import { cellAt, type Row, type Sheet } from '../sheets/sheet';
import { deckNamed } from './card-header';
import { fieldOf, RENT_FIELDS } from './headings';
import { USUAL_DECKS } from './square-kinds';

const SHOWN_ROWS = 9;
const SAMPLE_ROWS = 70;
const MAX_SHOWN_LENGTH = 80;
/** A street's row has a price and six rents. */
const STREET_FIGURES = 7;
const KIND = /^(?:go|street|property|station|railroad|utility|card|tax|jail)$/;

const figureAt = (row: Row, column: number): number | undefined => numberIn(cellAt(row, column)?.text ?? '');
const isStreet = ({ cells }: Row): boolean =>
  cells.filter(({ text }) => numberIn(text)).length >= STREET_FIGURES;

export function labelOf({ file, name }: Sheet): string {
  return name === undefined ? file : `${file}:${name}`;
}

export function looksLike({ rows }: Sheet): Holding | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  if (sample.filter(isStreet).length >= 2) return 'squares';
  const cards = sample.filter(({ cells }) =>
    cells.some(({ text }) => text.split(' ').length > 2 && soundsLikeACard(text)),
  );
  return cards.length > Math.max(2, sample.length / 2) ? 'cards' : undefined;
}

/** Headings have a word where the prices stand, and are too short and plain to be a card. */
export function firstRowOf({ rows }: Sheet, columns: ColumnChoice['columns']): number {
  const price = columns.indexOf('price');
  const at =
    price < 0
      ? rows.findIndex(({ cells }) =>
          cells.some(({ text }) => /\d|\S+ \S+ \S+ \S/.test(text) || soundsLikeACard(text)),
        )
      : rows
          .slice(0, rows.findIndex((row) => figureAt(row, price) !== undefined) + 1)
          .findLastIndex(
            (row) =>
              row.cells.length < 2 ||
              (figureAt(row, price) === undefined && !isBlank(cellAt(row, price)?.text ?? '')),
          ) + 1;
  return rows[Math.max(at, 0)]?.number ?? 1;
}

/** The sheet with the player's choice in place of its own headings. Titles and notes above them stay. */
export function headed(sheet: Sheet, columns: ColumnChoice['columns'], firstRow: number): Sheet {
  const textOf = ({ cells }: Row): string => cells.map(({ text }) => text).join('\t');
  const above = sheet.rows.filter(({ number }) => number < firstRow);
  const repeats = new Set(above.filter(({ cells }) => cells.length > 1).map(textOf));
  const cells = columns.flatMap((name, column) => (name ? [{ column, text: HEADING_OF[name] }] : []));
  const body = sheet.rows
    .slice(above.length)
    .map((row) => (repeats.has(textOf(row)) ? { ...row, cells } : row));
  return {
    ...sheet,
    rows: [
      ...above.filter((row) => row.cells.length === 1),
      { number: firstRow - 1, cells, fields: body[0]?.fields },
      ...body,
    ],
  };
}

/** The best guess at each column: from its heading if that is known, and otherwise from what it holds. */
function guess(rows: Row[], width: number): ColumnChoice['columns'] {
  const columns = new Array<ColumnName | null>(width).fill(null);
  const streets = rows.filter(isStreet);
  const body = rows.filter(({ cells }, at) => at > 0 && (cells.length > 1 || width === 1));
  const texts = (column: number, among = body): string[] =>
    among.flatMap((row) => cellAt(row, column)?.text ?? []).filter((text) => !isBlank(text));
  const words = (column: number, among = body): string[] =>
    texts(column, among).filter((text) => numberIn(text) === undefined);
  const figures = (column: number, among = body): number[] =>
    among.flatMap((row) => figureAt(row, column) || []);
  /** Gives the name to the free column that scores best, if any scores at all. */
  const give = (name: ColumnName, score: (column: number) => number | boolean): void => {
    const scores = columns.map((taken, column) => (taken ? 0 : Number(score(column))));
    if (!columns.includes(name) && Math.max(...scores) > 0)
      columns[scores.indexOf(Math.max(...scores))] = name;
  };
  if (streets.length < 2) {
    give('deck', (column) => words(column).filter((text) => deckNamed(text, USUAL_DECKS)).length);
    give('text', (column) => words(column, rows).join('').length);
    give('action', (column) => words(column).filter(soundsLikeACard).length);
    return columns;
  }
  for (const { text, column } of rows.slice(0, 4).flatMap(({ cells }) => cells)) {
    const name = (Object.keys(COLUMNS.squares) as ColumnName[]).find(
      (one) => fieldOf(HEADING_OF[one]) === fieldOf(text),
    );
    if (name && name !== 'rent5' && !words(column, body.slice(3)).includes(text))
      give(name, (other) => other === column);
  }
  const inStreets = (column: number): boolean => figures(column, streets).length === streets.length;
  const rises = (column: number): boolean =>
    streets.every(
      (row) => Number(figureAt(row, column)) > Number(figureAt(row, numeric[numeric.indexOf(column) - 1])),
    );
  give(
    'position',
    (column) =>
      figures(column).length > body.length / 2 &&
      figures(column).every((figure, at, all) => figure === all[0] + at),
  );
  const numeric = [...columns.keys()].filter((column) => inStreets(column) && columns[column] !== 'position');
  const first = numeric.findIndex(
    (_, at) => at + 5 < numeric.length && numeric.slice(at + 1, at + 6).every(rises),
  );
  const rents = (RENT_FIELDS as ColumnName[]).filter((name) => name !== 'rent5');
  for (const [step, name] of rents.entries())
    give(name, (column) => first >= 0 && column === numeric[first + step]);
  give('price', (column) => inStreets(column) && figures(column).length);
  give('house-cost', inStreets);
  give('tax', (column) => figures(column, streets).length === 0 && figures(column).length > 0);
  give('name', (column) => new Set(words(column)).size);
  give(
    'type',
    (column) =>
      new Set(words(column, streets)).size === 1 &&
      words(column).filter((text) => KIND.test(keyOf(text))).length,
  );
  give('group', (column) => new Set(words(column, streets)).size - 1);
  give('action', (column) => words(column).filter(soundsLikeACard).length);
  return columns;
}

export function questionAbout(sheet: Sheet, choice?: ColumnChoice): ColumnQuestion {
  const sample = sheet.rows.slice(0, SAMPLE_ROWS);
  const used = sample
    .flatMap(({ cells }) => cells.map(({ column }) => column))
    .filter((column) => column < FILE_LIMITS.columns);
  const width = Math.max(0, ...used) + 1;
  const columns = choice
    ? Array.from({ length: width }, (_, at) => choice.columns[at] ?? null)
    : guess(sample, width);
  const rows = sample.slice(0, SHOWN_ROWS).map((row) => ({
    number: row.number,
    texts: columns.map((_, column) => cellAt(row, column)?.text.slice(0, MAX_SHOWN_LENGTH) ?? ''),
  }));
  return {
    sheet: labelOf(sheet),
    holds: holdingOf(columns),
    answered: choice !== undefined,
    firstRow: choice?.firstRow ?? firstRowOf(sheet, columns),
    columns,
    rows,
  };
}
