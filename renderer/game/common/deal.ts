// What is known of a deal before it is struck.

import type { Table } from '@property-tycoon/engine';
import { layoutOf, type Bundle, type OfferAction } from '@property-tycoon/engine/rules';
import type { GameView } from '../../../app/shared/view';

/** One player's side of a deal. */
export interface DealSide {
  seat: number;
  gets: Bundle;
  gives: Bundle;
}

export function willHold(table: Table, { seat, gets, gives }: DealSide, square: number): boolean {
  return gets.deeds.includes(square) || (table.owners[square] === seat && !gives.deeds.includes(square));
}

/** The sets that it would make whole, stations and utilities too. */
export function setsGained(table: Table, side: DealSide): number[][] {
  return layoutOf(table.board).sets.filter(
    (set) =>
      set.some((square) => side.gets.deeds.includes(square)) &&
      set.every((square) => willHold(table, side, square)),
  );
}

function goodsOf({ deeds, jailCards = 0 }: Bundle): string {
  return `${deeds.toSorted().join()} ${jailCards}`;
}

/** The computer's latest answer on a price, while it is about the same deeds and cards as `offer`. */
export function quoteFor({ quote }: GameView, offer: OfferAction): GameView['quote'] {
  const stands =
    quote?.offer.to === offer.to &&
    (['give', 'get'] as const).every((side) => goodsOf(quote.offer[side]) === goodsOf(offer[side]));
  return stands ? quote : null;
}
