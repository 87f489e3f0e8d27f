import type { Board } from '@property-tycoon/engine';
import { phrase, type Phrase } from '../language';

export const BACKDROP_NAMES: Record<NonNullable<Board['backdrop']>, Phrase> = {
  town: phrase('Market town'),
  seafront: phrase('Seafront'),
  railway: phrase('Railway'),
  sands: phrase('Sands'),
  crescent: phrase('Crescent'),
  pier: phrase('Pier'),
  hotel: phrase('Grand Hotel'),
};

/** Before it, in a board or in a save, the board's name chose one. */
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
