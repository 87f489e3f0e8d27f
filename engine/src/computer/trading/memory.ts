import { MAX_PLAYERS, type Table } from '../../model/game';
import { DEALS_REMEMBERED, type Haggle, type Mind } from '../mind';
import type { Deal } from './deal';

function nameOf({ partner, give, get }: Deal): string {
  const inOrder = (deeds: number[]): string =>
    deeds.length === 1 ? `${deeds[0]}` : deeds.toSorted((one, other) => one - other).join();
  return `${partner}:${inOrder(give)}:${inOrder(get)}`;
}

export function recall(mind: Mind, deal: Deal): Haggle | undefined {
  const name = nameOf(deal);
  return mind.haggles.findLast((haggle) => haggle.deal === name);
}

/** Offers and counter-offers made in the turn now being played, whoever's it is. */
export function offersThisTurn(mind: Mind, table: Table): number {
  return mind.turn === table.round * MAX_PLAYERS + table.turn ? mind.offersMade : 0;
}

export function countOffers(mind: Mind, table: Table, count: number): void {
  mind.offersMade = offersThisTurn(mind, table) + count;
  mind.turn = table.round * MAX_PLAYERS + table.turn;
}

export function remember(mind: Mind, table: Table, deal: Deal, cash: number): void {
  const last = recall(mind, deal);
  mind.haggles = mind.haggles.filter((haggle) => haggle !== last).slice(1 - DEALS_REMEMBERED);
  mind.haggles.push({ deal: nameOf(deal), cash, tries: (last?.tries ?? 0) + 1, round: table.round });
  countOffers(mind, table, 1);
}

/** Notes the price that the partner has named for a deal: there is no use in offering less. */
export function noteAsking(mind: Mind, table: Table, deal: Deal, cash: number): void {
  const last = recall(mind, deal);
  if (last && cash > last.cash) Object.assign(last, { cash: cash - 1, tries: 0, round: table.round });
}
