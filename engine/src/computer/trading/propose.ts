import type { Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { refusalOf } from '../../rules/legality';
import { rivalsOf } from '../../rules/seats';
import { loansOn } from '../holdings';
import type { Gain } from '../judgement';
import type { Haggle, Move } from '../mind';
import { candidateDeals } from './candidates';
import { groupGained, offerOf, reversed, stakes, type Deal } from './deal';
import { countOffers, offersThisTurn, recall, remember } from './memory';
import { whyOffer } from './reasons';
import { bestPrice, COIN, goingRate, hardLimit, spendable, wantedProfit, type Trader } from './terms';

/** A fresh try at a refused deal is better by at least this share of the deeds' prices. */
const LEAST_CONCESSION = 0.15;
/** Each refusal that still stands with a partner raises the gain that is worth troubling them for by this share. */
const RETICENCE = 1;
/** A deal is taken to be this likely to go through if the partner seems to lose by it, or for each time refused. */
const LONG_SHOT = 0.5;
const ROUNDS_BETWEEN_BROWSING = 2;

/** A deal that would pay at some price that it can afford. */
interface Prospect {
  deal: Deal;
  gain: Gain;
  wanted: number;
  least: number;
  most: number;
  last?: Haggle;
}

interface Terms {
  deal: Deal;
  cash: number;
  /** The gain, discounted by the chance of a refusal. */
  hope: number;
  again: boolean;
}

/** The computers take it in turns, so that a person hears at most one offer a round from all of them together. */
function mayApproach({ table, seat, mind, company }: Trader, partner: number): boolean {
  if (!company.people[partner]) return true;
  const computers = [...company.people.keys()].filter((each) => !company.people[each]);
  return (
    !company.offersMuted &&
    mind.askedPersonIn < table.round &&
    computers[table.round % computers.length] === seat
  );
}

/** A debtor looks only at what could raise cash, and a deal that completes nothing can wait. */
function isTimely(table: Table, deal: Deal, browsing: boolean): boolean {
  if (table.decision.kind === 'debt') return deal.get.length === 0;
  return (
    browsing || groupGained(table, deal) !== undefined || groupGained(table, reversed(deal)) !== undefined
  );
}

/** The deeds that it would mortgage to pay for a deal. */
function collateral({ table }: Trader, pledges: number[], { give, get }: Deal): number[] {
  const { setOf } = layoutOf(table.board);
  return pledges.filter(
    (square) => !give.includes(square) && !get.some((deed) => setOf[deed] === setOf[square]),
  );
}

/** The price to try next: the lower of the going rate and a fair one, and after that ever closer to its limit. */
function nextTerms(trader: Trader, prospect: Prospect, theirGain: Gain): Terms | undefined {
  const { table, company } = trader;
  const { deal, gain, wanted, most, last } = prospect;
  let { least } = prospect;
  if (last?.tries) {
    if (table.round < last.round + 2 ** last.tries - 2) return undefined;
    least = Math.max(least, last.cash + COIN * Math.ceil((stakes(table, deal) * LEAST_CONCESSION) / COIN));
  } else if (last) {
    least = Math.max(least, COIN * Math.ceil((last.cash + 1) / COIN) + 0);
  }
  const limit = bestPrice(gain, wanted, least, most);
  if (limit === undefined) return undefined;
  const theirPrice = bestPrice(theirGain, wanted * 2, -limit, -least);
  const fair = theirPrice === undefined ? Infinity : 0 - theirPrice;
  const going = goingRate(table, deal);
  // A person hears too few offers to waste one on a try-on.
  if (fair > limit && company.people[deal.partner]) return undefined;
  let cash = company.people[deal.partner]
    ? Math.min(limit, Math.max(fair, going))
    : Math.max(least, Math.min(going, fair));
  if (last)
    cash = last.tries === 0 ? least : Math.min(fair, least + COIN * Math.floor((limit - least) / COIN / 3));
  if (cash > limit) return undefined;
  const hope = gain(cash) * LONG_SHOT ** ((last?.tries ?? 0) + (cash < fair && last?.tries !== 0 ? 1 : 0));
  return { deal, cash, hope, again: last !== undefined && last.tries > 0 };
}

function bestTerms(trader: Trader, deals: Deal[], pledges: number[]): Terms | undefined {
  const { table, mind, judgement } = trader;
  const weigh = judgement.weigher(table);
  const inHand = spendable(trader);
  const short = Math.max(0, judgement.reserve(table, trader.seat) - table.players[trader.seat].cash);
  const refusals = table.players.map(() => 0);
  const prospects: (Prospect & { atBest: number })[] = [];
  for (const deal of deals) {
    const credit =
      pledges.length > 0 ? Math.max(0, loansOn(table, collateral(trader, pledges, deal)) - short) : 0;
    const most = Math.min(hardLimit(table, deal), inHand + credit);
    const going = goingRate(table, deal);
    // Nobody is asked for more than they hold, or offered far under the going rate.
    const floor = Math.max(-table.players[deal.partner].cash, Math.min(most, going) - stakes(table, deal));
    const least = COIN * Math.ceil(floor / COIN) + 0;
    if (least > most) continue;
    const gain = weigh(deal);
    const wanted = wantedProfit(trader, deal);
    const atBest = gain(least);
    if (atBest < wanted) continue;
    const last = recall(mind, deal);
    refusals[deal.partner] += last?.tries ?? 0;
    prospects.push({ deal, gain, wanted, least, most, last, atBest });
  }
  let best: Terms | undefined;
  for (const prospect of prospects.sort((one, other) => other.atBest - one.atBest)) {
    const { deal, wanted, atBest } = prospect;
    const bar = Math.max(best?.hope ?? 0, wanted * RETICENCE * refusals[deal.partner]);
    if (atBest <= bar) continue;
    const terms = nextTerms(trader, prospect, weigh(reversed(deal)));
    if (!terms || terms.hope <= bar) continue;
    // Cash that is still to be borrowed cannot be offered yet, and the rest of such an offer is sound.
    if (terms.cash > inHand || !refusalOf(table, offerOf(deal, terms.cash))) best = terms;
  }
  return best;
}

/** The best offer that it has not yet made, or a mortgage to pay for it, if it has one and may make it. */
export function propose(trader: Trader): Move | undefined {
  const { table, seat, mind, company, judgement } = trader;
  if (!table.rules.trading || offersThisTurn(mind, table) >= judgement.offersPerTurn) return undefined;
  const deals: Deal[] = [];
  const browsing = (table.round + seat) % ROUNDS_BETWEEN_BROWSING === 0;
  for (const partner of rivalsOf(table, seat)) {
    if (mayApproach(trader, partner)) {
      for (const deal of candidateDeals(table, seat, partner, judgement.speculates)) {
        if (isTimely(table, deal, browsing)) deals.push(deal);
      }
    }
  }
  const pledges = deals.length > 0 && table.decision.kind === 'end' ? judgement.pledges(table, seat) : [];
  const best = deals.length > 0 ? bestTerms(trader, deals, pledges) : undefined;
  if (!best) {
    // Nothing more will turn up in this turn, so it need not look again.
    countOffers(mind, table, judgement.offersPerTurn);
    return undefined;
  }
  if (best.cash > spendable(trader))
    return { action: { type: 'mortgage', square: collateral(trader, pledges, best.deal)[0] } };
  remember(mind, table, best.deal, best.cash);
  if (company.people[best.deal.partner]) mind.askedPersonIn = table.round;
  return { action: offerOf(best.deal, best.cash), reason: whyOffer(table, best.deal, best.again) };
}
