import type { Board } from '@property-tycoon/engine';
import { backdropOf, bailOf, salaryOf, signOf } from '@property-tycoon/engine/rules';

export type Terms = Pick<Board, 'currency' | 'currencySide' | 'salary' | 'bail' | 'backdrop'>;

/** Only those that differ from the usual, so that two boards which play alike are written alike. */
export function termsOf(board: Terms): Terms {
  return {
    ...(signOf(board) !== signOf({}) && { currency: board.currency }),
    ...(board.currencySide && { currencySide: board.currencySide }),
    ...(salaryOf(board) !== salaryOf({}) && { salary: board.salary }),
    ...(bailOf(board) !== bailOf({}) && { bail: board.bail }),
    ...(backdropOf(board) !== backdropOf({}) && { backdrop: board.backdrop }),
  };
}
