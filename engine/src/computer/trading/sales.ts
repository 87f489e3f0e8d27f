// What deeds have lately gone for. Their new owners have shown what they think of them.

import type { GameEvent } from '../../model/event';
import type { Bundle, Table } from '../../model/game';
import type { Trader } from '../judgement';
import { SALES_REMEMBERED, type Mind } from '../mind';
import { groupGained, listValue, reversed, type Deal } from './deal';

const ROUNDS_REMEMBERED = 8;

function noteSale(mind: Mind, table: Table, deeds: number[], paid: number): void {
  const sales = (mind.sales ?? []).filter(
    ({ square, round }) => !deeds.includes(square) && table.round < round + ROUNDS_REMEMBERED,
  );
  const premium = Math.floor((paid - listValue(table, deeds)) / deeds.length);
  if (premium > 0) for (const square of deeds) sales.push({ square, premium, round: table.round });
  mind.sales = sales.slice(-SALES_REMEMBERED);
}

/** Notes any price that an event puts on a deed. */
export function observeSales(mind: Mind, event: GameEvent, table: Table): void {
  if (event.type === 'paid' && (event.reason === 'auction' || event.reason === 'purchase'))
    noteSale(mind, table, [event.square], event.amount);
  if (event.type !== 'traded') return;
  const noteSide = (bought: Bundle, price: Bundle): void => {
    if (bought.deeds.length > 0)
      noteSale(mind, table, bought.deeds, price.deeds.length > 0 ? 0 : price.cash - bought.cash);
  };
  noteSide(event.offer.give, event.offer.get);
  noteSide(event.offer.get, event.offer.give);
}

/** What the deeds' owner lately paid for them beyond their list prices. */
function premiumOn({ table, mind }: Trader, deeds: number[]): number {
  let total = 0;
  for (const { square, premium, round } of mind.sales ?? [])
    if (table.round < round + ROUNDS_REMEMBERED && deeds.includes(square)) total += premium;
  return total;
}

/** The least cash that gives the partner what they lately paid for the deeds, unless the deal brings them a group. */
export function leastDecent(trader: Trader, deal: Deal): number {
  const { table } = trader;
  const premium = premiumOn(trader, deal.get);
  if (premium === 0 || groupGained(table, reversed(deal)) !== undefined) return -Infinity;
  return premium + listValue(table, deal.get) - listValue(table, deal.give);
}

/** Nor does it offer its own deeds for less than it lately paid, unless for a group or in debt. */
export function mostDecent(trader: Trader, deal: Deal): number {
  return trader.table.decision.kind === 'debt' ? Infinity : -leastDecent(trader, reversed(deal));
}
