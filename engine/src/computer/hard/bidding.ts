import { deedAt } from '../../model/board';
import { BANK, rivalsOf, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { bidStep, mayBid } from '../../rules/market';
import { meansOf } from '../../rules/wealth';
import { countHeld, creditOf } from '../holdings';
import { futureShare } from '../horizon';
import type { Gain } from '../judgement';
import { JUMP } from '../rules-of-thumb';
import { bestPrice } from '../trading/terms';
import { outlookOf, portfolioOf, standing } from './forecast';
import type { Weights } from './weights';

/** The rivals still in this auction, or who would be in it if the deed were declined. */
export function rivalBidders(table: Table, seat: number): number[] {
  const { decision, rules } = table;
  return rivalsOf(table, seat).filter((rival) =>
    decision.kind === 'bid'
      ? decision.auction.bidders.includes(rival)
      : rules.auctions && mayBid(table, rival),
  );
}

/** It borrows on its odd deeds to bid, but sells no building. A rival is expected to borrow only a `share` of that. */
export function purseOf(table: Table, seat: number, share = 1): number {
  return table.players[seat].cash + share * creditOf(table, seat);
}

/** How much better it stands with the deed at a price than if the worst rival who could pay as much had it. */
function gainByBid(table: Table, weights: Weights, seat: number, square: number): Gain {
  const outlook = outlookOf(table, weights);
  const set = layoutOf(table.board).setOf[square];
  const ifSoldTo = (buyer: number, purse: number): Gain => {
    const owners = table.owners.with(square, buyer);
    const after = outlook.portfolios.map((portfolio, holder) =>
      countHeld(owners, set, holder) > 0 ? portfolioOf(table, weights, owners, holder) : portfolio,
    );
    return (bid) => standing(outlook, seat, after, buyer, BANK, Math.min(bid, purse));
  };
  const mine = ifSoldTo(seat, Infinity);
  const theirs = rivalBidders(table, seat).map((rival) =>
    ifSoldTo(rival, purseOf(table, rival, weights.rivalCredit)),
  );
  const unsold = theirs.length > 0 ? Infinity : standing(outlook, seat, outlook.portfolios, seat, BANK, 0);
  return (bid) => mine(bid) - theirs.reduce((worst, at) => Math.min(worst, at(bid)), unsold);
}

/** The price at which it would as soon let the deed go. Asked `only` about one price, it gives less if that is too much. */
export function bidLimit(
  table: Table,
  weights: Weights,
  seat: number,
  square: number,
  only?: number,
): number {
  const [least, most] = [only ?? 0, Math.min(only ?? Infinity, purseOf(table, seat))];
  const share = futureShare(table);
  const atTheEnd = Math.min(deedAt(table.board, square).price, most);
  if (share === 0) return atTheEnd;
  if (least > most) return 0;
  const bid = bestPrice(gainByBid(table, weights, seat, square), 0, share < 1 ? 0 : least, most, 1) ?? 0;
  return Math.floor(atTheEnd + share * (bid - atTheEnd));
}

/** Whether no rival is likely to find the list price, so that an auction should get it the deed for less. */
export function expectsBargain(table: Table, weights: Weights, seat: number, square: number): boolean {
  const { price } = deedAt(table.board, square);
  const rivals = rivalBidders(table, seat);
  const isShort = (rival: number): boolean =>
    purseOf(table, rival, weights.rivalCredit) + bidStep(table) < price;
  return rivals.length > 0 && table.rules.auctionFloor < 100 && rivals.every(isShort);
}

export function buys(table: Table, weights: Weights, seat: number, square: number): boolean {
  const { price } = deedAt(table.board, square);
  return (
    !expectsBargain(table, weights, seat, square) && bidLimit(table, weights, seat, square, price) >= price
  );
}

/** Moves briskly while rivals can follow, and shuts them out as soon as that costs under a step more. */
export function nextBid(table: Table, weights: Weights, seat: number, least: number, limit: number): number {
  const rivals = rivalBidders(table, seat);
  const unbeatable = Math.max(...rivals.map((rival) => meansOf(table, rival))) - bidStep(table) + 1;
  if (unbeatable > least && unbeatable <= Math.min(limit, least + 2 * JUMP)) return unbeatable;
  const contested = Math.min(
    limit,
    Math.max(...rivals.map((rival) => purseOf(table, rival, weights.rivalCredit))),
  );
  return least + JUMP * Math.max(0, Math.floor((contested - least) / (JUMP * 8)));
}
