import { deedAt } from '../../model/board';
import { BANK, type Auction, type Table } from '../../model/game';
import { bidStep, leastBid } from '../../rules/market';
import { meansOf } from '../../rules/wealth';
import { answersAt, isChancy, tableAfter } from '../rehearsal';
import { cashWith, chancesWith, judgeOf, TRAINED } from './judge';
import type { Evaluator } from './network';

/**
 * How far a chance typically is from the truth: the root-mean-square error against playouts by Experts, rounded up.
 * `npm run bench:opponents -- error` measures it, and fails if it is more than this.
 */
export const EVALUATOR_ERROR = 0.06;

/** The prices at which each sale is judged, in list prices above the least bid. Others are read off between them. */
const MARKS = [0, 1, 3];
const HALVINGS = 10;

interface Bidder {
  seat: number;
  means: number;
  /** Everyone's chances if this bidder gets the deed, at each of the marks. */
  outcomes: number[][];
}

/** An auction, with the table that each way of ending it would leave. */
interface Sale {
  least: number;
  price: number;
  bidders: Bidder[];
}

function saleOf(table: Table, evaluator: Evaluator, auction: Auction): Sale {
  const { square, highBidder, highBid } = auction;
  const { price } = deedAt(table.board, square);
  const least = highBidder === null ? leastBid(table, auction) : highBid;
  const bidders = auction.bidders
    .map((seat) => ({ seat, means: meansOf(table, seat) }))
    .filter(({ means }) => means >= least)
    .map(({ seat, means }) => {
      const players = table.players.with(seat, {
        ...table.players[seat],
        cash: table.players[seat].cash - price,
      });
      const judge = judgeOf({ ...table, players, owners: table.owners.with(square, seat) }, evaluator);
      const paying = (mark: number): number[] =>
        chancesWith(judge, judge.survey.estates, cashWith(judge, seat, BANK, least + (mark - 1) * price));
      return { seat, means, outcomes: MARKS.map(paying) };
    });
  return { least, price, bidders };
}

/** A seat's chance if `bidder` gets the deed for `amount`. */
function chanceAt({ least, price }: Sale, { outcomes }: Bidder, amount: number, seat: number): number {
  const mark = (amount - least) / price;
  const low = mark < MARKS[1] ? 0 : 1;
  const share = (mark - MARKS[low]) / (MARKS[low + 1] - MARKS[low]);
  const from = outcomes[low][seat];
  return Math.max(0, from + share * (outcomes[low + 1][seat] - from));
}

/** The price at which a bidder would as soon see the deed go to the rival who would do them most harm with it. */
function limitOf(sale: Sale, bidder: Bidder): number {
  const rivals = sale.bidders.filter((rival) => rival !== bidder);
  const isWorth = (amount: number): boolean =>
    rivals.some(
      (rival) =>
        chanceAt(sale, bidder, amount, bidder.seat) >
        chanceAt(sale, rival, Math.min(amount, rival.means), bidder.seat),
    );
  let [low, high] = [sale.least, Math.min(bidder.means, sale.least + 2 * MARKS[2] * sale.price)];
  if (!isWorth(low)) return 0;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (isWorth(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Everyone's chances if the keenest bidder gets the deed for what the next keenest would pay. */
function chancesAtAuction(table: Table, evaluator: Evaluator, auction: Auction): number[] {
  const sale = saleOf(table, evaluator, auction);
  const { highBidder } = auction;
  const [first, second] = sale.bidders
    .map((bidder) => {
      const limit = limitOf(sale, bidder);
      // A bid cannot be taken back, and it takes a whole step to beat it.
      if (bidder.seat === highBidder) return { bidder, limit: Math.max(limit, sale.least) };
      return { bidder, limit: highBidder !== null && limit < sale.least + bidStep(table) ? 0 : limit };
    })
    .sort((one, other) => other.limit - one.limit);
  if (!first) return chancesWith(judgeOf(table, evaluator));
  const amount = Math.max(sale.least, second?.limit ?? 0);
  const chances = table.players.map((_, seat) => chanceAt(sale, first.bidder, amount, seat));
  if (first.limit === 0) {
    const unsold = chancesWith(judgeOf(table, evaluator));
    if (unsold[first.bidder.seat] >= chances[first.bidder.seat]) return unsold;
  }
  const total = chances.reduce((sum, chance) => sum + chance);
  return chances.map((chance) => chance / total);
}

/**
 * By seat, the chance of winning among good players. It is exact once the game is over, and 0 for those who are out.
 * An open question is taken as answered in the way that suits the awaited player best.
 * `table` must be at rest on a decision, not one of the tables between a step's events.
 */
export function evaluate(table: Table, evaluator: Evaluator = TRAINED): number[] {
  const { decision } = table;
  if (decision.kind === 'over')
    return table.players.map((_, seat) =>
      decision.winners.includes(seat) ? 1 / decision.winners.length : 0,
    );
  if (decision.kind === 'bid') return chancesAtAuction(table, evaluator, decision.auction);
  const { seat } = decision;
  const answers = decision.kind === 'end' ? [] : answersAt(table, seat);
  // Of answers that are as good as each other, buying comes before passing.
  const outcomes = (decision.kind === 'buy' ? answers.reverse() : answers)
    .filter((actions) => !isChancy(table, actions[actions.length - 1]))
    .map((actions) => evaluate(tableAfter(table, actions), evaluator));
  const mayThrow = decision.kind === 'jail' && table.rules.jail === 'doubles';
  if (outcomes.length === 0 || mayThrow) outcomes.push(chancesWith(judgeOf(table, evaluator)));
  return outcomes.reduce((best, chances) => (chances[seat] > best[seat] ? chances : best));
}
