import { rivalsOf, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { refusalOf } from '../../rules/legality';
import { transferInterestOn } from '../../rules/property';
import type { DealRemark } from '../../words/remarks';
import { loansOn } from '../holdings';
import type { Gains, Trader } from '../judgement';
import type { Haggle, Move } from '../mind';
import { isGuileless, mayApproach, mayBorrowFor, temptingPrice } from './approach';
import { candidateDeals } from './candidates';
import { listBalance, offerOf, stakes, type Deal } from './deal';
import {
  isTooSoon,
  isWorthALook,
  leastDecent,
  mostDecent,
  noteFruitlessLook,
  noteProposal,
  offersThisTurn,
  recall,
} from './memory';
import { whyOffer } from './reasons';
import {
  askingPrice,
  bestPrice,
  COIN,
  goingRate,
  hardLimit,
  inCoins,
  partnersCash,
  rescueLimit,
  spendable,
  wantedProfit,
  weigherFor,
} from './terms';

/** A fresh try at a refused deal is better by at least this share of the deeds' prices. */
const MIN_CONCESSION = 0.15;
/** A deal is taken to be this likely to go through if the partner seems to lose by it, and for each time refused. */
const LONG_SHOT = 0.5;
/** A price is fair if it leaves the partner this many times the profit that the computer wants for itself. */
const FAIR_SHARE = 1.25;

/** A deal that would pay at some price from `least` to `most`. */
interface Prospect {
  deal: Deal;
  gains: Gains;
  wanted: number;
  going: number;
  least: number;
  most: number;
  last?: Haggle;
  /** Its gain at `least`. */
  atBest: number;
  /** The gain that is worth an offer. */
  bar: number;
}

export interface Terms {
  deal: Deal;
  cash: number;
  /** The gain, discounted by the chance of a refusal. */
  hope: number;
  again: boolean;
}

/** The deeds that it would mortgage to pay for a deal. */
export function collateral(table: Table, pledges: number[], { give, get }: Deal): number[] {
  const { setOf } = layoutOf(table.board);
  return pledges.filter(
    (square) => !give.includes(square) && !get.some((deed) => setOf[deed] === setOf[square]),
  );
}

/** The least that it may offer now, which is more than last time. */
function openingPrice({ table }: Trader, deal: Deal, least: number, last?: Haggle): number {
  if (!last) return least;
  if (isTooSoon(last, table)) return Infinity;
  const concession = last.tries > 0 ? stakes(table, deal) * MIN_CONCESSION : 0;
  return Math.max(least, inCoins(last.cash + Math.max(1, concession)));
}

/** A person hears too few offers to waste one on a try-on. */
function termsForPerson(trader: Trader, prospect: Prospect): Terms | undefined {
  const { table } = trader;
  const { deal, gains, wanted, going, least: opening, most, last } = prospect;
  const atList = listBalance(table, deal);
  const least = isGuileless(trader)
    ? Math.max(opening, Math.min(going, atList))
    : temptingPrice(table, deal, opening);
  const limit = bestPrice(gains.own, wanted, least, most);
  if (limit === undefined) return undefined;
  const tries = last?.tries ?? 0;
  const start = last ? least : Math.max(least, going);
  const cash = isGuileless(trader) ? limit : Math.min(limit, inCoins(start));
  // It would sooner buy than sell, since a sale's gain rests on a price that few would pay.
  const doubts = tries + (deal.get.length === 0 ? 2 : 0);
  return { deal, cash, hope: gains.own(least) * LONG_SHOT ** doubts, again: tries > 0 };
}

/** The terms to try next on a computer, if it can hope for `bar` from them. After a refusal they move towards its limit. */
function nextTerms(trader: Trader, prospect: Prospect, bar: number): Terms | undefined {
  const { deal, gains, wanted, least, most, last, atBest } = prospect;
  const tries = last?.tries ?? 0;
  const terms = (cash: number, doubts: number): Terms | undefined => {
    const hope = gains.own(cash) * LONG_SHOT ** (tries + doubts);
    return hope >= bar ? { deal, cash, hope, again: tries > 0 } : undefined;
  };
  // The partner has named this price.
  if (last?.tries === 0) return terms(least, 0);
  if (atBest * LONG_SHOT ** tries < bar) return undefined;
  const fair = askingPrice(gains.partner, wanted * FAIR_SHARE, least, most) ?? Infinity;
  const doubts = 1 + trader.mind.refusals[deal.partner];
  const mayTryOn = atBest * LONG_SHOT ** (tries + doubts) >= bar;
  if (!mayTryOn && (fair > most || !terms(fair, 0))) return undefined;
  const limit = bestPrice(gains.own, wanted, least, most);
  if (limit === undefined) return undefined;
  const cash = last
    ? Math.min(fair, least + COIN * Math.floor((limit - least) / COIN / 3))
    : Math.max(least, Math.min(prospect.going, fair));
  const tryOn = cash < fair && cash <= limit ? terms(cash, doubts) : undefined;
  return tryOn ?? (fair <= limit ? terms(cash <= limit ? Math.max(cash, fair) : fair, 0) : undefined);
}

/** Cash beyond what is `spare` is still to be borrowed, and is checked once it is in hand. */
export function isAllowed(table: Table, deal: Deal, cash: number, spare: number): boolean {
  const inHand = Math.max(0, spare) - transferInterestOn(table, deal.get);
  return !refusalOf(table, offerOf(deal, Math.min(cash, inHand)));
}

function bestTerms(trader: Trader, deals: Deal[], pledges: number[]): Terms | undefined {
  const { table, seat, mind, context, judgement } = trader;
  const weigh = weigherFor(trader);
  const spare = table.players[seat].cash - judgement.reserve(table, seat);
  const prospects: Prospect[] = [];
  for (const deal of deals) {
    const limit = Math.min(hardLimit(table, deal), rescueLimit(trader, deal), mostDecent(trader, deal));
    const interest = transferInterestOn(table, deal.get);
    const credit =
      limit + interest > spare && mayBorrowFor(trader, deal)
        ? loansOn(table, collateral(table, pledges, deal))
        : 0;
    const most = Math.min(limit, Math.max(0, spare + credit) - interest);
    if (most < -partnersCash(table, deal)) continue;
    const going = goingRate(table, deal);
    // Nobody is asked for more than they hold, or offered far under the going rate.
    const floor = Math.max(
      -partnersCash(table, deal),
      Math.min(most, going) - stakes(table, deal),
      leastDecent(trader, deal),
    );
    const last = recall(mind, deal);
    const least = openingPrice(trader, deal, inCoins(floor), last);
    if (least > most) continue;
    const gains = weigh(deal);
    const wanted = wantedProfit(trader, deal);
    // Each recent refusal raises the gain that is worth troubling a computer for.
    const bar = wanted * (context.people[deal.partner] ? 1 : 1 + mind.refusals[deal.partner]);
    const atBest = gains.own(least);
    if (atBest >= bar) prospects.push({ deal, gains, wanted, going, least, most, last, atBest, bar });
  }
  let best: Terms | undefined;
  for (const prospect of prospects.sort((one, other) => other.atBest - one.atBest)) {
    const { deal, atBest, bar } = prospect;
    if (best && atBest <= best.hope) break;
    const terms = context.people[deal.partner]
      ? termsForPerson(trader, prospect)
      : nextTerms(trader, prospect, Math.max(bar, best?.hope ?? 0));
    if (terms && terms.hope >= (best?.hope ?? 0) && isAllowed(table, deal, terms.cash, spare)) best = terms;
  }
  return best;
}

/** The offer of these terms, or a mortgage to pay for it. */
export function putOffer(trader: Trader, best: Terms, pledges: number[]): Move {
  const { table, mind, context } = trader;
  if (best.cash + transferInterestOn(table, best.deal.get) > spendable(trader))
    return { action: { type: 'mortgage', square: collateral(table, pledges, best.deal)[0] } };
  noteProposal(mind, table, best.deal, best.cash);
  if (context.people[best.deal.partner]) mind.askedPersonIn = table.round;
  const remark: DealRemark = best.again ? { code: 'offerAgain' } : whyOffer(table, best.deal, best.cash);
  return { action: offerOf(best.deal, best.cash), remark };
}

/** The best offer that it has not yet made, or a mortgage to pay for it, if it has one and may make it. */
export function propose(trader: Trader): Move | undefined {
  const { table, seat, mind, context, judgement } = trader;
  if (!table.rules.trading) return undefined;
  if (offersThisTurn(mind, table) >= judgement.offersPerTurn) return undefined;
  const inDebt = table.decision.kind === 'debt';
  const toComputers = inDebt || (!isGuileless(trader) && isWorthALook(mind, table));
  const deals: Deal[] = [];
  const rivals = rivalsOf(table, seat);
  // Only a group is worth the trouble, except with one partner at each regular look.
  const favoured = table.round < mind.nextLook ? undefined : rivals[(table.round + seat) % rivals.length];
  for (const partner of rivals) {
    const isPerson = context.people[partner];
    if (!(isPerson ? mayApproach(trader, partner) : toComputers)) continue;
    const groupsOnly = !inDebt && !isPerson && partner !== favoured;
    for (const deal of candidateDeals(table, seat, partner, judgement.speculates || isPerson, groupsOnly)) {
      if (!inDebt || deal.get.length === 0) deals.push(deal);
    }
  }
  const pledges = deals.length > 0 && !inDebt ? judgement.pledges(table, seat) : [];
  const best = deals.length > 0 ? bestTerms(trader, deals, pledges) : undefined;
  if (!best) {
    noteFruitlessLook(mind, table, judgement.offersPerTurn, toComputers && !inDebt);
    return undefined;
  }
  return putOffer(trader, best, pledges);
}
