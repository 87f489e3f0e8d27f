import type { Action } from '../../model/action';
import { bailOf, deedAt } from '../../model/board';
import { BANK, copyTable, type Auction, type Table } from '../../model/game';
import { bidStep, leastBid } from '../../rules/market';
import { stepInPlace } from '../../rules/step';
import { hasMeans, meansOf } from '../../rules/wealth';
import { planToRaise } from '../raise';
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

/** The table after an answer, with `cost` raised for it first as cheaply as can be. */
function answered(from: Table, seat: number, action: Action, cost = 0): Table {
  const table = copyTable(from);
  // Kept cards go back under these decks. Only a debt for bail leads on to a move, and `evaluate` does not pay that.
  const decks = Object.fromEntries(Object.keys(table.board.decks).map((deck) => [deck, []]));
  const play = { table, chance: { random: [], decks, scriptedDice: [] } };
  for (const step of [...planToRaise(table, seat, cost), action]) stepInPlace(play, step);
  return table;
}

/** The tables that the awaited player can choose between without dice or cards, if any must be looked at. */
function choicesAt(table: Table, seat: number): Table[] {
  const { decision } = table;
  const after = (
    type: 'buy' | 'pass' | 'pay' | 'card' | 'stay' | 'bankrupt' | 'accept' | 'reject',
    cost = 0,
  ): Table[] => (hasMeans(table, seat, cost) ? [answered(table, seat, { type }, cost)] : []);
  switch (decision.kind) {
    case 'buy':
      return [...after('buy', deedAt(table.board, decision.square).price), ...after('pass')];
    case 'trade':
      return [...after('reject'), ...after('accept')];
    case 'choice':
      return after('pay');
    case 'debt':
      if (!hasMeans(table, seat, decision.charge.amount)) return after('bankrupt');
      return table.next === 'leaveJail' ? [] : after('pay', decision.charge.amount);
    case 'jail':
      return [
        ...(table.rules.jail === 'wait' ? after('stay') : []),
        ...(table.players[seat].jailCards.length > 0 ? after('card') : after('pay', bailOf(table.board))),
      ];
    case 'roll':
    case 'end':
    case 'bid':
    case 'over':
      return [];
  }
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
  const outcomes = choicesAt(table, seat).map((choice) => evaluate(choice, evaluator));
  const mayThrow = decision.kind === 'jail' && table.rules.jail === 'doubles';
  if (outcomes.length === 0 || mayThrow) outcomes.push(chancesWith(judgeOf(table, evaluator)));
  return outcomes.reduce((best, chances) => (chances[seat] > best[seat] ? chances : best));
}
