import type { GameEvent } from '../../model/event';
import { BANK, MAX_PLAYERS, type Bundle, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { countHeld } from '../holdings';
import type { Trader } from '../judgement';
import { DEALS_REMEMBERED, SALES_REMEMBERED, type Haggle, type Mind } from '../mind';
import { cedesGroup, listBalance, listValue, reversed, type Deal } from './deal';

const ROUNDS_BETWEEN_LOOKS = { least: 5, most: 15 };
const MAX_WAIT = 14;
const GRUDGE_KEPT = 0.85;

function inOrder(deeds: number[]): string {
  let words = '';
  for (let index = 0; index < deeds.length; index++) {
    if (index > 0 && deeds[index] < deeds[index - 1])
      return deeds.toSorted((one, other) => one - other).join();
    words += index > 0 ? `,${deeds[index]}` : deeds[index];
  }
  return words;
}

function nameOf({ partner, give, get, cards }: Deal): string {
  return `${partner}:${inOrder(give)}:${inOrder(get)}${cards ? `:${cards.give}:${cards.get}` : ''}`;
}

export function recall(mind: Mind, deal: Deal): Haggle | undefined {
  const name = nameOf(deal);
  return mind.haggles.find((haggle) => haggle.deal === name);
}

/** The wait before a refused deal may be tried again doubles with each refusal, up to a limit. */
export function isTooSoon({ tries, round }: Haggle, table: Table): boolean {
  return tries > 0 && table.round < round + Math.min(MAX_WAIT, 2 ** tries - 2);
}

export function turnName(table: Table): number {
  return table.round * MAX_PLAYERS + table.turn;
}

export type OfferCount = Pick<Mind, 'turn' | 'offersMade'>;

/** Offers and counter-offers made in the turn now being played, whoever's it is. */
export function offersThisTurn(mind: OfferCount, table: Table): number {
  return mind.turn === turnName(table) ? mind.offersMade : 0;
}

export function countOffers(mind: OfferCount, table: Table, count: number): void {
  mind.offersMade = offersThisTurn(mind, table) + count;
  mind.turn = turnName(table);
}

function keep(mind: Mind, haggle: Haggle): void {
  mind.haggles = mind.haggles.filter(({ deal }) => deal !== haggle.deal).slice(1 - DEALS_REMEMBERED);
  mind.haggles.push(haggle);
}

export function remember(mind: Mind, table: Table, deal: Deal, cash: number): void {
  keep(mind, { deal: nameOf(deal), cash, tries: (recall(mind, deal)?.tries ?? 0) + 1, round: table.round });
  countOffers(mind, table, 1);
}

/** Notes the price that the partner has named for a deal: there is no use in offering less. */
export function noteAsking(mind: Mind, table: Table, deal: Deal, cash: number): void {
  if (cash > (recall(mind, deal)?.cash ?? -Infinity))
    keep(mind, { deal: nameOf(deal), cash: cash - 1, tries: 0, round: table.round });
}

/** A number that changes whenever a deed changes hands. */
function marketOf({ owners }: Table): number {
  let print = 0;
  for (let square = 0; square < owners.length; square++) print = (print * 31 + owners[square]) | 0;
  return print;
}

/** The same for the street groups that are sold out, since a trade can complete no other. */
function soldOutMarketOf({ board, owners }: Table): number {
  let print = 0;
  for (const group of layoutOf(board).streetGroups) {
    if (countHeld(owners, group, BANK) > 0) continue;
    for (const square of group) print = (print * 31 + owners[square] + 1) | 0;
  }
  return print;
}

export function noteProposal(mind: Mind, table: Table, deal: Deal, cash: number): void {
  remember(mind, table, deal, cash);
  mind.asked = deal.partner;
  mind.market = marketOf(table);
}

/** Learns from the deeds on the table whether its last proposal came to anything. */
export function noteOutcome(mind: Mind, table: Table): void {
  if (mind.asked === null) return;
  mind.refusals[mind.asked] = mind.market === marketOf(table) ? mind.refusals[mind.asked] + 1 : 0;
  mind.asked = null;
}

export function isWorthALook(mind: Mind, table: Table): boolean {
  return table.round >= mind.nextLook || mind.market !== soldOutMarketOf(table);
}

/** Nothing more will turn up in this turn, nor, after a `thorough` look, until deeds or time have moved on. */
export function noteFruitlessLook(mind: Mind, table: Table, offersPerTurn: number, thorough: boolean): void {
  countOffers(mind, table, offersPerTurn);
  if (!thorough) return;
  mind.market = soldOutMarketOf(table);
  if (table.round < mind.nextLook) return;
  // The longer a game has gone on, the less a round changes.
  const { least, most } = ROUNDS_BETWEEN_LOOKS;
  mind.nextLook = table.round + Math.max(least, Math.min(most, Math.floor(table.round / 4)));
  mind.refusals = mind.refusals.map((refusals) => Math.floor(refusals * GRUDGE_KEPT * 100) / 100);
}

// What deeds have lately gone for. Their new owners have shown what they think of them.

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
  if (premium === 0 || cedesGroup(table, deal)) return -Infinity;
  return premium + listBalance(table, deal);
}

/** Nor does it offer its own deeds for less than it lately paid, unless for a group or in debt. */
export function mostDecent(trader: Trader, deal: Deal): number {
  return trader.table.decision.kind === 'debt' ? Infinity : -leastDecent(trader, reversed(deal));
}
