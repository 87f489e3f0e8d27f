import type { Board } from '@property-tycoon/engine';

/** Before this, of a board or of a save, a board's name chose its backdrop. */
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

/** A board with the backdrop that was chosen for one game, which takes the place of its own picture too. */
export function withBackdrop(board: Board, backdrop: Board['backdrop']): Board {
  const { picture, ...bare } = board;
  return backdrop ? { ...bare, backdrop } : board;
}
