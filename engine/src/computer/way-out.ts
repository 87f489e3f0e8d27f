// Between two players one side's gain is the other's loss, so if both want a profit a stuck game never ends. Every
// level then does without one, on a deal that the evaluator calls even. None takes a loss, however long it waits.

import { rivalsOf, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { refusalOf } from '../rules/legality';
import { transferInterestOn } from '../rules/property';
import { TRAINED, weighByChance } from './evaluator/judge';
import { inWholeGroup, isDuel } from './holdings';
import { isStuck } from './horizon';
import type { Trader } from './judgement';
import { mayApproach } from './trading/approach';
import { candidateDeals } from './trading/candidates';
import { cedesGroup, gainsGroup, offerOf, reversed, stakes, type Deal } from './trading/deal';
import { isTooSoon, leastDecent, offersThisTurn, recall } from './trading/memory';
import type { Terms } from './trading/propose';
import { bestPrice, hardLimit, partnersCash, spendable } from './trading/terms';

/** Prices go in coins, so a deal is even if it costs no more of a chance than this. */
const ROUNDING = 0.01;
const ROUNDS_BETWEEN_TRIES = 2;

/** A plain deal that makes a group and breaks none. With two players it must make one for each, as no other will follow. */
function isWayOut(table: Table, deal: Deal): boolean {
  const { setOf } = layoutOf(table.board);
  const isOneLot = (deeds: number[]): boolean =>
    deeds.every(
      (square) => setOf[square] === setOf[deeds[0]] && !inWholeGroup(table, table.owners[square], square),
    );
  const gainers = Number(gainsGroup(table, deal)) + Number(cedesGroup(table, deal));
  return gainers >= (isDuel(table) ? 2 : 1) && !deal.cards && isOneLot(deal.give) && isOneLot(deal.get);
}

/** Whether these terms get a stuck game moving, and leave its chance as it was. */
export function isEvenWayOut({ table }: Trader, deal: Deal, cash: number): boolean {
  if (!isWayOut(table, deal) || !isStuck(table)) return false;
  const { points, partnersPoints } = weighByChance(table, TRAINED)(deal);
  return points(cash) >= Math.max(-ROUNDING, partnersPoints(cash) / 2 - 2 * ROUNDING);
}

/** The dearest such deal that has a price at which both sides gain alike, or neither loses. */
export function wayOut(trader: Trader): Terms | undefined {
  const { table, seat, mind, context, judgement } = trader;
  const isDue =
    table.round % ROUNDS_BETWEEN_TRIES === seat % ROUNDS_BETWEEN_TRIES || context.people.includes(true);
  if (!isDue || !table.rules.trading || offersThisTurn(mind, table) > 0 || !isStuck(table)) return undefined;
  const deals = rivalsOf(table, seat)
    .filter((partner) => !context.people[partner] || mayApproach(trader, partner))
    .flatMap((partner) => candidateDeals(table, seat, partner, false, true))
    .filter((deal) => isWayOut(table, deal))
    .sort((one, other) => stakes(table, other) - stakes(table, one));
  if (deals.length === 0) return undefined;
  const weigh = weighByChance(table, TRAINED);
  const spare = spendable(trader);
  for (const deal of deals) {
    const last = recall(mind, deal);
    if (last && isTooSoon(last, table)) continue;
    const theirSpare = Math.max(0, partnersCash(table, deal) - judgement.reserve(table, deal.partner));
    const least = Math.max(-theirSpare, -hardLimit(table, reversed(deal)), leastDecent(trader, deal));
    const { points, partnersPoints } = weigh(deal);
    const most = spare - transferInterestOn(table, deal.get);
    const cash = bestPrice((paid) => points(paid) - partnersPoints(paid), 0, least, most);
    if (cash === undefined || points(cash) < 0 || partnersPoints(cash) < -ROUNDING) continue;
    const isNew = !last || !context.people[deal.partner] || cash > last.cash;
    if (isNew && !refusalOf(table, offerOf(deal, cash))) return { deal, cash, hope: 0, again: false };
  }
  return undefined;
}
