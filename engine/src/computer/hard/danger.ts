import type { Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/traffic';
import { usualRent } from '../holdings';
import type { Weights } from './weights';

/** A charge that the next turn may bring. */
export interface Bill {
  amount: number;
  chance: number;
}

/** A player's landings on a square in their next turn, blended with the long run for the turns after it. */
export function landings(table: Table, weights: Weights, seat: number, square: number): number {
  const { visits, ahead } = trafficOf(table.board);
  const { at, status, turnsToMiss } = table.players[seat];
  const next = turnsToMiss || (status === 'jailed' && table.rules.jail === 'wait') ? 0 : ahead[at][square];
  return weights.nearSight * next + (1 - weights.nearSight) * visits[square];
}

export function billsAhead(table: Table, weights: Weights, seat: number): Bill[] {
  const bills: Bill[] = [];
  const { owners, mortgaged } = table;
  const { deeds, taxes } = layoutOf(table.board);
  for (const square of deeds) {
    if (owners[square] < 0 || owners[square] === seat || mortgaged[square]) continue;
    bills.push({ amount: usualRent(table, square), chance: landings(table, weights, seat, square) });
  }
  for (const { square, amount } of taxes)
    bills.push({ amount, chance: landings(table, weights, seat, square) });
  return bills;
}

/** The chance of a bill that `funds` do not cover. */
export function chanceOfShortfall(bills: Bill[], funds: number): number {
  let total = 0;
  for (const { amount, chance } of bills) if (amount > funds) total += chance;
  return total;
}

/** Whatever lies ahead, it keeps this share of the average deed's price. */
const POCKET_MONEY = 0.25;

export function reserveFor(table: Table, weights: Weights, seat: number): number {
  let expected = 0;
  for (const { amount, chance } of billsAhead(table, weights, seat)) expected += amount * chance;
  return Math.ceil(Math.max(expected * weights.reserve, layoutOf(table.board).averagePrice * POCKET_MONEY));
}
