import type { Board } from '@property-tycoon/engine';
import { phrase } from '../language';
import { pictureUses, type Pictures } from './pictures';
import { termsOf } from './terms';

export const BOARD_FORMAT = { format: 'property-tycoon-board', version: 2 } as const;
export const NEWER_VERSION = phrase('this board is from a newer version of the game');

/** The oldest version that can hold the board, so that older copies of the game open all that they can play. */
function versionFor(board: Board): number {
  if (Object.keys(termsOf(board)).length + pictureUses(board).size > 0) return 2;
  const effects = Object.values(board.decks).flatMap((cards) => cards.map(({ effect }) => effect));
  return effects.some((effect) => ['forward', 'missTurns'].includes(effect.kind) || 'times' in effect)
    ? 2
    : 1;
}

export function boardAsJson(board: Board, pictures: Pictures = {}): string {
  const carried = Object.keys(pictures).length > 0 && { pictures };
  return `${JSON.stringify({ ...BOARD_FORMAT, version: versionFor(board), ...board, ...carried }, null, 2)}\n`;
}
