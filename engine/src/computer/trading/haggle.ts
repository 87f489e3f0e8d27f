import type { Offer, Table } from '../../model/game';
import { refusalOf } from '../../rules/legality';
import { rivalsOf } from '../../rules/seats';
import type { Asking, Gain, Judgement } from '../judgement';
import type { Company, Mind, Move } from '../mind';
import { stubbornness } from '../mood';
import { candidateDeals } from './candidates';
import { isOneSided, listValue, offerOf, received, stakes, type Deal } from './deal';
import { countOffers, offersThisTurn, recall, remember } from './memory';
import { objection, TOO_LITTLE_LEFT, whyAccept, whyCounter, whyOffer } from './reasons';

export interface Trader {
  table: Table;
  seat: number;
  mind: Mind;
  company: Company;
  judgement: Judgement;
}

/** Prices are whole multiples of this. */
const COIN = 10;
/** The going rate for the last street of a group, in list prices. */
export const PREMIUM = 3;
/** Once it has tried every price, it waits this long before it raises a deal again. */
const ROUNDS_BETWEEN_PLEAS = 4;
const COUNTERS_PER_TURN = { person: 8, computer: 2 };

function wantedProfit({ table, mind, company, judgement }: Trader, deal: Deal): number {
  return Math.max(1, stakes(table, deal) * judgement.margin * stubbornness(mind, company));
}

function spendable({ table, seat, judgement }: Trader): number {
  return Math.max(0, table.players[seat].cash - judgement.reserve(table, seat));
}

/** The most cash from `least` to `most` that leaves a gain of `wanted`, if any does. */
function bestPrice(gain: Gain, wanted: number, least: number, most: number): number | undefined {
  let [low, high] = [Math.ceil(least / COIN), Math.floor(most / COIN)];
  if (low > high || gain(low * COIN) < wanted) return undefined;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (gain(middle * COIN) >= wanted) low = middle;
    else high = middle - 1;
  }
  return low * COIN + 0;
}

/** The cash that squares a deal at list prices, with what the partner gives up counted `times` over. */
export function listPrice(table: Table, deal: Deal, times: number): number {
  const [given, got] = [listValue(table, deal.give), listValue(table, deal.get)];
  const balance = got * times - given;
  return balance >= 0 ? balance : Math.ceil(balance / times);
}

interface Terms {
  deal: Deal;
  cash: number;
  gain: number;
  again: boolean;
}

/** The next terms to try for a deal: always kinder to the partner than the last. */
function nextTerms(trader: Trader, deal: Deal, gain: Gain, most: number): Terms | undefined {
  const { table, mind, company, judgement } = trader;
  const partnerCash = table.players[deal.partner].cash;
  const going = Math.max(-partnerCash, listPrice(table, deal, isOneSided(table, deal) ? PREMIUM : 1));
  const last = recall(mind, deal);
  const tries = last?.tries ?? 0;
  if (last && tries >= judgement.asking.length && table.round < last.round + ROUNDS_BETWEEN_PLEAS) return;
  const least = Math.max(-partnerCash, last ? last.cash + COIN : -Infinity);
  const wanted = wantedProfit(trader, deal);
  const priceAt = (asking: Asking): number | undefined => {
    if (asking === 'premium') return going;
    if (asking === 'list') return Math.max(-partnerCash, listPrice(table, deal, 1));
    return bestPrice(gain, Math.max(wanted, gain(Math.min(going, most)) * (1 - asking)), least, most);
  };
  if (least > most || gain(Math.max(least, Math.min(most, listPrice(table, deal, 1)))) < wanted) return;
  for (const asking of judgement.asking) {
    // A person gets one offer a round, which is too few to waste on a try-on.
    if (asking === 'list' && company.people[deal.partner]) continue;
    const cash = priceAt(asking);
    if (cash === undefined || cash < least || cash > most) continue;
    if (gain(cash) >= wanted) return { deal, cash, gain: gain(cash), again: last !== undefined };
  }
  return undefined;
}

function mayApproach({ table, mind, company }: Trader, partner: number): boolean {
  return !company.people[partner] || (!company.offersMuted && mind.askedPersonIn < table.round);
}

/** The best offer that it has not yet made, if it has one and may make it. */
export function propose(trader: Trader): Move | undefined {
  const { table, seat, mind, company, judgement } = trader;
  if (!table.rules.trading || offersThisTurn(mind, table) >= judgement.offersPerTurn) return undefined;
  const deals = rivalsOf(table, seat)
    .filter((partner) => mayApproach(trader, partner))
    .flatMap((partner) => candidateDeals(table, seat, partner, judgement.speculates));
  let best: Terms | undefined;
  if (deals.length > 0) {
    const weigh = judgement.weigher(table);
    const most = spendable(trader);
    for (const deal of deals) {
      const terms = nextTerms(trader, deal, weigh(deal), most);
      if (!terms || (best && terms.gain <= best.gain)) continue;
      if (!refusalOf(table, offerOf(deal, terms.cash))) best = terms;
    }
  }
  if (!best) {
    // Nothing more will turn up in this turn, so it need not look again.
    countOffers(mind, table, judgement.offersPerTurn);
    return undefined;
  }
  remember(mind, table, best.deal, best.cash);
  if (company.people[best.deal.partner]) mind.askedPersonIn = table.round;
  return { action: offerOf(best.deal, best.cash), reason: whyOffer(table, best.deal, best.again) };
}

/** Accepts an offer, names its own price for the same deeds, or rejects it. */
export function respond(trader: Trader, offer: Offer): Move {
  const { table, mind, company, judgement } = trader;
  const { deal, cash } = received(offer);
  const gain = judgement.weigher(table)(deal);
  const wanted = wantedProfit(trader, deal);
  const most = spendable(trader);
  const profitable = gain(cash) >= wanted;
  if (profitable && cash <= most) return { action: { type: 'accept' }, reason: whyAccept(table, deal) };

  const objected = profitable ? TOO_LITTLE_LEFT : objection(table, deal);
  const rejection: Move = { action: { type: 'reject' }, reason: `${objected}.` };
  const allowed = COUNTERS_PER_TURN[company.people[deal.partner] ? 'person' : 'computer'];
  if (table.turn === deal.seat || offersThisTurn(mind, table) >= allowed) return rejection;
  const last = recall(mind, deal);
  const least = Math.max(-table.players[deal.partner].cash, last ? last.cash + COIN : -Infinity);
  const price = bestPrice(gain, wanted * 2, least, Math.min(most, cash - 1));
  if (price === undefined || refusalOf(table, offerOf(deal, price))) return rejection;
  remember(mind, table, deal, price);
  return { action: offerOf(deal, price), reason: whyCounter(objected, price) };
}
