import { spareDeeds } from '../../engine/src/computer/rules-of-thumb';
import { groupGained, listValue, offerOf, reversed } from '../../engine/src/computer/trading/deal';
import { bestPrice, hardLimit, spendable, wantedProfit } from '../../engine/src/computer/trading/terms';
import type { Action } from '../../engine/src/model/action';
import { refusalOf } from '../../engine/src/rules/legality';
import type { Trader } from '../../engine/src/computer/judgement';

/** The least that it sells for, in list prices. */
const MARK_UP = { odd: 1.4, completing: 5 };

/**
 * A sharp person finds out by trial the most that a computer will pay, which no level does. This sparring partner
 * is simply told, and sells at that price, so that tuning punishes any deed that Hard overvalues.
 */
export function sharpSale(buyer: Trader, seller: number): Action | undefined {
  const { table, seat, judgement } = buyer;
  const stock = spareDeeds(table, seller);
  if (stock.length === 0) return undefined;
  const deal = { seat, partner: seller, give: [], get: [stock[table.round % stock.length]] };
  const least =
    listValue(table, deal.get) * MARK_UP[groupGained(table, deal) === undefined ? 'odd' : 'completing'];
  const most = Math.min(spendable(buyer), hardLimit(table, deal));
  const price = bestPrice(judgement.weigher(table)(deal).own, wantedProfit(buyer, deal), least, most);
  if (price === undefined) return undefined;
  const offer = offerOf(reversed(deal), -price);
  return refusalOf(table, offer) ? undefined : offer;
}
