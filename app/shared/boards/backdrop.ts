// Before version 3, of a board or of a save, a board had no backdrop: its name chose one.

import type { Board } from '@property-tycoon/engine';

const FIRST_VERSION_WITH_BACKDROPS = 3;
const SEASIDE_NAMES = /Brighton|(?:Day Trip|Excursi[oó]n|Tagesausflug), 1934/;

/** A board that was stored at `version`, with the backdrop that it had then. */
export function withBackdropOf<Stored extends Pick<Board, 'name' | 'backdrop'>>(
  version: number,
  board: Stored,
): Stored {
  return version < FIRST_VERSION_WITH_BACKDROPS && SEASIDE_NAMES.test(board.name)
    ? { backdrop: 'seafront', ...board }
    : board;
}
