// Sheets whose headings do not say which column is which: the best guess, and the player's choice.

import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { basename } from 'node:path';
import { FILE_LIMITS } from '../../shared/board-limits';
import { COLUMNS, faultIn, holdingOf } from '../../shared/boards/columns';
import type { ColumnChoice, ColumnName, ColumnQuestion, Holding } from '../../shared/boards/columns';
import { isBlank } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { numberIn } from '../../shared/wording/amounts';
import { usualDeck } from '../../shared/wording/places';
import { soundsLikeACard } from '../../shared/wording/understand';
import type { Report } from '../sheets/report';
import { cellAt, textAt, type Row, type Sheet } from '../sheets/sheet';
import { colourNamed } from './colours';
import { fieldOf } from './headings';
import { kindCalled } from './square-kinds';

type Columns = ColumnChoice['columns'];

const SHOWN_ROWS = 9;
const SHOWN_LENGTH = 80;
const SAMPLE_ROWS = 70;
const RENTS: ColumnName[] = ['rent', 'rent1', 'rent2', 'rent3', 'rent4', 'hotel'];

const figureAt = (row: Row, column: number): number => numberIn(textAt(row, column)) ?? NaN;
const isWord = (text: string): boolean => !isBlank(text) && numberIn(text) === undefined;
const figuresOf = ({ cells }: Row): number => cells.filter(({ text }) => numberIn(text)).length;
const labelOf = ({ file, name }: Sheet): string => (name === undefined ? file : `${file}:${name}`);

export function looksLike({ rows }: Sheet): Holding | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const count = (test: (text: string) => unknown): number =>
    sample.filter(({ cells }) => cells.some(({ text }) => test(text))).length;
  if (sample.filter((row) => figuresOf(row) > RENTS.length).length >= 2) return 'squares';
  if (count((text) => / .+ /.test(text) && soundsLikeACard(text)) > Math.max(2, sample.length / 2))
    return 'cards';
  // A board's cells are short, and many are figures.
  const isTerse = count((text) => /( \S+){4}/.test(text)) < sample.length / 4;
  return sample.length >= BOARD_LIMITS.minSquares && isTerse && count(numberIn) > sample.length / 3
    ? 'squares'
    : undefined;
}

/** Headings have a word where the prices stand, and are too short and plain to be a card. Go has no price. */
function firstRowOf({ rows }: Sheet, columns: Columns): number {
  const price = columns.indexOf(columns.includes('price') ? 'price' : 'rent');
  const isCard = ({ cells }: Row): boolean =>
    cells.some(({ text }) => /\d|( \S+){3}|[.!]$/.test(text) || soundsLikeACard(text));
  const above = rows.slice(0, rows.findIndex((row) => figureAt(row, price) > 0) + 1);
  const isHeading = (row: Row, at: number): boolean =>
    isWord(textAt(row, price)) ||
    (row.cells.length < 2 && at < above.length - 2 && !kindCalled(row.cells[0].text));
  const first = holdingOf(columns) === 'cards' ? rows.find(isCard) : rows[above.findLastIndex(isHeading) + 1];
  return (first ?? rows[0])?.number ?? 1;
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
  const widths = body.filter((row) => figuresOf(row) > RENTS.length).map(({ fields = 0 }) => fields);
  const heading = {
    number: firstRow - 1,
    cells,
    fields: Math.max(columns.length, widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0),
  };
  sheet.chosen = true;
  return [...above.filter((row) => row.cells.length === 1), heading, ...body];
}

/** The best guess at each column: from its heading if that is known, and otherwise from what it holds. */
function guess(rows: Row[], width: number, holds: Holding): Columns {
  const columns: (ColumnName | null | undefined)[] = new Array<undefined>(width).fill(undefined);
  const fullest = rows.map(figuresOf).sort((a, b) => b - a)[2] ?? 1;
  const streets = rows.filter((row) => figuresOf(row) >= Math.min(fullest, RENTS.length + 1));
  const body = rows.filter(({ cells }, at) => at > 0 && (cells.length > 1 || width === 1));
  // A cell that runs on from the last is more likely the rest of a sentence.
  const words = (column: number, among = body): string[] =>
    among
      .flatMap((row) => (holds === 'cards' && cellAt(row, column)?.tail ? [] : textAt(row, column)))
      .filter(isWord);
  const figures = (column: number, among = body): number[] =>
    among.flatMap((row) => figureAt(row, column) || []);
  /** Gives the name to the free column that scores best, if any scores at all. */
  const give = (name: ColumnName, score: (column: number) => number | boolean): void => {
    const scores = columns.map((taken, column) => (taken === undefined ? Number(score(column)) || 0 : 0));
    const best = Math.max(...scores);
    if (best > 0 && !columns.includes(name)) columns[scores.indexOf(best)] = name;
  };
  if (holds === 'cards') {
    give('deck', (column) => words(column).filter((text) => usualDeck(text) >= 0).length);
    give('text', (column) => words(column, rows).join('').length + 0.5 - column / 1000);
    give(
      'amount',
      (column) =>
        !body.some((row) => cellAt(row, column)?.tail) &&
        new Set(figures(column).filter((sum) => sum % 5 === 0)).size > body.length / 4,
    );
  } else {
    for (const { text, column } of rows
      .slice(0, 4)
      .filter((row) => !figuresOf(row))
      .flatMap(({ cells }) => cells)) {
      const name = (Object.keys(COLUMNS.squares) as ColumnName[]).find(
        (one) => fieldOf(one) === fieldOf(text),
      );
      if (fieldOf(text) === 'unused') columns[column] = null;
      else if (name && name !== 'rent5' && !words(column, body.slice(3)).includes(text))
        give(name, (other) => other === column);
    }
    const always = (test: (row: Row) => boolean): boolean => streets.every(test);
    const filled = (column: number): boolean => always((row) => figureAt(row, column) > 0);
    const total = (column: number): number => figures(column).reduce((sum, figure) => sum + figure, 0);
    const numbers = (all: number[]): boolean =>
      new Set(all).size === all.length && Math.max(...all) <= SAMPLE_ROWS;
    const follows = (column: number, other: number, times: number): boolean =>
      always((row) => figureAt(row, column) === figureAt(row, other) * times);
    const numeric = [...columns.keys()].filter(
      (column) =>
        filled(column) &&
        columns[column] !== 'position' &&
        columns[column] !== null &&
        !follows(column, column - 1, 2),
    );
    const rises = (at: number): boolean =>
      always((row) => figureAt(row, numeric[at + 1]) > figureAt(row, numeric[at]));
    const first = numeric.findIndex((_, at) => RENTS.slice(1).every((_, step) => rises(at + step)));
    for (const [step, name] of RENTS.entries())
      give(name, (column) => first >= 0 && column === numeric[first + step]);
    give(
      'position',
      (column) => filled(column) && numbers(figures(column)) && figures(column).length >= body.length,
    );
    give('price', (column) => filled(column) && figures(column).length + total(column) / 1e9);
    give('rent', (column) => filled(column) && total(column) * 5 < total(columns.indexOf('price')));
    give('tax', (column) => figures(column, streets).length === 0 && figures(column).length > 0);
    give('name', (column) => new Set(words(column)).size + 0.5 - column / 1000);
    give('type', (column) => new Set(words(column, streets)).size === 1 && new Set(words(column)).size > 4);
    give('group', (column) => !columns.includes('colour') && new Set(words(column, streets)).size - 1);
    give('colour', (column) => words(column).some(colourNamed));
    // A house costs the same throughout a group, as a mortgage or a doubled rent seldom does.
    const group = columns.indexOf(columns.includes('group') ? 'group' : 'colour');
    const isEven = (column: number): boolean =>
      new Set(streets.map((row) => `${textAt(row, group)} ${figureAt(row, column)}`)).size ===
      new Set(streets.map((row) => textAt(row, group))).size;
    give(
      'house-cost',
      (column) =>
        filled(column) &&
        isEven(column) &&
        !follows(column, columns.indexOf('rent'), 2) &&
        !follows(column, columns.indexOf('price'), 0.5),
    );
  }
  give('action', (column) => words(column).filter(soundsLikeACard).length);
  const named = columns.map((name) => name ?? null);
  return faultIn(named, holds)
    ? named.map((_, column) => (column > 0 ? null : holds === 'cards' ? 'text' : 'name'))
    : named;
}

export function questionAbout(sheet: Sheet, choice?: ColumnChoice): ColumnQuestion {
  const sample = sheet.rows.slice(0, SAMPLE_ROWS);
  const used = sample.flatMap(({ cells }) => cells.map(({ column }) => column));
  const width = Math.max(0, ...used.filter((column) => column < FILE_LIMITS.columns)) + 1;
  const columns = guess(
    sample,
    width,
    sheet.doubted === 'squares' ? 'squares' : (looksLike(sheet) ?? 'cards'),
  ).map((name, at) => (choice ? (choice.columns[at] ?? null) : name));
  const textsOf = (row: Row): string[] =>
    columns.map((_, column) => textAt(row, column).slice(0, SHOWN_LENGTH));
  const rows = sample.slice(0, SHOWN_ROWS).map((row) => ({ number: row.number, texts: textsOf(row) }));
  const firstRow = choice?.firstRow ?? firstRowOf(sheet, columns);
  return { sheet: labelOf(sheet), holds: holdingOf(columns), answered: !!choice, firstRow, columns, rows };
}
