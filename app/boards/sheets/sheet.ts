import { t } from '@property-tycoon/engine/internal';
import { FILE_LIMITS } from '../../shared/board-limits';
import { columnLetters, tidyText } from '../../shared/boards/names';
import { checkLimit } from './limits';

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
  const cell = column === undefined ? '' : `${columnLetters(column)}${row}`;
  const spot = row !== undefined && (cell ? t('cell {cell}', { cell }) : t('row {row}', { row }));
  const parts = [name !== undefined && t('sheet "{name}"', { name }), spot].filter(Boolean);
  return parts.length > 0 ? `${file}: ${parts.join(', ')}` : file;
}

export function cellAt(row: Row, column: number | undefined): Cell | undefined {
  return row.cells.find((cell) => cell.column === column);
}

export const textAt = (row: Row, column: number | undefined): string => cellAt(row, column)?.text ?? '';

export const unreadable = ({ text }: Cell): string => t('the cell cannot be read: {text}', { text });

/** A cell's text as it is kept: on one line, with no stray spaces. */
export function cellText(text: string, place: () => string): string {
  if (text.length > FILE_LIMITS.cellLength) checkLimit(place(), 'cellLength', text.length);
  return tidyText(text);
}
