import { PRESETS, type Board, type Table } from '@property-tycoon/engine';
import { unshuffledGame } from '@property-tycoon/engine/rules';

/** A board with nobody at it, for the pictures that are drawn from a table. */
export function bareTable(board: Board): Table {
  const { table } = unshuffledGame({ board, rules: PRESETS.tycoon, names: ['', ''], seed: 0 });
  return { ...table, players: [] };
}
