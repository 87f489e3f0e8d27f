import { inFigures } from '@property-tycoon/engine/internal';
import { FILE_LIMITS } from '../../shared/board-limits';
import { columnLetters, tidyText } from '../../shared/boards/names';
import { RefusedFile } from '../../shared/refused-file';

export interface Cell {
  /** From 0. */
  column: number;
  text: string;
  /** A formula's error, or a formula that was saved without its result. */
  broken?: boolean;
}

/** Only the cells that hold something, from left to right. */
export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number;
  cells: Cell[];
  /** How many fields the line had, in a CSV file. */
  fields?: number;
}

export interface Sheet {
  file: string;
  /** A CSV file's only sheet has none. */
  name?: string;
  hidden?: boolean;
  /** Only the rows that hold something. */
  rows: Row[];
}

/** `board.xlsx: sheet "Streets", cell B7`, or as much of that as is given. */
export function placeOf({ file, name }: Pick<Sheet, 'file' | 'name'>, row?: number, column?: number): string {
  const spot = column === undefined ? `row ${row}` : `cell ${columnLetters(column)}${row}`;
  const parts = [name !== undefined && `sheet "${name}"`, row !== undefined && spot].filter(Boolean);
  return parts.length > 0 ? `${file}: ${parts.join(', ')}` : file;
}

export function cellAt(row: Row, column: number | undefined): Cell | undefined {
  return row.cells.find((cell) => cell.column === column);
}

export const textAt = (row: Row, column: number | undefined): string => cellAt(row, column)?.text ?? '';

export function pastLimit(file: string, what: string, limit: number, unit: string): RefusedFile {
  return new RefusedFile(file, [`${what} more than the limit of ${inFigures(limit)} ${unit}`]);
}

/** Counts what a file holds while it is being read, so that reading stops at the first limit. */
export class Allowance {
  private rows = 0;
  private cells = 0;

  constructor(private readonly file: string) {}

  takeRow(): void {
    if (++this.rows > FILE_LIMITS.rows)
      throw pastLimit(this.file, 'the file has', FILE_LIMITS.rows, 'filled rows');
  }

  /** `inRow` is how many filled cells its row has already. */
  takeCell(inRow = 0): void {
    if (inRow >= FILE_LIMITS.columns)
      throw pastLimit(this.file, 'a row has', FILE_LIMITS.columns, 'filled cells');
    if (++this.cells > FILE_LIMITS.cells)
      throw pastLimit(this.file, 'the file has', FILE_LIMITS.cells, 'filled cells');
  }
}

/** A cell's text as it is kept: on one line, with no stray spaces. */
export function cellText(text: string, place: () => string): string {
  if (text.length > FILE_LIMITS.cellLength)
    throw pastLimit(place(), 'the cell holds', FILE_LIMITS.cellLength, 'characters');
  return tidyText(text);
}
