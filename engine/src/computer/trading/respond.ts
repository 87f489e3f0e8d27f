import type { Decision } from '../../model/game';
import { refusalOf } from '../../rules/legality';
import { transferInterestOn } from '../../rules/property';
import type { Move } from '../mind';
import { offerOf, received } from './deal';
import { noteAsking, offersThisTurn, recall, remember } from './memory';
import { objection, TOO_LITTLE_LEFT, whyAccept, whyCounter } from './reasons';
import { bestPrice, COIN, hardLimit, partnersCash, spendable, wantedProfit, weigherFor, type Trader } from './terms';

const COUNTERS_PER_TURN = { person: 8, computer: 2 };

/** Accepts an offer, names its own price for the same deeds, or rejects it. */
export function respond(trader: Trader, { offer, interrupted }: Decision & { kind: 'trade' }): Move {
  const { table, seat, mind, context } = trader;
  const { deal, cash } = received(offer);
  const gain = weigherFor(trader)(deal).own;
  const wanted = wantedProfit(trader, deal);
  const limit = hardLimit(table, deal);
  const inHand = spendable(trader) - transferInterestOn(table, deal.get);
  const profitable = cash <= limit && gain(cash) >= wanted;
  if (profitable && cash <= inHand) return { action: { type: 'accept' }, reason: whyAccept(table, deal) };

  const objected = profitable ? TOO_LITTLE_LEFT : objection(table, deal);
  const rejection: Move = { action: { type: 'reject' }, reason: `${objected}.` };
  if (interrupted.seat === seat) {
    noteAsking(mind, table, deal, cash);
    return rejection;
  }
  if (offersThisTurn(mind, table) >= COUNTERS_PER_TURN[context.people[deal.partner] ? 'person' : 'computer'])
    return rejection;
  const last = recall(mind, deal);
  const least = Math.max(-partnersCash(table, deal), last ? last.cash + COIN : -Infinity);
  const price = bestPrice(gain, wanted * 2, least, Math.min(inHand, limit, cash - 1));
  if (price === undefined || refusalOf(table, offerOf(deal, price))) return rejection;
  remember(mind, table, deal, price);
  return { action: offerOf(deal, price), reason: whyCounter(objected, price) };
}
