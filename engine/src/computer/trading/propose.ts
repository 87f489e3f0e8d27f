import type { Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { refusalOf } from '../../rules/legality';
import { transferInterestOn } from '../../rules/property';
import { rivalsOf } from '../../rules/seats';
import type { DealRemark } from '../../words/remarks';
import { loansOn } from '../holdings';
import type { Move } from '../mind';
import { isGuileless, mayApproach, mayBorrowFor } from './approach';
import { candidateDeals } from './candidates';
import { offerOf, stakes, type Deal } from './deal';
import { isWorthALook, noteFruitlessLook, noteProposal, offersThisTurn, recall } from './memory';
import { nextTerms, openingPrice, termsForPerson, type Prospect, type Terms } from './pricing';
import { whyOffer } from './reasons';
import { leastDecent, mostDecent } from './sales';
import {
  COIN,
  goingRate,
  hardLimit,
  partnersCash,
  rescueLimit,
  spendable,
  wantedProfit,
  weigherFor,
} from './terms';
import type { Trader } from '../judgement';

/** Each recent refusal raises the gain that is worth troubling that computer for, by this many wanted profits. */
const RETICENCE = 1;

/** The deeds that it would mortgage to pay for a deal. */
export function collateral(table: Table, pledges: number[], { give, get }: Deal): number[] {
  const { setOf } = layoutOf(table.board);
  return pledges.filter(
    (square) => !give.includes(square) && !get.some((deed) => setOf[deed] === setOf[square]),
  );
}

function bestTerms(trader: Trader, deals: Deal[], pledges: number[]): Terms | undefined {
  const { table, seat, mind, context, judgement } = trader;
  const weigh = weigherFor(trader);
  const spare = table.players[seat].cash - judgement.reserve(table, seat);
  const prospects: (Prospect & { bar: number })[] = [];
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
    const least = openingPrice(trader, deal, COIN * Math.ceil(floor / COIN) + 0, last);
    if (least > most) continue;
    const gains = weigh(deal);
    const wanted = wantedProfit(trader, deal);
    const bar = wanted * (context.people[deal.partner] ? 1 : 1 + RETICENCE * mind.refusals[deal.partner]);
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
    if (!terms || terms.hope < (best?.hope ?? 0)) continue;
    // Cash that is still to be borrowed is checked once it is in hand.
    const inHand = Math.max(0, spare) - transferInterestOn(table, deal.get);
    if (!refusalOf(table, offerOf(deal, Math.min(terms.cash, inHand)))) best = terms;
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
