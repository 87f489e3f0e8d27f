// Sheets whose headings do not say which column is which: the best guess, and the player's choice.

import { basename } from 'node:path';
import { FILE_LIMITS } from '../../shared/board-limits';
import { COLUMNS, faultIn, holdingOf } from '../../shared/boards/columns';
import type { ColumnChoice, ColumnName, ColumnQuestion, Holding } from '../../shared/boards/columns';
import { isBlank } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { numberIn } from '../../shared/wording/amounts';
import { soundsLikeACard } from '../../shared/wording/understand';
import type { Report } from '../sheets/report';
import { textAt, type Row, type Sheet } from '../sheets/sheet';
import { deckNamed } from './card-header';
import { fieldOf, USUAL_DECKS } from './headings';

type Columns = ColumnChoice['columns'];

const SHOWN_ROWS = 9;
const SHOWN_LENGTH = 80;
const SAMPLE_ROWS = 70;
const RENTS: ColumnName[] = ['rent', 'rent1', 'rent2', 'rent3', 'rent4', 'hotel'];

const figureAt = (row: Row, column: number): number => numberIn(textAt(row, column)) ?? NaN;
const isWord = (text: string): boolean => !isBlank(text) && numberIn(text) === undefined;
const isStreet = ({ cells }: Row): boolean =>
  cells.filter(({ text }) => numberIn(text)).length > RENTS.length;
const labelOf = ({ file, name }: Sheet): string => (name === undefined ? file : `${file}:${name}`);

export function looksLike({ rows }: Sheet): Holding | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  if (sample.filter(isStreet).length >= 2) return 'squares';
  const cards = sample.filter(({ cells }) =>
    cells.some(({ text }) => / .+ /.test(text) && soundsLikeACard(text)),
  );
  return cards.length > Math.max(2, sample.length / 2) ? 'cards' : undefined;
}

/** Headings have a word where the prices stand, and are too short and plain to be a card. Go has no price. */
function firstRowOf({ rows }: Sheet, columns: Columns): number {
  const price = columns.indexOf('price');
  const isCard = ({ cells }: Row): boolean =>
    cells.some(({ text }) => /\d|( \S+){3}/.test(text) || soundsLikeACard(text));
  const above = rows.slice(0, rows.findIndex((row) => figureAt(row, price) > 0) + 1);
  const isHeading = (row: Row, at: number): boolean =>
    isWord(textAt(row, price)) || (row.cells.length < 2 && at < above.length - 2);
  return (price < 0 ? (rows.find(isCard) ?? rows[0]) : rows[above.findLastIndex(isHeading) + 1])?.number ?? 1;
}

/** The sheet that each choice is for. With no name, it is the only one that could hold its squares or cards. */
export function chosenSheets(
  sheets: Sheet[],
  choices: ColumnChoice[],
  report: Report,
): Map<Sheet, ColumnChoice> {
  const chosen = new Map<Sheet, ColumnChoice>();
  const labels = sheets.map(labelOf).join(', ') || '–';
  const which = t('Say which sheet they are for: {sheets}.', { sheets: labels });
  for (const choice of choices) {
    const names = (sheet: Sheet): unknown[] => [labelOf(sheet), sheet.name, sheet.file, basename(sheet.file)];
    const named = sheets.filter((sheet) =>
      choice.sheet ? names(sheet).includes(choice.sheet) : !sheet.hidden,
    );
    const fits = (sheet: Sheet): boolean =>
      sheet.rows.length > 0 && questionAbout(sheet).holds === holdingOf(choice.columns);
    const fitting = named.length > 1 ? named.filter(fits) : named;
    const fault = fitting.length === 1 ? faultIn(choice.columns) : which;
    if (fault) report.at(choice.sheet ?? t('The columns')).refuse(fault);
    else chosen.set(fitting[0], choice);
  }
  return chosen;
}

/** The sheet's rows with the player's choice in place of its own headings. Titles and notes above them stay. */
export function headed(sheet: Sheet, choice: ColumnChoice): Row[] {
  const { columns, firstRow = firstRowOf(sheet, columns) } = choice;
  const above = sheet.rows.filter(({ number }) => number < firstRow);
  if (!choice.firstRow && above.length > 0)
    sheet.at(firstRow).warn(t('the rows above this are taken for headings'));
  const textOf = ({ cells }: Row): string => cells.map(({ text }) => text).join('\t');
  const repeats = new Set(above.filter(({ cells }) => cells.length > 1).map(textOf));
  const cells = columns.flatMap((name, column) => (name ? [{ column, text: name }] : []));
  const body = sheet.rows
    .slice(above.length)
    .map((row) => (repeats.has(textOf(row)) ? { ...row, cells } : row));
  const heading = { number: firstRow - 1, cells, fields: body[0]?.fields };
  return [...above.filter((row) => row.cells.length === 1), heading, ...body];
}

/** The best guess at each column: from its heading if that is known, and otherwise from what it holds. */
function guess(rows: Row[], width: number): Columns {
  const columns: Columns = new Array<null>(width).fill(null);
  const streets = rows.filter(isStreet);
  const body = rows.filter(({ cells }, at) => at > 0 && (cells.length > 1 || width === 1));
  const words = (column: number, among = body): string[] =>
    among.map((row) => textAt(row, column)).filter(isWord);
  const figures = (column: number, among = body): number[] =>
    among.flatMap((row) => figureAt(row, column) || []);
  /** Gives the name to the free column that scores best, if any scores at all. */
  const give = (name: ColumnName, score: (column: number) => number | boolean): void => {
    const scores = columns.map((taken, column) => (taken ? 0 : Number(score(column))));
    const best = Math.max(...scores);
    if (best > 0 && !columns.includes(name)) columns[scores.indexOf(best)] = name;
  };
  if (streets.length < 2) {
    give('deck', (column) => words(column).filter((text) => deckNamed(text, USUAL_DECKS)).length);
    give('text', (column) => words(column, rows).join('').length);
  } else {
    for (const { text, column } of rows.slice(0, 4).flatMap(({ cells }) => cells)) {
      const name = Object.keys(COLUMNS.squares).find((heading) => fieldOf(heading) === fieldOf(text));
      const isHeading = name && name !== 'rent5' && !words(column, body.slice(3)).includes(text);
      if (isHeading) give(name as ColumnName, (other) => other === column);
    }
    const always = (test: (row: Row) => boolean): boolean => streets.every(test);
    const filled = (column: number): boolean => always((row) => figureAt(row, column) > 0);
    const numbers = (all: number[]): boolean =>
      new Set(all).size === all.length && Math.max(...all) <= SAMPLE_ROWS;
    give(
      'position',
      (column) => filled(column) && numbers(figures(column)) && figures(column).length - streets.length,
    );
    const numeric = [...columns.keys()].filter((column) => filled(column) && columns[column] !== 'position');
    const rises = (at: number): boolean =>
      always((row) => figureAt(row, numeric[at + 1]) > figureAt(row, numeric[at]));
    const first = numeric.findIndex((_, at) => RENTS.slice(1).every((_, step) => rises(at + step)));
    for (const [step, name] of RENTS.entries())
      give(name, (column) => first >= 0 && column === numeric[first + step]);
    give('price', (column) => filled(column) && figures(column).length);
    give('house-cost', (column) => filled(column) && figures(column).length === streets.length);
    give('tax', (column) => figures(column, streets).length === 0 && figures(column).length > 0);
    give('name', (column) => new Set(words(column)).size);
    give('type', (column) => new Set(words(column, streets)).size === 1 && new Set(words(column)).size > 4);
    give('group', (column) => new Set(words(column, streets)).size - 1);
  }
  give('action', (column) => words(column).filter(soundsLikeACard).length);
  return columns;
}

export function questionAbout(sheet: Sheet, choice?: ColumnChoice): ColumnQuestion {
  const sample = sheet.rows.slice(0, SAMPLE_ROWS);
  const used = sample.flatMap(({ cells }) => cells.map(({ column }) => column));
  const width = Math.max(0, ...used.filter((column) => column < FILE_LIMITS.columns)) + 1;
  const columns = guess(sample, width).map((name, at) => (choice ? (choice.columns[at] ?? null) : name));
  const textsOf = (row: Row): string[] =>
    columns.map((_, column) => textAt(row, column).slice(0, SHOWN_LENGTH));
  const rows = sample.slice(0, SHOWN_ROWS).map((row) => ({ number: row.number, texts: textsOf(row) }));
  const firstRow = choice?.firstRow ?? firstRowOf(sheet, columns);
  return { sheet: labelOf(sheet), holds: holdingOf(columns), answered: !!choice, firstRow, columns, rows };
}
