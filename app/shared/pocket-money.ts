// Pocket Money, the kind of game for a young child.

import { refusalOf, type Rules, type Table } from '@property-tycoon/engine';
import { deedAt, deedsOf, previewEstate, type EstateAction } from '@property-tycoon/engine/rules';

export const POCKET_BOARD_ID = 'sandcastle-bay';

/** A race to a sum of two figures, with no trades or auctions. Such a game is shown in pictures, whatever its board. */
export function isPocketMoney({ trading, auctions, startingCash, targetWorth = 0 }: Rules): boolean {
  return !trading && !auctions && startingCash < targetWorth && targetWorth < 100;
}

/** How a child's debt is met: with buildings, then the cheapest deeds, and by mortgage only if the bank buys none. */
export function salesToPay(table: Table, seat: number, amount: number): EstateAction[] {
  if (table.players[seat].cash >= amount) return [];
  const priceOf = (square: number): number => deedAt(table.board, square).price;
  const deeds = deedsOf(table, seat).toSorted((one, other) => priceOf(one) - priceOf(other));
  const sale = (['unbuild', 'sell', 'mortgage'] as const)
    .flatMap((type) => deeds.map((square) => ({ type, square })))
    .find((action) => !refusalOf(table, action));
  return sale ? [sale, ...salesToPay(previewEstate(table, [sale]).table, seat, amount)] : [];
}
