import type { OfferAction } from '../../model/action';
import { priceOf } from '../../model/board';
import type { Offer, Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { deedValue } from '../../rules/property';
import { isStreet } from '../holdings';

/** An exchange of deeds as `seat` sees it, before any cash. Cash is one signed sum, paid by `seat`. */
export interface Deal {
  seat: number;
  partner: number;
  give: number[];
  get: number[];
  /** How many jail cards go each way, if any do. */
  cards?: { give: number; get: number };
  /** The partner is putting to `seat` terms that `seat` has named. */
  isOwnTerms?: boolean;
}

export function reversed({ seat, partner, give, get, cards }: Deal): Deal {
  const deal: Deal = { seat: partner, partner: seat, give: get, get: give };
  return cards ? { ...deal, cards: { give: cards.get, get: cards.give } } : deal;
}

/** An offer as the player who must answer it sees it. */
export function received({ from, to, give, get }: Offer): { deal: Deal; cash: number } {
  const deal: Deal = { seat: to, partner: from, give: get.deeds, get: give.deeds };
  if (give.jailCards || get.jailCards) deal.cards = { give: get.jailCards ?? 0, get: give.jailCards ?? 0 };
  return { deal, cash: get.cash - give.cash };
}

export function offerOf({ partner, give, get, cards }: Deal, cash: number): OfferAction {
  const offer: OfferAction = {
    type: 'offer',
    to: partner,
    give: { deeds: give, cash: Math.max(0, cash) },
    get: { deeds: get, cash: Math.max(0, -cash) },
  };
  if (cards?.give) offer.give.jailCards = cards.give;
  if (cards?.get) offer.get.jailCards = cards.get;
  return offer;
}

export function ownersAfter(table: Table, { seat, partner, give, get }: Deal): number[] {
  const owners = table.owners.slice();
  for (const square of give) owners[square] = partner;
  for (const square of get) owners[square] = seat;
  return owners;
}

/** A street of the first group that the deal completes for its owner, if any. */
export function groupGained(table: Table, deal: Deal): number | undefined {
  const { setOf } = layoutOf(table.board);
  for (const square of deal.get) {
    const set = setOf[square];
    let held = 0;
    for (const other of set) {
      if (table.owners[other] === deal.seat ? !deal.give.includes(other) : deal.get.includes(other)) held++;
    }
    if (held === set.length && isStreet(table, square)) return square;
  }
  return undefined;
}

export const gainsGroup = (table: Table, deal: Deal): boolean => groupGained(table, deal) !== undefined;
export const cedesGroup = (table: Table, deal: Deal): boolean => gainsGroup(table, reversed(deal));

/** Whether the deal completes a group for its owner, and none for the partner. */
export function isOneSided(table: Table, deal: Deal): boolean {
  return gainsGroup(table, deal) && !cedesGroup(table, deal);
}

/** A mortgaged deed counts half. */
export function listValue(table: Table, deeds: number[]): number {
  return deeds.reduce((sum, square) => sum + deedValue(table, square), 0);
}

export function listBalance(table: Table, { give, get }: Deal): number {
  return listValue(table, get) - listValue(table, give);
}

/** The full price of every deed that changes hands. */
export function stakes(table: Table, { give, get }: Deal): number {
  return priceOf(table.board, give) + priceOf(table.board, get);
}
