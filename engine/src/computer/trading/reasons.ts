// What a computer says of a deal. Each choice follows the cash, so that no line can contradict its terms.

import type { Table } from '../../model/game';
import type { DealRemark } from '../../words/remarks';
import { groupGained, reversed, type Deal } from './deal';

function groupsAtStake(table: Table, deal: Deal): { group?: number; theirs?: number } {
  return { group: groupGained(table, deal), theirs: groupGained(table, reversed(deal)) };
}

export function whyOffer(table: Table, deal: Deal, cash: number): DealRemark {
  const { group, theirs } = groupsAtStake(table, deal);
  if (group !== undefined && theirs !== undefined) return { code: 'offerSwap', group, theirs };
  if (group !== undefined) return { code: 'offerForGroup', deeds: deal.get, group };
  if (theirs !== undefined && cash < 0) return { code: 'offerToCede', theirs };
  return deal.get.length === 0
    ? { code: 'offerToSell', deeds: deal.give }
    : { code: 'offerToBuy', deeds: deal.get };
}

export function whyAccept(table: Table, deal: Deal): DealRemark {
  const { group, theirs } = groupsAtStake(table, deal);
  if (group !== undefined) return { code: 'acceptForGroup', group };
  return theirs === undefined ? { code: 'accept' } : { code: 'acceptToCede', theirs };
}

/** What is wrong with a deal in which it would pay `cash`. */
export function objection(table: Table, deal: Deal, cash: number): DealRemark {
  const { group, theirs } = groupsAtStake(table, deal);
  if (theirs !== undefined) return { code: group === undefined ? 'refuseToCede' : 'refuseUneven', theirs };
  if (deal.give.length === 0 && deal.get.some((square) => table.mortgaged[square]))
    return { code: 'refuseMortgaged' };
  if (cash > 0) return { code: 'refuseTooDear' };
  if (deal.give.length > 0) return { code: 'refuseTooLittle', deeds: deal.give };
  return { code: deal.cards?.give ? 'refuseJailCard' : 'refuseNoUse' };
}

const ASKING: Partial<Record<DealRemark['code'], DealRemark['code']>> = {
  refuseToCede: 'askToCede',
  refuseUneven: 'askUneven',
  refuseMortgaged: 'askMortgaged',
  refuseTooLittle: 'askMore',
};

/** A price that it would pay, or be paid if negative, with no complaint. */
export function namePrice(price: number): DealRemark {
  return price === 0 ? { code: 'level' } : { code: price > 0 ? 'pay' : 'ask', amount: Math.abs(price) };
}

/** Its own price, in answer to an offer that it `objected` to. */
export function whyCounter(objected: DealRemark, price: number, isAllSpare: boolean): DealRemark {
  if (price > 0) return { code: isAllSpare ? 'payAllSpare' : 'payLess', amount: price };
  const code = ASKING[objected.code];
  return code && price < 0 ? { ...objected, code, amount: -price } : namePrice(price);
}
