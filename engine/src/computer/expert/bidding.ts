import { deedAt } from '../../model/board';
import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { isLastRound, meansOf } from '../../rules/wealth';
import { cashWith, chancesWith, estatesWith, judgeOf, type Judge } from '../evaluator/judge';
import type { Evaluator } from '../evaluator/network';
import { expectsBargain, purseOf, rivalBidders } from '../hard/bidding';
import { HARD } from '../hard/hard';
import { TUNED } from '../hard/weights';
import { countHeld } from '../holdings';
import type { Gain, Judgement } from '../judgement';
import { tableOnceRaised } from '../raise';
import { bestPrice } from '../trading/terms';

/** What a deed must add to its chance before it will sell a building, or mortgage a group, to pay for it. */
const WORTH_SELLING_UP = 0.01;

/** A seat's chance if `buyer` gets the deed, by the price. Cash that must be borrowed costs its interest. */
export function ifSoldTo(judge: Judge, seat: number, square: number, buyer: number): Gain {
  const { table } = judge.survey;
  const owners = table.owners.with(square, buyer);
  const set = layoutOf(table.board).setOf[square];
  const after = estatesWith(judge, owners, (holder) => countHeld(owners, set, holder) > 0);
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
  const rivals = rivalBidders(table, seat).map((rival) => {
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
  const wouldOutlast = (rival: number): boolean =>
    limitByChance(table, evaluator, rival, square, limit, limit) >= limit;
  return limit > purse && rivalBidders(table, seat).some(wouldOutlast) ? purse : limit;
}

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
        expectsBargain(table, TUNED, seat, square) && !rivalBidders(table, seat).some(wouldPay);
      return !isBargain && wouldPay(seat);
    },
    bidLimit: (table, seat, square) =>
      isLastRound(table) ? HARD.bidLimit(table, seat, square) : bidLimit(table, evaluator, seat, square),
  };
}
