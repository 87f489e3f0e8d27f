import { deedAt } from '../../model/board';
import type { Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { bidStep, mayBid } from '../../rules/market';
import { mortgageValue } from '../../rules/property';
import { rivalsOf } from '../../rules/seats';
import { meansOf } from '../../rules/wealth';
import { JUMP } from '../brisk-bid';
import { inWholeGroup } from '../holdings';
import { breakEven, type Bidder } from './values';
import type { Weights } from './weights';

function creditOf(table: Table, seat: number): number {
  const { owners, mortgaged } = table;
  let credit = 0;
  for (const square of layoutOf(table.board).deeds) {
    if (owners[square] === seat && !mortgaged[square] && !inWholeGroup(table, seat, square))
      credit += mortgageValue(table, square);
  }
  return credit;
}

/** The rivals still in this auction, or who would be in it if the deed were declined. */
export function rivalBidders(table: Table, weights: Weights, seat: number): Bidder[] {
  const { decision, rules } = table;
  const isIn = (rival: number): boolean =>
    decision.kind === 'bid'
      ? decision.auction.bidders.includes(rival)
      : rules.auctions && mayBid(table, rival);
  return rivalsOf(table, seat)
    .filter(isIn)
    .map((rival) => ({
      seat: rival,
      purse: table.players[rival].cash + weights.rivalCredit * creditOf(table, rival),
    }));
}

/** It borrows on its odd deeds to bid, but sells no building. */
export function purseOf(table: Table, seat: number): number {
  return table.players[seat].cash + creditOf(table, seat);
}

function limitWithin(
  table: Table,
  weights: Weights,
  seat: number,
  square: number,
  least: number,
  most: number,
): number {
  const rivals = rivalBidders(table, weights, seat);
  return breakEven(table, weights, seat, square, rivals, [least, Math.min(most, purseOf(table, seat))]);
}

export function bidLimit(table: Table, weights: Weights, seat: number, square: number): number {
  return limitWithin(table, weights, seat, square, 0, Infinity);
}

export function isWorthItsPrice(table: Table, weights: Weights, seat: number, square: number): boolean {
  const { price } = deedAt(table.board, square);
  return limitWithin(table, weights, seat, square, price, price) >= price;
}

/** Whether no rival is likely to find the list price, so that an auction should get it the deed for less. */
export function expectsBargain(table: Table, weights: Weights, seat: number, square: number): boolean {
  const { price } = deedAt(table.board, square);
  const rivals = rivalBidders(table, weights, seat);
  return (
    rivals.length > 0 &&
    table.rules.auctionFloor < 100 &&
    rivals.every(({ purse }) => purse + bidStep(table) < price)
  );
}

/** Moves briskly while rivals can follow, and shuts them out as soon as that costs under a step more. */
export function nextBid(table: Table, weights: Weights, seat: number, least: number, limit: number): number {
  const rivals = rivalBidders(table, weights, seat);
  const unbeatable = Math.max(...rivals.map((rival) => meansOf(table, rival.seat))) - bidStep(table) + 1;
  if (unbeatable > least && unbeatable <= Math.min(limit, least + 2 * JUMP)) return unbeatable;
  const contested = Math.min(limit, Math.max(...rivals.map(({ purse }) => purse)));
  return least + JUMP * Math.max(0, Math.floor((contested - least) / (JUMP * 8)));
}
