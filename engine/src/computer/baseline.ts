import type { Action, EstateAction, OfferAction } from '../model/action';
import { bailOf, deedAt, streetAt } from '../model/board';
import type { Auction, Offer, Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { estateRefusal } from '../rules/estate';
import { refusalOf } from '../rules/legality';
import { leastBid } from '../rules/market';
import { hotelStep, unmortgageCost } from '../rules/property';
import { hasMeans, isLastRound } from '../rules/wealth';
import { completesGroup, holdsAll, inWholeGroup, leastBuilt } from './holdings';
import { briskBid } from './rules-of-thumb';
import { isOneSided, listValue, offerOf, received, reversed } from './trading/deal';
import { countOffers, offersThisTurn, type OfferCount } from './trading/memory';
import { extrasOf } from './trading/terms';

// The simulator's fixed yardstick, described in docs/opponents.md. Every figure is measured against it, so
// its play must never change.

const IN_HAND = 200;
const TO_COMPLETE = 1.5;
const ONE_SIDED = 3;
const ROLL: Action = { type: 'roll' };
const END: Action = { type: 'end' };

function spare(table: Table, seat: number): number {
  return table.players[seat].cash - IN_HAND;
}

function bid(table: Table, seat: number, auction: Auction): Action {
  const least = leastBid(table, auction);
  const { price } = deedAt(table.board, auction.square);
  const limit = completesGroup(table, seat, auction.square) ? price * TO_COMPLETE : price;
  const most = Math.floor(Math.min(limit, spare(table, seat)));
  return least <= most ? { type: 'bid', amount: briskBid(table, least, most) } : { type: 'pass' };
}

/** The furthest round the board of the mortgages that it can pay off, in a whole group if there is one. */
function loanToRepay(table: Table, seat: number, budget: number): number | undefined {
  let loan: number | undefined;
  for (let square = 0; square < table.owners.length; square++) {
    if (table.owners[square] !== seat || !table.mortgaged[square] || unmortgageCost(table, square) > budget)
      continue;
    if (loan === undefined || !inWholeGroup(table, seat, loan) || inWholeGroup(table, seat, square))
      loan = square;
  }
  return loan;
}

function improve(table: Table, seat: number): EstateAction | undefined {
  const budget = spare(table, seat);
  if (budget <= 0) return undefined;
  // Interest is lost worth. It takes no notice of time being called, since its play there is fixed.
  const repays = table.mortgaged.includes(true) && (table.timeUp || !isLastRound(table));
  const loan = repays ? loanToRepay(table, seat, budget) : undefined;
  if (loan !== undefined) return { type: 'unmortgage', square: loan };
  const { dearestGroups } = layoutOf(table.board);
  for (let index = 0; index < dearestGroups.length; index++) {
    const group = dearestGroups[index];
    if (!holdsAll(table.owners, group, seat)) continue;
    const square = leastBuilt(table, group);
    if (table.buildings[square] === hotelStep(table) || streetAt(table.board, square).houseCost > budget)
      continue;
    if (!estateRefusal(table, seat, { type: 'build', square })) return { type: 'build', square };
  }
  return undefined;
}

/** The one rival who holds all that `seat` lacks of a group that it has a share in, or -1. */
function soleSharer(owners: number[], group: number[], seat: number): number {
  let sharer = -1;
  let shares = false;
  for (let index = 0; index < group.length; index++) {
    const owner = owners[group[index]];
    if (owner === seat) shares = true;
    else if (owner < 0 || (sharer >= 0 && sharer !== owner)) return -1;
    else sharer = owner;
  }
  return shares ? sharer : -1;
}

function swapOf(
  table: Table,
  seat: number,
  partner: number,
  wanted: number[],
  ceded: number[],
): OfferAction | undefined {
  const give = ceded.filter((square) => table.owners[square] === seat);
  const get = wanted.filter((square) => table.owners[square] === partner);
  const cash = listValue(table, get) - listValue(table, give);
  if (cash > Math.max(0, spare(table, seat))) return undefined;
  const offer = offerOf({ seat, partner, give, get }, cash);
  return refusalOf(table, offer) ? undefined : offer;
}

/** Whether it shares two groups with one rival. It seldom does, and one pass can tell. */
function sharesTwo(owners: number[], groups: number[][], seat: number): boolean {
  let sharers = 0;
  for (let index = 0; index < groups.length; index++) {
    const sharer = soleSharer(owners, groups[index], seat);
    if (sharer < 0) continue;
    if (sharers & (1 << sharer)) return true;
    sharers |= 1 << sharer;
  }
  return false;
}

/** Of two groups that it shares with one rival, it asks for the dearer if it can pay the difference. */
function swap(table: Table, seat: number): OfferAction | undefined {
  const { owners } = table;
  const { dearestGroups } = layoutOf(table.board);
  if (!sharesTwo(owners, dearestGroups, seat)) return undefined;
  for (let index = 0; index < dearestGroups.length - 1; index++) {
    const dearer = dearestGroups[index];
    const partner = soleSharer(owners, dearer, seat);
    if (partner < 0) continue;
    for (let later = index + 1; later < dearestGroups.length; later++) {
      const cheaper = dearestGroups[later];
      if (soleSharer(owners, cheaper, seat) !== partner) continue;
      const offer =
        swapOf(table, seat, partner, dearer, cheaper) ?? swapOf(table, seat, partner, cheaper, dearer);
      if (offer) return offer;
    }
  }
  return undefined;
}

function accepts(table: Table, offer: Offer): boolean {
  const { deal, cash } = received(offer);
  if (cash > Math.max(0, spare(table, deal.seat))) return false;
  const given = listValue(table, deal.give) + offer.get.cash;
  const got = listValue(table, deal.get) + offer.give.cash + extrasOf(table, deal);
  return got >= given * (isOneSided(table, reversed(deal)) ? ONE_SIDED : 1);
}

/** The action on the cheapest deed that allows it, leaving out whole groups if `oddOnly`. */
function onCheapest(
  table: Table,
  seat: number,
  type: EstateAction['type'],
  oddOnly: boolean,
): EstateAction | undefined {
  const { cheapestDeeds } = layoutOf(table.board);
  for (let index = 0; index < cheapestDeeds.length; index++) {
    const square = cheapestDeeds[index];
    if (table.owners[square] !== seat || (oddOnly && inWholeGroup(table, seat, square))) continue;
    if (!estateRefusal(table, seat, { type, square })) return { type, square };
  }
  return undefined;
}

function raise(table: Table, seat: number): EstateAction {
  return (onCheapest(table, seat, 'mortgage', true) ??
    onCheapest(table, seat, 'mortgage', false) ??
    onCheapest(table, seat, 'sell', true) ??
    onCheapest(table, seat, 'unbuild', false) ??
    onCheapest(table, seat, 'sell', false))!;
}

function endOfTurn(table: Table, seat: number, mind: OfferCount): Action {
  const offer = table.rules.trading && offersThisTurn(mind, table) === 0 ? swap(table, seat) : undefined;
  if (offer) countOffers(mind, table, 1);
  return offer ?? improve(table, seat) ?? END;
}

export function baselineAction(table: Table, mind: OfferCount): Action {
  const { decision } = table;
  if (decision.kind === 'over') throw new Error('The game is over, so there is nothing to decide.');
  const { seat } = decision;
  const { cash, jailCards } = table.players[seat];
  switch (decision.kind) {
    case 'end':
      return endOfTurn(table, seat, mind);
    case 'buy':
      return { type: deedAt(table.board, decision.square).price <= spare(table, seat) ? 'buy' : 'pass' };
    case 'bid':
      return bid(table, seat, decision.auction);
    case 'trade':
      return { type: accepts(table, decision.offer) ? 'accept' : 'reject' };
    case 'choice':
      return { type: 'pay' };
    case 'jail':
      if (jailCards.length > 0) return { type: 'card' };
      if (cash >= bailOf(table.board)) return { type: 'pay' };
      return { type: table.rules.jail === 'wait' ? 'stay' : 'roll' };
    case 'debt':
      if (cash >= decision.charge.amount) return { type: 'pay' };
      return hasMeans(table, seat, decision.charge.amount) ? raise(table, seat) : { type: 'bankrupt' };
    case 'roll':
      return ROLL;
  }
}
