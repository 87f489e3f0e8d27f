import { isInGame, type Table } from '@property-tycoon/engine/internal';
import type { Geometry, Side } from './geometry';

export type Pointer = 'leftwards' | 'rightwards' | 'upwards' | 'downwards';

/** The way it points when it comes from the square behind, and from the square ahead. */
const WAYS: Record<Side, [Pointer, Pointer]> = {
  top: ['rightwards', 'leftwards'],
  right: ['downwards', 'upwards'],
  bottom: ['leftwards', 'rightwards'],
  left: ['upwards', 'downwards'],
};

/** A crowd leaves its active piece open from one direction only. */
const INTO_CROWD: Record<Side, Pointer> = {
  top: 'rightwards',
  right: 'upwards',
  bottom: 'leftwards',
  left: 'upwards',
};

/** The arrow at a player's piece. It lies along the ring, clear of the panels, and only where it hides no piece or building. */
export function pointerOf(
  { board, players, buildings }: Table,
  { cells }: Geometry,
  seat: number,
): Pointer | undefined {
  const { at } = players[seat];
  const { side, corner } = cells[at];
  const hasOthers = (square: number): boolean =>
    players.some((other, index) => index !== seat && other.at === square && isInGame(other));
  if (corner) {
    // In a full corner it would stick out over the next square's rent.
    if (hasOthers(at) || board.squares[at].kind === 'jail') return undefined;
    return side === 'right' || side === 'bottom' ? 'rightwards' : 'leftwards';
  }
  const isClear = (square: number): boolean =>
    !cells[square].corner && buildings[square] === 0 && !hasOthers(square);
  const neighbours = [at - 1, (at + 1) % cells.length];
  return WAYS[side].find(
    (way, index) => isClear(neighbours[index]) && (!hasOthers(at) || way === INTO_CROWD[side]),
  );
}
