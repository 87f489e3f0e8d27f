import type { Offer, Table } from '../../model/game';
import { HARD } from '../hard/hard';
import { received } from '../trading/deal';
import { withExtras } from '../trading/extras';

/** What an offer gains each side, in whole pounds, as Hard sees it. A loss is negative. */
export function appraiseOffer(table: Table, offer: Offer): { from: number; to: number } {
  const { deal, cash } = received(offer);
  const { own, partner } = withExtras(table, HARD.weigher(table))(deal);
  return { from: Math.round(partner(-cash)) + 0, to: Math.round(own(cash)) + 0 };
}
