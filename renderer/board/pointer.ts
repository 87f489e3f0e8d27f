import type { Table } from '@property-tycoon/engine';
import { isInGame } from '@property-tycoon/engine/rules';
import type { Geometry, Side } from './geometry';

export type Pointer = 'leftwards' | 'rightwards' | 'upwards' | 'downwards';

const CLOCKWISE: Record<Side, Pointer> = {
  top: 'rightwards',
  right: 'downwards',
  bottom: 'leftwards',
  left: 'upwards',
};

/**
 * The arrow at a player's piece. It reads as the way of travel, so it only ever points clockwise, from behind.
 * It is left out wherever it would hide a piece, a building, a badge or a name.
 */
export function pointerOf(
  { board, players, buildings, mortgaged }: Table,
  { cells }: Geometry,
  seat: number,
): Pointer | undefined {
  const { at } = players[seat];
  const { side, corner } = cells[at];
  const hasOthers = (square: number): boolean =>
    players.some((other, index) => index !== seat && other.at === square && isInGame(other));
  // A corner holds the arrow itself, and has room for it only beside the piece.
  const hasRoom = corner
    ? (side === 'top' || side === 'bottom') && board.squares[at].kind !== 'jail'
    : !cells[at - 1].corner && buildings[at - 1] === 0 && !mortgaged[at - 1] && !hasOthers(at - 1);
  return hasRoom && !hasOthers(at) ? CLOCKWISE[side] : undefined;
}
