import type { Offer, Table } from '../../model/game';
import { HARD } from '../hard/hard';
import { received, reversed } from '../trading/deal';

/** What an offer gains each side, in whole pounds, as Hard sees it. A loss is negative. */
export function appraiseOffer(table: Table, offer: Offer): { from: number; to: number } {
  const { deal, cash } = received(offer);
  const weigh = HARD.weigher(table);
  return { from: Math.round(weigh(reversed(deal))(-cash)) + 0, to: Math.round(weigh(deal)(cash)) + 0 };
}
