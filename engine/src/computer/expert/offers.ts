// When Expert looks for deals, with whom, and at what price.

import { deedAt } from '../../model/board';
import { rivalsOf, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { mayAcquireDeeds, transferInterestOn } from '../../rules/property';
import { isLastRound } from '../../rules/wealth';
import { weighByChance, type ChanceGains } from '../evaluator/judge';
import type { Evaluator } from '../evaluator/network';
import { countHeld, isDuel, loansOn } from '../holdings';
import { OPENING_ROUNDS, type Gains, type Trader, type Weigher } from '../judgement';
import type { Move } from '../mind';
import { mayApproach, mayBorrowFor, temptingPrice } from '../trading/approach';
import { ownersAfter, stakes, type Deal } from '../trading/deal';
import {
  isTooSoon,
  isWorthALook,
  leastDecent,
  mostDecent,
  noteFruitlessLook,
  offersThisTurn,
  recall,
} from '../trading/memory';
import { collateral, isAllowed, putOffer, type Terms } from '../trading/propose';
import {
  askingPrice,
  COIN,
  goingRate,
  hardLimit,
  inCoins,
  wantedProfit,
  weigherFor,
  withExtras,
} from '../trading/terms';
import { partnersLimit, type PriceList, type Valuer } from './prices';
import { searchDeals, shareAGroup, type Breadth } from './search';

/** How a player who judges by the evaluator goes about making offers. */
export interface Dealing {
  evaluator: Evaluator;
  breadth: Breadth;
  /** The points of chance that it wants for each point that it hands a partner. One who judges as it does is taken to do the same. */
  share: number;
  /** The same for a deal that the partner chose, who may have found where the evaluator is wrong. */
  shareWhenAsked: number;
  /** Guesses at a partner's prices, the likeliest first. */
  pricesOf(trader: Trader, partner: number): PriceList[];
  /** Told of each offer as it is made. */
  onOffer?(trader: Trader, deal: Deal, cash: number): void;
}

/** How many of the search's best deals with each partner are priced exactly. */
const SHORTLIST = 4;
const HOPE_AFTER_REFUSAL = 0.8;
/** A pound that changes hands moves each side's view of a deal by about this many, since each minds the other's gain. */
const PULL_OF_A_POUND = 1.5;
/** An offer to a person never costs them more of their chance than this, and has no more deeds than this. */
const MAX_PERSONS_LOSS = 0.02;
const MAX_DEEDS_TO_A_PERSON = 5;
/** What a first street in a group is worth against naive rivals, beyond the evaluator's opinion, in list prices. */
const BLOCK_WORTH = 2;

/** The evaluator expects rivals to buy their way past a block. Naive ones never do, so one street keeps a group from them for good. */
function blockingWorth(table: Table, deal: Deal): number {
  const after = ownersAfter(table, deal);
  let worth = 0;
  for (const group of layoutOf(table.board).streetGroups) {
    const change =
      Math.sign(countHeld(after, group, deal.seat)) - Math.sign(countHeld(table.owners, group, deal.seat));
    worth += change * deedAt(table.board, group[0]).price * BLOCK_WORTH;
  }
  return worth;
}

/** The least that it may offer now, which is more than last time. */
function leastAfterRefusal({ table, mind }: Trader, deal: Deal): number {
  const last = recall(mind, deal);
  if (!last) return -Infinity;
  return isTooSoon(last, table) ? Infinity : last.cash + COIN;
}

/** What the searches of one look at the table have in common. */
interface Look {
  weigh: (deal: Deal) => ChanceGains;
  pledges: number[];
  spare: number;
  ownView: Weigher;
  viewOf: (valuer: Valuer, deal: Deal) => Gains;
}

function lookFor(trader: Trader, evaluator: Evaluator): Look {
  const { table, seat, judgement } = trader;
  // A view is slow to prepare, and most looks find nothing to put before it.
  let own: Weigher | undefined;
  const views = new Map<Valuer, Weigher>();
  return {
    weigh: weighByChance(table, evaluator),
    pledges: judgement.pledges(table, seat),
    spare: table.players[seat].cash - judgement.reserve(table, seat),
    ownView: (deal) => (own ??= weigherFor(trader))(deal),
    viewOf: (valuer, deal) => {
      const view = views.get(valuer) ?? withExtras(table, valuer.weigher(table));
      views.set(valuer, view);
      return view(deal);
    },
  };
}

function bestTermsWith(
  trader: Trader,
  { breadth, share, shareWhenAsked }: Dealing,
  { weigh, pledges, spare, ownView, viewOf }: Look,
  partner: number,
  { valuer, margin, belief, isNaive }: PriceList,
): Terms | undefined {
  const { table, seat, mind, context } = trader;
  const isPerson = context.people[partner];
  const theirReserve = valuer.reserve(table, partner);

  /** The range of cash that both could bear. */
  const rangeOf = (deal: Deal): [number, number] => {
    const credit = mayBorrowFor(trader, deal) ? loansOn(table, collateral(table, pledges, deal)) : 0;
    const inReach = Math.max(0, spare + credit) - transferInterestOn(table, deal.get);
    const most = Math.min(hardLimit(table, deal), mostDecent(trader, deal), inReach);
    const least = Math.max(-partnersLimit(table, valuer, theirReserve, deal), leastDecent(trader, deal));
    return [least, COIN * Math.floor(most / COIN)];
  };
  const blocks = (deal: Deal): number => (isNaive ? blockingWorth(table, deal) : 0);
  const theirProfit = (deal: Deal): number =>
    margin > 0 ? Math.max(1, stakes(table, deal) * margin) : stakes(table, deal) * margin;

  const promise = (deal: Deal): number => {
    const [least, most] = rangeOf(deal);
    if (least > most || (isPerson && deal.give.length + deal.get.length > MAX_DEEDS_TO_A_PERSON))
      return -Infinity;
    const gains = weigh(deal);
    const liking = trader.judgement.liking?.(table, deal) ?? 0;
    const wanted = wantedProfit(trader, deal) - blocks(deal) - liking;
    if (valuer.byChance) {
      // The price is estimated from one evaluation, at the going rate.
      const cash = Math.max(least, Math.min(most, goingRate(table, deal)));
      const { own, partner: theirs } = gains.sharing(share, shareWhenAsked);
      const price = cash + (theirProfit(deal) - theirs(-cash)) / PULL_OF_A_POUND;
      if (price > most) return most - price;
      return own(cash) - wanted - PULL_OF_A_POUND * (Math.max(price, least) - cash);
    }
    const theirGain = viewOf(valuer, deal).partner;
    const cash = askingPrice(theirGain, theirProfit(deal), least, most);
    // A deal beyond its purse may yet be brought within it by another deed.
    if (cash === undefined) return gains.rise(most) + theirGain(-most) - (wanted + theirProfit(deal));
    return gains.rise(cash) - wanted;
  };

  /** A person hears few offers, so each must be tempting. It is no trap either, unless there is nobody else to gain from. */
  const fairToPerson = (deal: Deal, gains: ChanceGains, least: number, most: number): number | undefined => {
    const tempting = temptingPrice(table, deal, least);
    if (tempting > most) return undefined;
    if (isDuel(table)) return inCoins(tempting);
    return askingPrice((paid) => gains.partnersPoints(-paid), -MAX_PERSONS_LOSS, tempting, most);
  };

  let best: Terms | undefined;
  for (const deal of searchDeals(table, seat, partner, breadth, promise, isNaive).slice(0, SHORTLIST)) {
    const [floor, most] = rangeOf(deal);
    const gains = weigh(deal);
    const least = Math.max(floor, leastAfterRefusal(trader, deal));
    let cash = askingPrice(viewOf(valuer, deal).partner, theirProfit(deal), least, most);
    if (cash !== undefined && isPerson) cash = fairToPerson(deal, gains, cash, most);
    if (cash === undefined) continue;
    const gain = ownView(deal).own(cash) + blocks(deal);
    if (gain < wantedProfit(trader, deal)) continue;
    const hope =
      Math.max(gain, gains.rise(cash) + blocks(deal)) *
      Math.sqrt(belief) *
      HOPE_AFTER_REFUSAL ** mind.refusals[partner];
    if (hope > (best?.hope ?? 0) && isAllowed(table, deal, cash, spare))
      best = { deal, cash, hope, again: (recall(mind, deal)?.tries ?? 0) > 0 };
  }
  return best;
}

const BUSY_ROUNDS = 18;

/** While the groups are being made, a deal that waits a round goes to a rival. Later, little changes. */
function roundsBetweenLooks({ round }: Table): number {
  return round < BUSY_ROUNDS ? 1 : Math.min(12, Math.floor(round / 6));
}

/** The guesses at a partner's prices that are worth a search in this turn. */
function guessesToTry(trader: Trader, dealing: Dealing, partner: number): PriceList[] {
  const { table, seat, mind, context } = trader;
  if (!mayAcquireDeeds(table, partner)) return [];
  const isPerson = context.people[partner];
  const isRegular =
    table.round >= mind.nextLook ||
    trader.judgement.isTireless ||
    (isPerson && table.round < 2 * OPENING_ROUNDS);
  // Between regular looks, a bargain seldom turns up unless deeds have moved.
  if ((isPerson && !mayApproach(trader, partner)) || !(isRegular || isWorthALook(mind, table))) return [];
  // Two who judge by the same evaluator cannot both gain.
  const guesses = dealing
    .pricesOf(trader, partner)
    .filter(({ valuer }) => !valuer.byChance || !isDuel(table));
  if (isRegular || guesses.length === 0) return guesses;
  if (shareAGroup(table, seat, partner)) return guesses.slice(0, 2);
  return guesses[0].valuer.byChance ? [] : guesses.slice(0, 1);
}

/** The offer that does most for its chance at a price that the partner should take, or a mortgage to pay for it. */
export function proposeByChance(trader: Trader, dealing: Dealing): Move | undefined {
  const { table, seat, mind, judgement } = trader;
  if (!table.rules.trading || !mayAcquireDeeds(table, seat) || isLastRound(table)) return undefined;
  if (offersThisTurn(mind, table) >= judgement.offersPerTurn) return undefined;
  let look: Look | undefined;
  let best: Terms | undefined;
  for (const partner of rivalsOf(table, seat)) {
    for (const prices of guessesToTry(trader, dealing, partner)) {
      look ??= lookFor(trader, dealing.evaluator);
      const terms = bestTermsWith(trader, dealing, look, partner, prices);
      if (terms && terms.hope > (best?.hope ?? 0)) best = terms;
    }
  }
  if (!best || !look) {
    const { nextLook } = mind;
    noteFruitlessLook(mind, table, judgement.offersPerTurn, isWorthALook(mind, table));
    mind.nextLook = table.round >= nextLook ? table.round + roundsBetweenLooks(table) : nextLook;
    return undefined;
  }
  const move = putOffer(trader, best, look.pledges);
  if (move.action.type === 'offer') dealing.onOffer?.(trader, best.deal, best.cash);
  return move;
}
