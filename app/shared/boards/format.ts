import type { Board } from '@property-tycoon/engine';

export const BOARD_FORMAT = { format: 'property-tycoon-board', version: 1 } as const;
export const NEWER_VERSION = 'this board is from a newer version of the game';

export function boardAsJson(board: Board): string {
  return `${JSON.stringify({ ...BOARD_FORMAT, ...board }, null, 2)}\n`;
}
