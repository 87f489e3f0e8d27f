import { decisionBehindOffer, type InterruptibleDecision, type Offer, type Table } from '../../model/game';
import { HARD } from '../hard/hard';
import { received } from '../trading/deal';
import { withExtras } from '../trading/extras';
import { tableAfter, settledChances } from './foresight';

/** What an offer gains each side, in whole pounds, as Hard sees it. A loss is negative. */
export function appraiseOffer(table: Table, offer: Offer): { from: number; to: number } {
  const { deal, cash } = received(offer);
  const { own, partner } = withExtras(table, HARD.weigher(table))(deal);
  return { from: Math.round(partner(-cash)) + 0, to: Math.round(own(cash)) + 0 };
}

/** By seat, the chances of winning without a trade and with it. It may be the open offer, or one yet to be made. */
export function chancesOfOffer(table: Table, offer: Offer): { before: number[]; after: number[] } {
  const interrupted = decisionBehindOffer(table) as InterruptibleDecision;
  const open: Table = { ...table, decision: { kind: 'trade', seat: offer.to, offer, interrupted } };
  const chancesIf = (type: 'accept' | 'reject'): number[] => settledChances(tableAfter(open, [{ type }]));
  return { before: chancesIf('reject'), after: chancesIf('accept') };
}
