import type { LandingOdds } from '@property-tycoon/engine/computer';
import { layoutOf, type Board } from '@property-tycoon/engine/internal';

/** By square, with the jail's prisoners and visitors counted together. */
export function oddsBySquare(board: Board, { squares, inJail }: LandingOdds): number[] {
  return squares.map((chance, square) => chance + (square === layoutOf(board).jail ? inJail : 0));
}
