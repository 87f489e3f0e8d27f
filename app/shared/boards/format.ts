import type { Board } from '@property-tycoon/engine';

export const BOARD_FORMAT = { format: 'property-tycoon-board', version: 2 } as const;
export const NEWER_VERSION = 'this board is from a newer version of the game';

/** The oldest version that can hold the board, so that older copies of the game open all that they can play. */
function versionFor({ decks }: Board): number {
  const effects = Object.values(decks).flatMap((cards) => cards.map(({ effect }) => effect));
  return effects.some((effect) => ['forward', 'missTurns'].includes(effect.kind) || 'times' in effect) ? 2 : 1;
}

export function boardAsJson(board: Board): string {
  return `${JSON.stringify({ ...BOARD_FORMAT, version: versionFor(board), ...board }, null, 2)}\n`;
}
