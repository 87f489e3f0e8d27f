import type { Board } from '@property-tycoon/engine';
import { phrase } from '../language';
import type { Pictures } from './pictures';

export const BOARD_FORMAT = { format: 'property-tycoon-board', version: 3 } as const;
export const NEWER_VERSION = phrase('this board is from a newer version of the game');

export function boardAsJson(board: Board, pictures: Pictures = {}): string {
  const carried = Object.keys(pictures).length > 0 && { pictures };
  return `${JSON.stringify({ ...BOARD_FORMAT, ...board, ...carried }, null, 2)}\n`;
}
