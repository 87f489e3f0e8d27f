import type { Table } from '../../model/game';
import type { Gain, Judgement } from '../judgement';
import type { Company, Mind } from '../mind';
import { stubbornness } from '../mood';
import { isOneSided, listValue, reversed, stakes, type Deal } from './deal';

export interface Trader {
  table: Table;
  seat: number;
  mind: Mind;
  company: Company;
  judgement: Judgement;
}

/** Prices are whole multiples of this. */
export const COIN = 10;
/** The going rate for the last street of a group, in list prices. */
const PREMIUM = 3;
/** No level lets the last street of a group go for less, in list prices. */
const LEAST_PREMIUM = 2;

export function wantedProfit({ table, mind, company, judgement }: Trader, deal: Deal): number {
  return Math.max(1, stakes(table, deal) * judgement.margin * stubbornness(mind, company));
}

export function spendable({ table, seat, judgement }: Trader): number {
  return Math.max(0, table.players[seat].cash - judgement.reserve(table, seat));
}

/** The most that it may pay in a deal, however well it thinks of it: negative if it must be paid. */
export function hardLimit(table: Table, deal: Deal): number {
  const given = listValue(table, deal.give);
  if (isOneSided(table, reversed(deal))) return listValue(table, deal.get) - given * LEAST_PREMIUM;
  return deal.get.length === 0 ? -given : Infinity;
}

/** The cash that squares a deal at list prices, with a premium if it completes a group for one side only. */
export function goingRate(table: Table, deal: Deal): number {
  const given = listValue(table, deal.give) * (isOneSided(table, reversed(deal)) ? PREMIUM : 1);
  const times = isOneSided(table, deal) ? PREMIUM : 1;
  const balance = listValue(table, deal.get) * times - given;
  return COIN * Math.ceil(balance / (balance < 0 ? times : 1) / COIN) + 0;
}

/** The most cash from `least` to `most` that leaves a gain of `wanted`, if any does. */
export function bestPrice(gain: Gain, wanted: number, least: number, most: number): number | undefined {
  let low = Math.ceil(least / COIN);
  let high = Math.floor(most / COIN);
  if (low > high || gain(low * COIN) < wanted) return undefined;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (gain(middle * COIN) >= wanted) low = middle;
    else high = middle - 1;
  }
  // Adding nought turns a negative zero, which JSON would not keep, into a plain one.
  return low * COIN + 0;
}
