import { deedAt } from '../../model/board';
import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { isLastRound } from '../../rules/ending';
import { bidStep } from '../../rules/market';
import { estateOf } from '../evaluator/estate';
import { cashWith, chancesWith, judgeOf, type Judge } from '../evaluator/judge';
import type { Evaluator } from '../evaluator/network';
import { expectsBargain, purseOf, rivalBidders } from '../hard/bidding';
import { HARD } from '../hard/hard';
import { TUNED } from '../hard/weights';
import { countHeld } from '../holdings';
import type { Judgement, Trader } from '../judgement';
import { bestPrice } from '../trading/terms';
import { believedLimit, LEEWAY, noteBid } from './limits';

/** To give a deed up, it wants the rival to overpay by this many times the profit that it forgoes. */
const ROOM_FOR_ERROR = 1.2;

/** A seat's chance if `buyer` gets the deed, by the price. Cash that must be borrowed costs its interest. */
function ifSoldTo(judge: Judge, seat: number, square: number, buyer: number): (price: number) => number {
  const { table, yields, tokens, estates } = judge.survey;
  const owners = table.owners.with(square, buyer);
  const set = layoutOf(table.board).setOf[square];
  const after = tokens.map((token, index) =>
    countHeld(owners, set, token.seat) > 0 ? estateOf(table, yields, owners, token.seat) : estates[index],
  );
  return (price) => {
    const interest = (Math.max(0, price - table.players[buyer].cash) * table.rules.mortgageInterest) / 100;
    return chancesWith(judge, after, cashWith(judge, buyer, BANK, price + interest))[seat];
  };
}

/** The price, from `least` to `most`, at which it would as soon let the deed go: 0 if that is under `least`. */
function limitByChance(
  table: Table,
  evaluator: Evaluator,
  seat: number,
  square: number,
  least: number,
  most: number,
): number {
  const purse = Math.min(most, purseOf(table, seat));
  if (least > purse) return 0;
  const judge = judgeOf(table, evaluator);
  const mine = ifSoldTo(judge, seat, square, seat);
  const { price } = deedAt(table.board, square);
  const rivals = rivalBidders(table, TUNED, seat).map(({ seat: rival }) => {
    const [chanceAt, theirPurse] = [ifSoldTo(judge, seat, square, rival), purseOf(table, rival)];
    return (bid: number): number => chanceAt(Math.min(bid, theirPurse));
  });
  if (rivals.length === 0) return bestPrice(mine, chancesWith(judge)[seat], least, purse, 1) ?? 0;
  const worst = rivals.reduce((one, other) => (one(price) <= other(price) ? one : other));
  return bestPrice((bid) => mine(bid) - worst(bid), 0, least, purse, 1) ?? 0;
}

/** Each rival bidder's limit, where it can tell. */
function rivalLimits({ table, seat, mind }: Trader, square: number): (number | undefined)[] {
  return rivalBidders(table, TUNED, seat).map((rival) => believedLimit(table, mind, rival.seat, square));
}

function safeBid(trader: Trader, square: number): number {
  const highest = Math.max(0, ...rivalLimits(trader, square).map((limit) => limit ?? 0));
  return Math.max(0, Math.floor(highest) - LEEWAY - bidStep(trader.table));
}

/** An auction pays if no rival will bid the price, or if one will pay far more than the deed is worth. */
function prefersAuction(trader: Trader, square: number): boolean {
  const { table, seat, judgement } = trader;
  const limits = rivalLimits(trader, square);
  if (limits.every((limit) => limit === undefined)) return false;
  const { price } = deedAt(table.board, square);
  const isBargain = limits.every((limit) => limit !== undefined && limit + bidStep(table) < price);
  if (isBargain) return table.rules.auctionFloor < 100;
  const worth = judgement.bidLimit(table, seat, square);
  return Math.min(safeBid(trader, square), purseOf(table, seat)) - worth > (worth - price) * ROOM_FOR_ERROR;
}

function onBid({ table, mind }: Trader, square: number, amount: number): void {
  if (table.decision.kind === 'bid' && table.decision.auction.bidders.length > 1)
    noteBid(table, mind, table.decision.auction.bidders[1], square, amount);
}

export const READING: Judgement['reading'] = { prefersAuction, safeBid, onBid };

/** Buys and bids by the chance of winning, except in the last round, when only worth counts. */
export function bidderWith(evaluator: Evaluator): Pick<Judgement, 'buys' | 'bidLimit'> {
  return {
    buys: (table, seat, square, random) => {
      if (isLastRound(table)) return HARD.buys(table, seat, square, random);
      const { price } = deedAt(table.board, square);
      return (
        !expectsBargain(table, TUNED, seat, square) &&
        limitByChance(table, evaluator, seat, square, price, price) >= price
      );
    },
    bidLimit: (table, seat, square) =>
      isLastRound(table)
        ? HARD.bidLimit(table, seat, square)
        : limitByChance(table, evaluator, seat, square, 0, Infinity),
  };
}
