import type { Decision, Offer } from '../../model/game';
import { refusalOf } from '../../rules/legality';
import { transferInterestOn } from '../../rules/property';
import { offerRefusal } from '../../rules/trade';
import { meansOf } from '../../rules/wealth';
import type { DealRemark } from '../../words/remarks';
import type { Gain, Trader } from '../judgement';
import type { Move } from '../mind';
import { patienceWith, tryPatience } from '../mood';
import { isEvenWayOut } from '../way-out';
import { offerOf, received, reversed, type Deal } from './deal';
import { leastDecent, noteAsking, offersThisTurn, recall, remember } from './memory';
import { namePrice, objection, whyAccept, whyCounter } from './reasons';
import { bestPrice, COIN, hardLimit, partnersCash, spendable, wantedProfit, weigherFor } from './terms';

/** To other computers. With a person, its patience is the limit. */
const COUNTERS_PER_TURN = 2;
/** A price that it names leaves it this many times the profit that it would settle for. */
const ROOM_TO_HAGGLE = 2;

/** It takes a deal whose cash is within `limit` and `inHand`, and gains it `wanted`. */
function bottomLine(
  trader: Trader,
  deal: Deal,
): { gain: Gain; wanted: number; limit: number; inHand: number } {
  return {
    gain: weigherFor(trader)(deal).own,
    wanted: wantedProfit(trader, deal),
    limit: hardLimit(trader.table, deal),
    inHand: spendable(trader) - transferInterestOn(trader.table, deal.get),
  };
}

function meetsNamedPrice({ table, mind }: Trader, deal: Deal, cash: number): boolean {
  const named = recall(mind, deal);
  return named !== undefined && named.tries > 0 && named.round === table.round && cash <= named.cash;
}

/** Accepts an offer, names its own price for the same deeds, or rejects it. */
export function respond(trader: Trader, { offer, interrupted }: Decision & { kind: 'trade' }): Move {
  const { table, seat, mind, context } = trader;
  const { deal, cash } = received(offer);
  const reject = (remark: DealRemark): Move => ({ action: { type: 'reject' }, remark });
  const withPerson = context.people[deal.partner];
  const isOwnTerms = meetsNamedPrice(trader, deal, cash);
  // Even an offer that succeeds is a trial, since it can be taken back.
  if (withPerson && !isOwnTerms) {
    if (patienceWith(mind, table, deal.partner) === 0) return reject({ code: 'refuseNoPatience' });
    tryPatience(mind, table, deal.partner);
  }
  const { gain, wanted, limit, inHand } = bottomLine(trader, { ...deal, isOwnTerms });
  const profitable = cash <= limit && gain(cash) >= wanted;
  const isAgreeable = profitable || (cash <= limit && isEvenWayOut(trader, deal, cash));
  if (isAgreeable && cash <= inHand) return { action: { type: 'accept' }, remark: whyAccept(table, deal) };

  const objected: DealRemark =
    profitable && cash > 0 ? { code: 'refuseNoCash' } : objection(table, deal, cash);
  if (interrupted.seat === seat) {
    noteAsking(mind, table, deal, cash);
    return reject(objected);
  }
  if (!withPerson && offersThisTurn(mind, table) >= COUNTERS_PER_TURN) return reject(objected);
  const last = recall(mind, deal);
  const least = Math.max(
    -partnersCash(table, deal),
    last ? last.cash + COIN : -Infinity,
    leastDecent(trader, deal),
  );
  const price = bestPrice(gain, wanted * ROOM_TO_HAGGLE, least, Math.min(inHand, limit, cash - 1));
  if (price === undefined || refusalOf(table, offerOf(deal, price))) return reject(objected);
  remember(mind, table, deal, price);
  return { action: offerOf(deal, price), remark: whyCounter(objected, price, price + COIN > inHand) };
}

/** An answer to "What would you take?". */
export interface Quote {
  /** What was asked about. If it `isPriced`, it has the cash that would be accepted. */
  offer: Offer;
  isPriced: boolean;
  remark: DealRemark;
}

/** Prices the deeds and cards of a person's offer, whatever cash it has. Asking tries its patience. */
export function quote(trader: Trader, offer: Offer): Quote {
  const { table, mind } = trader;
  const { deal } = received(offer);
  const decline = (remark: DealRemark): Quote => ({ offer, isPriced: false, remark });
  if (patienceWith(mind, table, deal.partner) === 0) return decline({ code: 'refuseNoPatience' });
  tryPatience(mind, table, deal.partner);
  const { gain, wanted, limit, inHand } = bottomLine(trader, deal);
  // Asked what it would give, it does not ask to be paid.
  const isBuying = deal.give.length === 0 && !deal.cards?.give;
  const [least, most] = [isBuying ? COIN : -partnersCash(table, deal), Math.min(inHand, limit)];
  // With no room to haggle, it names the price that is best for itself.
  const price =
    bestPrice(gain, wanted * ROOM_TO_HAGGLE, least, most) ??
    bestPrice(gain, wanted, least, Math.min(most, least + COIN - 1));
  if (price === undefined && !isBuying) {
    // It names the price all the same, if the asker could raise it.
    const dear = bestPrice(
      gain,
      wanted * ROOM_TO_HAGGLE,
      -meansOf(table, deal.partner),
      Math.min(most, least),
    );
    return decline({ code: 'refuseBeyondMeans', ...(dear && { amount: -dear }) });
  }
  if (price === undefined)
    return decline(inHand < COIN ? { code: 'refuseNoCash' } : objection(table, deal, 0));
  const action = offerOf(reversed(deal), 0 - price);
  if (offerRefusal(table, deal.partner, action)) return decline({ code: 'refuseInDebt' });
  remember(mind, table, deal, price);
  const isAllSpare = price > 0 && price + COIN > inHand;
  return {
    offer: { ...offer, give: action.give, get: action.get },
    isPriced: true,
    remark: isAllSpare ? { code: 'payAllSpare', amount: price } : namePrice(price),
  };
}
