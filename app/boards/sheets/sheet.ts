import { FILE_LIMITS } from '../../shared/board-limits';
import type { ColumnChoice } from '../../shared/boards/columns';
import { columnLetters, tidyText } from '../../shared/boards/names';
import { t } from '../../shared/language';
import { checkLimit, type Allowance } from './limits';
import type { Place, Report } from './report';

export interface Cell {
  /** From 0. */
  column: number;
  text: string;
  /** A formula's error, or a formula that was saved without its result. */
  broken?: boolean;
  /** In a CSV file, the cell with the comma before it, if that may only be part of a sentence or a sum. */
  tail?: string;
}

/** Only the cells that hold something, from left to right. */
export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: Cell[];
  /** How many fields the line had, in a CSV file. */
  fields?: number;
  /** Whether these are only the cells that a reader has left. */
  isMargin?: boolean;
}

export class Sheet {
  /** Only those that hold something. */
  readonly rows: Row[] = [];
  /** The author's choice of columns, and the rows with that in place of their own headings. */
  choice?: ColumnChoice;
  headed?: Row[];
  /** Whether naming its columns may mend a problem: of its table of squares, or that none was found. */
  doubted?: 'squares' | 'any';
  readonly taken = new Set<Cell>();

  constructor(
    readonly file: string,
    private readonly report: Report,
    /** A CSV file's only sheet has none. */
    readonly name?: string,
    readonly hidden = false,
  ) {}

  /** `board.xlsx: sheet "Streets", cell B7`, or as much of that as is given. */
  at(row?: number, column?: number): Place {
    const { file, name } = this;
    const cell = column === undefined ? '' : `${columnLetters(column)}${row}`;
    const spot = row !== undefined && (cell ? t('cell {cell}', { cell }) : t('row {row}', { row }));
    const parts = [name !== undefined && t('sheet "{name}"', { name }), spot].filter(Boolean);
    return this.report.at(parts.length > 0 ? `${file}: ${parts.join(', ')}` : file);
  }

  take(cells: Cell[]): void {
    for (const cell of cells) this.taken.add(cell);
  }

  /** What no reader has taken so far. */
  get rest(): Row[] {
    return (this.headed ?? this.rows).flatMap((row) => {
      const cells = row.cells.filter((cell) => !this.taken.has(cell));
      return cells.length > 0 ? { ...row, cells, isMargin: cells.length < row.cells.length } : [];
    });
  }

  /** Keeps a cell if it holds anything: on one line, with no stray spaces. */
  add(number: number, cell: Cell, allowance: Allowance, fields?: number): void {
    const { length } = cell.text;
    if (length > FILE_LIMITS.cellLength) checkLimit(this.at(number, cell.column).name, 'cellLength', length);
    const text = tidyText(cell.text);
    if (text === '') return;
    const row = this.rows.findLast((one) => one.number === number) ?? { number, cells: [], fields };
    if (row.cells.length === 0) {
      allowance.take('rows');
      this.rows.push(row);
    }
    allowance.take('cells');
    checkLimit(this.file, 'columns', row.cells.push({ ...cell, text }));
  }
}

export const cellAt = ({ cells }: Pick<Row, 'cells'>, column: number | undefined): Cell | undefined =>
  cells.find((cell) => cell.column === column);

export const textAt = (row: Row, column: number | undefined): string => cellAt(row, column)?.text ?? '';

export const lineOf = ({ cells }: Row): string => cells.map(({ text }) => text).join(', ');

export const unreadable = ({ text }: Cell): string => t('the cell cannot be read: {text}', { text });
