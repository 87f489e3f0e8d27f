import { bailOf } from '../../model/board';
import { decisionBehindOffer, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { transferInterestOn } from '../../rules/property';
import { deedMeans, meansOf } from '../../rules/wealth';
import { futureShare } from '../horizon';
import type { Gain, Gains, Trader, Weigher } from '../judgement';
import { stubbornness } from '../mood';
import { cedesGroup, gainsGroup, listValue, reversed, stakes, type Deal } from './deal';

/** Prices are whole multiples of this. */
export const COIN = 10;
/** The going rate for the last street of a group, in list prices. */
const PREMIUM = 3;
/** No level lets the last street of a group go for less, in list prices. */
const MIN_PREMIUM = 2;
/** Nor does any pay more than this for deeds that complete no group. */
const MAX_MARK_UP = 2;
const MAX_AIMS = 5;

/** Adding nought turns a negative zero, which JSON would not keep, into a plain one. */
export const inCoins = (cash: number): number => COIN * Math.ceil(cash / COIN) + 0;

export function wantedProfit({ table, mind, context, judgement }: Trader, deal: Deal): number {
  const usual = Math.max(1, stakes(table, deal) * judgement.margin * stubbornness(mind, context));
  return context.people[deal.partner] ? usual + (judgement.wariness?.(table, deal) ?? 0) : usual;
}

export function spendable({ table, seat, judgement }: Trader): number {
  return Math.max(0, table.players[seat].cash - judgement.reserve(table, seat));
}

/** The most that the partner could pay with the deal. */
export function partnersCash(table: Table, { partner, give }: Deal): number {
  return table.players[partner].cash - transferInterestOn(table, give);
}

/** By how much a debt of its own is beyond its means, or 0. */
function shortfall({ table, seat }: Trader): number {
  const open = decisionBehindOffer(table);
  return open.kind === 'debt' && open.seat === seat
    ? Math.max(0, open.charge.amount - meansOf(table, seat))
    : 0;
}

/** The least for which any level parts with these deeds of one set. */
function floorOf(table: Table, deal: Deal, lot: number[]): number {
  return listValue(table, lot) * (cedesGroup(table, { ...deal, give: lot }) ? MIN_PREMIUM : 1);
}

/**
 * A forecast may think a second group of no use to a buyer who has no cash left, but the buyer will find some. So in a
 * sale of several lots, or a deal that cedes two groups, each lot adds at least its floor to the price of the others.
 */
function lotByLot(table: Table, weigh: Weigher, deal: Deal): Gains {
  const whole = weigh(deal);
  const { setOf } = layoutOf(table.board);
  if (deal.give.length < 2 || (deal.get.length > 0 && !cedesGroup(table, deal))) return whole;
  const lots = [...new Set(deal.give.map((square) => setOf[square]))].map((set) => {
    const deeds = deal.give.filter((square) => set.includes(square));
    return { deeds, floor: floorOf(table, deal, deeds) };
  });
  const ceded = lots.filter(({ deeds, floor }) => floor > listValue(table, deeds));
  if (lots.length < 2 || (deal.get.length > 0 && ceded.length < 2)) return whole;
  const allButOne = lots.length > 2 ? lots.map((lot) => lots.filter((other) => other !== lot)) : [];
  const parts = [...lots.map((lot) => [lot]), ...allButOne].map((kept) => ({
    gain: weigh({ ...deal, give: kept.flatMap(({ deeds }) => deeds) }).own,
    rest: lots.reduce((sum, lot) => sum + (kept.includes(lot) ? 0 : lot.floor), 0),
  }));
  const own: Gain = (cash) => Math.min(whole.own(cash), ...parts.map(({ gain, rest }) => gain(cash + rest)));
  return { own, partner: whole.partner };
}

/** The share of the bail that a card in hand saves: it may never be needed, and a second one even less. */
const LIKELY_USE = 0.6;

function cardsWorth(table: Table, seat: number, count: number): number {
  const atOnce = table.players[seat].status === 'jailed' && table.rules.jail === 'doubles' ? 1 : 0;
  let worth = 0;
  for (let card = 0; card < count; card++)
    worth +=
      card < atOnce
        ? bailOf(table.board)
        : bailOf(table.board) * LIKELY_USE ** (card + 1 - atOnce) * futureShare(table);
  return worth;
}

/** What the deal's jail cards gain its owner, less the interest due at once on its mortgaged deeds. */
export function extrasOf(table: Table, { seat, get, cards }: Deal): number {
  const held = table.players[seat].jailCards.length;
  const gain = cards
    ? cardsWorth(table, seat, held + cards.get - cards.give) - cardsWorth(table, seat, held)
    : 0;
  return gain - transferInterestOn(table, get);
}

export function withExtras(table: Table, weigh: Weigher): Weigher {
  if (!table.rules.tradeJailCards && !table.rules.transferInterest) return weigh;
  return (deal) => {
    const { own, partner } = weigh(deal);
    const [mine, theirs] = [extrasOf(table, deal), extrasOf(table, reversed(deal))];
    return { own: (cash) => own(cash) + mine, partner: (cash) => partner(cash) + theirs };
  };
}

/** Its level's view of deals, except that on the brink of bankruptcy only the cash that it gets counts. */
export function weigherFor(trader: Trader): Weigher {
  const { table, judgement } = trader;
  const weigh = withExtras(table, judgement.weigher(table));
  if (shortfall(trader) > 0) return (deal) => ({ ...weigh(deal), own: (cash) => -cash });
  return (deal) => lotByLot(table, weigh, deal);
}

/** The most that a sale could leave it paying (so always negative) and still save it from bankruptcy. */
export function rescueLimit(trader: Trader, { give }: Deal): number {
  const short = shortfall(trader);
  return short === 0 ? Infinity : -give.reduce((sum, square) => sum + deedMeans(trader.table, square), short);
}

/** The most that it may pay in a deal, however well it thinks of it: negative if it must be paid. */
export function hardLimit(table: Table, deal: Deal): number {
  if (gainsGroup(table, deal)) return Infinity;
  const [given, got] = [listValue(table, deal.give), listValue(table, deal.get)];
  const forDeeds = cedesGroup(table, deal) ? got - given * MIN_PREMIUM : got * MAX_MARK_UP - given;
  return forDeeds + bailOf(table.board) * (deal.cards?.get ?? 0);
}

/** The cash that squares a deal at list prices, with a premium if it completes a group for one side only. */
export function goingRate(table: Table, deal: Deal): number {
  const gains = gainsGroup(table, deal);
  const cedes = cedesGroup(table, deal);
  const given = listValue(table, deal.give) * (cedes && !gains ? PREMIUM : 1);
  const times = gains && !cedes ? PREMIUM : 1;
  const balance = listValue(table, deal.get) * times - given;
  return inCoins(balance / (balance < 0 ? times : 1));
}

/** The most cash from `least` to `most` that leaves a gain of `wanted`, if any does. It is right to within `COIN`. */
export function bestPrice(
  gain: Gain,
  wanted: number,
  least: number,
  most: number,
  coin = COIN,
): number | undefined {
  let low = Math.ceil(least / coin);
  let high = Math.floor(most / coin);
  if (low > high) return undefined;
  let over = gain(low * coin) - wanted;
  if (over < 0) return undefined;
  let under = low === high ? over : gain(high * coin) - wanted;
  if (under >= 0) low = high;
  // A gain falls almost in a straight line, so aiming along that line is far quicker than halving.
  for (let aims = 0; (high - low) * coin > COIN; aims++) {
    const share = aims < MAX_AIMS ? over / (over - under) : 0.5;
    const stride = COIN / coin;
    const middle = Math.min(high - stride, Math.max(low + stride, low + Math.round((high - low) * share)));
    const excess = gain(middle * coin) - wanted;
    if (excess >= 0) {
      low = middle;
      over = excess;
    } else {
      high = middle;
      under = excess;
    }
  }
  return low * coin + 0;
}

/** The least cash from `least` to `most` that leaves the partner, whose gain it is, `wanted`. */
export function askingPrice(gain: Gain, wanted: number, least: number, most: number): number | undefined {
  const paid = bestPrice(gain, wanted, -most, -least);
  return paid === undefined ? undefined : 0 - paid;
}
