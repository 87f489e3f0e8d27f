// What the documented functions ask of their arguments. These look no deeper than a slip would show: `checkGame` does.

import type { Board } from '../model/board';
import type { Table } from '../model/game';
import { ArgumentError, isObject, quoted } from '../model/problems';

/** `work`, once `check` has passed its arguments. The engine's own calls are spared the check. */
export function checked<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  check: (...args: NoInfer<Args>) => void,
): (...args: Args) => Result {
  return (...args) => (check(...args), work(...args));
}

/** `name` is the argument's, with a dot before each part of it. */
export function need(isSound: boolean, name: string, value: unknown, wanted: string): void {
  if (!isSound)
    throw new ArgumentError([{ path: name.split('.'), message: `must be ${wanted}, not ${quoted(value)}` }]);
}

export function needWhole(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  need(false, name, value, `a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}`);
}

export function needNumber(name: string, value: number): void {
  need(Number.isFinite(value), name, value, 'a number');
}

export function needFlag(name: string, value: boolean | undefined): void {
  need(value === undefined || typeof value === 'boolean', name, value, 'true or false');
}

export function needOneOf(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) need(false, name, value, `one of ${choices.map(quoted).join(', ')}`);
}

export function needBoard(board: Board): void {
  need(isObject(board) && Array.isArray(board.squares) && isObject(board.decks), 'board', board, 'a board');
}

export function isTable(table: Table): boolean {
  return isObject(table) && isObject(table.board) && Array.isArray(table.players);
}

export function needTable(table: Table): void {
  need(isTable(table), 'table', table, 'a game’s table');
}

export function needSeat(table: Table, seat: number): void {
  needTable(table);
  needWhole('seat', seat, 0, table.players.length - 1);
}

export function needSquare(table: Table, square: number): void {
  needTable(table);
  needWhole('square', square, 0, table.board.squares.length - 1);
}
