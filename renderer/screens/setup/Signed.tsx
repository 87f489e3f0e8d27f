import { signOf, type Currency } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { sideOf } from '../../../app/shared/words/phrases';

/** A field for a sum, with the board's sign on its side. */
export function Signed({ board, children }: { board: Currency; children: ReactNode }): ReactNode {
  const sign = <bdi className="unit">{signOf(board)}</bdi>;
  return (
    <>
      {sideOf(board) === 'before' && sign}
      {children}
      {sideOf(board) === 'after' && sign}
    </>
  );
}
