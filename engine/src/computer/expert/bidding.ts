import { deedAt } from '../../model/board';
import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { isLastRound } from '../../rules/ending';
import { bidStep } from '../../rules/market';
import { meansOf } from '../../rules/wealth';
import { estateOf } from '../evaluator/estate';
import { cashWith, chancesWith, judgeOf, TRAINED, type Judge } from '../evaluator/judge';
import type { Evaluator } from '../evaluator/network';
import { expectsBargain, purseOf, rivalBidders } from '../hard/bidding';
import { HARD } from '../hard/hard';
import type { Bidder } from '../hard/values';
import { TUNED } from '../hard/weights';
import { countHeld } from '../holdings';
import type { Judgement, Trader } from '../judgement';
import { tableOnceRaised } from '../raise';
import { bestPrice } from '../trading/terms';
import { believedLimit, noteBid } from './limits';

/** To give up a deed that is worth its price, it wants the rival's overpayment to add this much more to its chance. */
const ROOM_FOR_ERROR = 0.01;
/** The most of its chance that it stakes on a guess that a richer rival will not bid. */
const MOST_RISKED = 0.1;
/** What a deed must add to its chance before it will sell a building, or mortgage a group, to pay for it. */
const WORTH_SELLING_UP = 0.01;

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

/** A seat's chance if it breaks into its groups to pay for the deed. What that loses is too much to estimate, so it is rehearsed. */
function ifRaisedFor(from: Table, evaluator: Evaluator, seat: number, square: number, price: number): number {
  const table = tableOnceRaised(from, seat, price);
  return ifSoldTo(judgeOf(table, evaluator), seat, square, seat)(price);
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
  const means = Math.min(most, meansOf(table, seat));
  if (least > means) return 0;
  const judge = judgeOf(table, evaluator);
  const { price } = deedAt(table.board, square);
  const rivals = rivalBidders(table, TUNED, seat).map(({ seat: rival }) => {
    const [chanceAt, theirPurse] = [ifSoldTo(judge, seat, square, rival), purseOf(table, rival)];
    return (bid: number): number => chanceAt(Math.min(bid, theirPurse));
  });
  const otherwise =
    rivals.length > 0
      ? rivals.reduce((one, other) => (one(price) <= other(price) ? one : other))
      : () => chancesWith(judge)[seat];
  const mine = ifSoldTo(judge, seat, square, seat);
  const purse = Math.min(means, purseOf(table, seat));
  const onCredit = bestPrice((bid) => mine(bid) - otherwise(bid), 0, Math.min(least, purse), purse, 1) ?? 0;
  if (onCredit < purse || purse === means) return onCredit < least ? 0 : onCredit;
  const gain = (bid: number): number => ifRaisedFor(table, evaluator, seat, square, bid) - otherwise(bid);
  return (
    bestPrice(gain, WORTH_SELLING_UP, Math.max(least, purse + 1), means, 1) ?? (purse < least ? 0 : purse)
  );
}

/** A bid needs cash in hand, and buildings sold for one that is beaten are lost for nothing. So it sells up only to win. */
function bidLimit(table: Table, evaluator: Evaluator, seat: number, square: number): number {
  const limit = limitByChance(table, evaluator, seat, square, 0, Infinity);
  const purse = purseOf(table, seat);
  const wouldOutlast = (rival: Bidder): boolean =>
    limitByChance(table, evaluator, rival.seat, square, limit, limit) >= limit;
  return limit > purse && rivalBidders(table, TUNED, seat).some(wouldOutlast) ? purse : limit;
}

/** Each rival bidder's limit, where it can tell. */
function rivalLimits({ table, seat, mind }: Trader, square: number): (number | undefined)[] {
  return rivalBidders(table, TUNED, seat).map((rival) => believedLimit(table, mind, rival.seat, square));
}

function safeBid(trader: Trader, square: number): number {
  const highest = Math.max(0, ...rivalLimits(trader, square).map((limit) => limit ?? 0));
  return Math.max(0, Math.floor(highest) - bidStep(trader.table));
}

/** An auction pays if no rival will bid the price, or if one will pay far more than the deed is worth. */
function prefersAuction(trader: Trader, square: number): boolean {
  const { table, seat } = trader;
  const limits = rivalLimits(trader, square);
  if (limits.every((limit) => limit === undefined)) return false;
  const { price } = deedAt(table.board, square);
  const purse = purseOf(table, seat);
  const rivals = rivalBidders(table, TUNED, seat).map((rival) => rival.seat);
  const judge = judgeOf(table, TRAINED);
  const lossIfSoldFor = (paid: number): number =>
    ifSoldTo(judge, seat, square, seat)(price) -
    Math.min(...rivals.map((rival) => ifSoldTo(judge, seat, square, rival)(paid)));
  if (limits.every((limit) => limit !== undefined && limit + bidStep(table) < price)) {
    const mayBeOutbid = rivals.some((rival) => purseOf(table, rival) > purse);
    return table.rules.auctionFloor < 100 && !(mayBeOutbid && lossIfSoldFor(price) > MOST_RISKED);
  }
  const paid = Math.min(safeBid(trader, square), purse) + bidStep(table);
  return !isLastRound(table) && lossIfSoldFor(paid) < -ROOM_FOR_ERROR;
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
      const wouldPay = (buyer: number): boolean =>
        limitByChance(table, evaluator, buyer, square, price, price) >= price;
      // A rival who is short of cash will still raise it for a deed that matters.
      const isBargain =
        expectsBargain(table, TUNED, seat, square) &&
        !rivalBidders(table, TUNED, seat).some((rival) => wouldPay(rival.seat));
      return !isBargain && wouldPay(seat);
    },
    bidLimit: (table, seat, square) =>
      isLastRound(table) ? HARD.bidLimit(table, seat, square) : bidLimit(table, evaluator, seat, square),
  };
}
