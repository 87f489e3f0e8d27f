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
import { cellAt, lineOf, textAt, type Cell, type Row, type Sheet } from '../sheets/sheet';
import { colourNamed } from './colours';
import { cardFieldOf, fieldOf, looseness } from './headings';
import { kindCalled } from './square-kinds';

type Columns = ColumnChoice['columns'];

const SHOWN_ROWS = 9;
const SHOWN_LENGTH = 80;
const SAMPLE_ROWS = 70;
const SQUARE_COLUMNS = Object.keys(COLUMNS.squares) as ColumnName[];
const RENTS: ColumnName[] = ['rent', 'rent1', 'rent2', 'rent3', 'rent4', 'hotel'];

const figureAt = (row: Row, column: number): number => numberIn(textAt(row, column)) ?? NaN;
const isWord = (text: string): boolean => !isBlank(text) && numberIn(text) === undefined;
const figuresOf = ({ cells }: Row): number => cells.filter(({ text }) => numberIn(text)).length;
const fullName = ({ file, name }: Sheet): string => (name === undefined ? file : `${file}:${name}`);

export function looksLike({ rows }: Sheet): Holding | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const count = (test: (text: string) => unknown): number =>
    sample.filter(({ cells }) => cells.some(({ text }) => test(text))).length;
  if (sample.filter((row) => figuresOf(row) > RENTS.length).length >= 2) return 'squares';
  if (count((text) => / .+ /.test(text) && soundsLikeACard(text)) > Math.max(2, sample.length / 2))
    return 'cards';
  // A board's cells are short, and many are figures.
  const isTerse = count((text) => /( \S+){4}/.test(text)) < sample.length / 4;
  const isPriced = sample.length >= BOARD_LIMITS.minSquares && count(numberIn) > sample.length / 3;
  return isTerse && isPriced ? 'squares' : undefined;
}

/** Headings have a word where the prices stand, or several cells that are too short and plain to be a card. */
function firstRowOf({ rows }: Sheet, columns: Columns): number {
  const price = columns.indexOf(columns.includes('price') ? 'price' : 'rent');
  const isCard = ({ text }: Cell): boolean => /\d|( \S+){3}|[.!]$/.test(text) || soundsLikeACard(text);
  const holdsCards = holdingOf(columns) === 'cards';
  const first = rows.findIndex((row) => (holdsCards ? row.cells.some(isCard) : figureAt(row, price) > 0));
  // Go has no price, and may have nothing but its name.
  const isHeading = (row: Row, at: number): unknown =>
    holdsCards
      ? row.cells.length > 1 || cardFieldOf(row.cells[0].text)
      : isWord(textAt(row, price)) || (!row.cells[1] && at < first - 1 && !kindCalled(row.cells[0].text));
  return rows[rows.slice(0, Math.max(0, first)).findLastIndex(isHeading) + 1]?.number ?? 1;
}

/** The sheet's rows with the author's choice in place of its own headings. Titles and notes above them stay. */
function headed(sheet: Sheet, choice: ColumnChoice): Row[] {
  const { columns, firstRow = firstRowOf(sheet, columns) } = choice;
  const above = sheet.rows.filter(({ number }) => number < firstRow);
  if (!choice.firstRow && above.length > 0)
    sheet.at(firstRow).warn(t('the rows above this are taken for headings'));
  const repeats = new Set(above.filter(({ cells }) => cells.length > 1).map(lineOf));
  const body = sheet.rows.slice(above.length).filter((row) => !repeats.has(lineOf(row)));
  const cells = columns.flatMap((name, column) => (name ? [{ column, text: name }] : []));
  const widths = body.filter((row) => figuresOf(row) > RENTS.length).map(({ fields = 0 }) => fields);
  const fields = Math.max(columns.length, widths.sort((a, b) => a - b)[widths.length >> 1] ?? 0);
  const kept = above.filter((row) => row.cells.length === 1 && !cardFieldOf(lineOf(row)));
  return [...kept, { number: firstRow - 1, cells, fields }, ...body];
}

/** Heads the sheet that a choice is for. With no name, it is the only one that could hold its squares or cards. */
export function applyChoice(sheets: Sheet[], choice: ColumnChoice, report: Report): void {
  const names = (sheet: Sheet): unknown[] => [fullName(sheet), sheet.name, sheet.file, basename(sheet.file)];
  const named = sheets.filter((one) => (choice.sheet ? names(one).includes(choice.sheet) : !one.hidden));
  const holds = holdingOf(choice.columns);
  const fits = (one: Sheet): boolean => one.rows.length > 0 && (looksLike(one) ?? 'cards') === holds;
  const [[sheet, other], all] = [named[1] ? named.filter(fits) : named, sheets.map(fullName).join(', ')];
  const which = t('Say which sheet they are for: {sheets}.', { sheets: all || '–' });
  const fault = sheet && !other ? faultIn(choice.columns) : which;
  if (fault) report.at(choice.sheet ?? t('The columns')).refuse(fault);
  else [sheet.choice, sheet.headed] = [choice, headed(sheet, choice)];
}

/** The best guess at each column: from its heading if that is known, and otherwise from what it holds. */
function guess(rows: Row[], width: number, holds: Holding): Columns {
  const columns = new Map<number, ColumnName | null>();
  const all = Array.from({ length: width }, (_, at) => at);
  const columnOf = (name: ColumnName): number => all.findIndex((at) => columns.get(at) === name);
  const fullest = Math.min(rows.map(figuresOf).sort((a, b) => b - a)[2] ?? 1, RENTS.length + 1);
  const streets = rows.filter((row) => figuresOf(row) >= fullest);
  // A cell that runs on from the last is more likely the rest of a sentence.
  const texts = (at: number, among: Row[]): string[] =>
    among.map((row) => (holds === 'cards' && cellAt(row, at)?.tail ? '' : textAt(row, at)));
  const words = (at: number, among = rows.slice(1)): Set<string> => new Set(texts(at, among).filter(isWord));
  const figures = (at: number, among = rows): number[] =>
    texts(at, among).flatMap((one) => numberIn(one) || []);
  /** Gives the name to the free column that scores best, if any scores at all. */
  const give = (name: ColumnName, score: (at: number) => number | boolean, least = 0): void => {
    const scores = all.map((at) => (columns.has(at) ? -1 : Number(score(at))));
    if (Math.max(...scores) > least && columnOf(name) < 0)
      columns.set(scores.indexOf(Math.max(...scores)), name);
  };
  if (holds === 'cards') {
    const hasDecks = (at: number): boolean => [...words(at)].some((text) => usualDeck(text) >= 0);
    give('deck', (at) => width > 1 && words(at).size < 9 && hasDecks(at));
    give('text', (at) => [...words(at, rows)].join('').length, -1);
    give('amount', (at) => figures(at).filter((sum) => sum % 5 === 0).length, rows.length / 4);
  } else {
    const isHeading = ({ text, column }: Cell): boolean => !words(column, rows.slice(4)).has(text);
    const headings = rows.slice(0, 4).flatMap((row) => (figuresOf(row) ? [] : row.cells.filter(isHeading)));
    for (const { text, column } of headings.filter((cell) => looseness(cell.text) < 2)) {
      const field = fieldOf(text) === 'id' && figures(column).length > 0 ? 'position' : fieldOf(text);
      const name = SQUARE_COLUMNS.find((one) => one !== 'rent5' && fieldOf(one) === field);
      if (name) give(name, (at) => at === column);
      else if (field === 'unused') columns.set(column, null);
    }
    /** Whether, on every street, one column's figure is to another's as the test has it. */
    const always = (at: number, other: number, test: (ratio: number) => boolean): boolean =>
      streets.every((row) => test(figureAt(row, at) / figureAt(row, other)));
    const isTwice = (at: number, other: number): boolean => always(at, other, (ratio) => ratio === 2);
    const filled = all.filter((at) => figures(at, streets)[streets.length - 1] && columns.get(at) !== null);
    const steps = filled.filter((at) => columns.get(at) !== 'position' && !isTwice(at, at - 1));
    const rises = (at: number): boolean => always(steps[at + 1], steps[at], (ratio) => ratio > 1);
    const first = steps.findIndex((_, at) => RENTS.slice(1).every((_, step) => rises(at + step)));
    for (const [step, name] of RENTS.entries()) give(name, (at) => first >= 0 && at === steps[first + step]);
    give('position', (at) => new Set(figures(at).filter((one) => one <= 100)).size > rows.length * 0.8);
    give('price', (at) => filled.includes(at) && figures(at).length + Math.max(...figures(at)) / 1e9);
    give('rent', (at) => always(at, columnOf('price'), (ratio) => ratio < 0.2));
    give(
      'tax',
      (at) => texts(at, streets).every((text) => isBlank(text) || text === '0') && figures(at)[0] > 0,
    );
    give('name', (at) => words(at).size, -1);
    give('type', (at) => words(at, streets).size === 1 && words(at).size > 4);
    give('group', (at) => columnOf('colour') < 0 && words(at, streets).size, 1);
    give('colour', (at) => [...words(at)].some(colourNamed));
    // A house costs the same throughout a group, and is no mortgage or doubled rent.
    const groups = texts(columnOf(columnOf('group') < 0 ? 'colour' : 'group'), streets);
    const isEven = (at: number): boolean =>
      figures(at, streets).every((cost, row, costs) => cost === costs[groups.indexOf(groups[row])]);
    const others = filled.filter((at) => !isTwice(at, columnOf('rent')) && !isTwice(columnOf('price'), at));
    give('house-cost', (at) => others.includes(at) && isEven(at));
  }
  give('action', (at) => [...words(at)].filter(soundsLikeACard).length);
  const named = all.map((at) => columns.get(at) ?? null);
  return faultIn(named, holds) ? named.fill(null).with(0, holds === 'cards' ? 'text' : 'name') : named;
}

export function questionAbout(sheet: Sheet): ColumnQuestion {
  const [sample, { choice }] = [sheet.rows.slice(0, SAMPLE_ROWS), sheet];
  const used = sample.flatMap(({ cells }) => cells.map(({ column }) => column));
  const width = Math.max(0, ...used.filter((column) => column < FILE_LIMITS.columns)) + 1;
  const holds = sheet.doubted === 'squares' ? 'squares' : (looksLike(sheet) ?? 'cards');
  const columns = choice?.columns ?? guess(sample, width, holds);
  const textsOf = (row: Row): string[] => columns.map((_, at) => textAt(row, at).slice(0, SHOWN_LENGTH));
  const rows = sample.slice(0, SHOWN_ROWS).map((row) => ({ number: row.number, texts: textsOf(row) }));
  const firstRow = choice?.firstRow ?? firstRowOf(sheet, columns);
  return { sheet: fullName(sheet), holds: holdingOf(columns), answered: !!choice, firstRow, columns, rows };
}
