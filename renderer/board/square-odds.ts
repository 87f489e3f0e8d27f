import type { LandingOdds } from '@property-tycoon/engine/computer';
import type { Board } from '@property-tycoon/engine';
import { layoutOf } from '@property-tycoon/engine/rules';

/** By square, with the jail's prisoners and visitors counted together. */
export function oddsBySquare(board: Board, { squares, inJail }: LandingOdds): number[] {
  return squares.map((chance, square) => chance + (square === layoutOf(board).jail ? inJail : 0));
}
