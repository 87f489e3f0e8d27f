import { deedAt } from '../../model/board';
import { BANK, type Table } from '../../model/game';
import { futureShare } from '../horizon';
import type { Judgement } from '../judgement';
import { listValue, ownersAfter } from '../trading/deal';
import { outlookOf, standing, type Outlook } from './forecast';
import { portfolioOf, type Portfolio } from './portfolio';
import type { Weights } from './weights';

/** A pound's worth is measured over a gift of this share of a telling lead. */
const SAMPLE_GIFT = 0.1;
const HALVINGS = 6;

/** Each deal's change in standing, in the pounds of today that would do as much for that player. */
function weighByForecast(table: Table, weights: Weights): ReturnType<Judgement['weigher']> {
  const outlook = outlookOf(table, weights);
  const gift = outlook.lead * SAMPLE_GIFT;
  const scales: { now: number; pound: number }[] = [];
  const scaleFor = (seat: number): (typeof scales)[number] => {
    const now = standing(outlook, seat, outlook.portfolios, seat, BANK, 0);
    const richer = standing(outlook, seat, outlook.portfolios, seat, BANK, -gift);
    return { now, pound: Math.max(1, (richer - now) / gift) };
  };
  const gainOf = (seat: number, other: number, after: Portfolio[], cash: number): number => {
    const { now, pound } = (scales[seat] ??= scaleFor(seat));
    return (standing(outlook, seat, after, seat, other, cash) - now) / pound;
  };
  return (deal) => {
    const { seat, partner } = deal;
    const owners = ownersAfter(table, deal);
    const after = outlook.portfolios.slice();
    after[seat] = portfolioOf(outlook, owners, seat);
    after[partner] = portfolioOf(outlook, owners, partner);
    return {
      own: (cash) => gainOf(seat, partner, after, cash),
      partner: (cash) => gainOf(partner, seat, after, cash),
    };
  };
}

/** As the end nears the forecast gives way to worth, which is all that counts in the last round. */
export function weighDeals(table: Table, weights: Weights): ReturnType<Judgement['weigher']> {
  const share = futureShare(table);
  if (share === 1) return weighByForecast(table, weights);
  const weigh = share > 0 ? weighByForecast(table, weights) : undefined;
  return (deal) => {
    const balance = listValue(table, deal.get) - listValue(table, deal.give);
    const forecast = weigh?.(deal);
    return {
      own: (cash) => (1 - share) * (balance - cash) + share * (forecast?.own(cash) ?? 0),
      partner: (cash) => (1 - share) * (-balance - cash) + share * (forecast?.partner(cash) ?? 0),
    };
  };
}

function ifSoldTo(outlook: Outlook, square: number, buyer: number): Portfolio[] {
  const owners = outlook.table.owners.with(square, buyer);
  const { deeds } = outlook.yields.find((set) => set.deeds.includes(square))!;
  return outlook.portfolios.map((portfolio, seat) =>
    deeds.some((deed) => owners[deed] === seat) ? portfolioOf(outlook, owners, seat) : portfolio,
  );
}

export interface Bidder {
  seat: number;
  /** The most that they are likely to find. */
  purse: number;
}

/** The price, up to `most`, at which it would as soon see the deed go to the worst rival who could pay as much. */
export function breakEven(
  table: Table,
  weights: Weights,
  seat: number,
  square: number,
  rivals: Bidder[],
  most: number,
): number {
  const { price } = deedAt(table.board, square);
  const share = futureShare(table);
  const atTheEnd = Math.min(price, most);
  if (share === 0) return atTheEnd;
  const blended = (bid: number): number => Math.floor(atTheEnd + share * (bid - atTheEnd));
  const outlook = outlookOf(table, weights);
  const mine = ifSoldTo(outlook, square, seat);
  const theirs = rivals.map((rival) => ifSoldTo(outlook, square, rival.seat));
  const unsold = standing(outlook, seat, outlook.portfolios, seat, BANK, 0);
  const isWorth = (bid: number): boolean => {
    let otherwise = rivals.length > 0 ? Infinity : unsold;
    for (const [index, rival] of rivals.entries()) {
      const paid = Math.min(bid, rival.purse);
      otherwise = Math.min(otherwise, standing(outlook, seat, theirs[index], rival.seat, BANK, paid));
    }
    return standing(outlook, seat, mine, seat, BANK, bid) > otherwise;
  };
  if (isWorth(most)) return blended(most);
  // A very rich player's purse is too wide to search by halves alone.
  let [low, high] = [0, Math.min(price, most)];
  while (isWorth(high)) [low, high] = [high, Math.min(most, high * 2)];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (isWorth(middle)) low = middle;
    else high = middle;
  }
  return blended(Math.floor(low));
}
