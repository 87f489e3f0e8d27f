import { deedAt } from '../../model/board';
import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { countHeld } from '../holdings';
import { futureShare } from '../horizon';
import type { Judgement } from '../judgement';
import { listValue, ownersAfter } from '../trading/deal';
import { bestPrice } from '../trading/terms';
import { outlookOf, standing, type Outlook } from './forecast';
import { portfolioOf, type Portfolio } from './portfolio';
import type { Weights } from './weights';

/** A pound's worth is measured over a gift of this share of a telling lead. */
const SAMPLE_GIFT = 0.1;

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
  const set = layoutOf(outlook.table.board).setOf[square];
  return outlook.portfolios.map((portfolio, seat) =>
    countHeld(owners, set, seat) > 0 ? portfolioOf(outlook, owners, seat) : portfolio,
  );
}

export interface Bidder {
  seat: number;
  /** The most that they are likely to find. */
  purse: number;
}

/** How much better it stands with the deed at a price than if the worst rival who could pay as much had it. */
function gainByBid(
  table: Table,
  weights: Weights,
  seat: number,
  square: number,
  rivals: Bidder[],
): (bid: number) => number {
  const outlook = outlookOf(table, weights);
  const mine = ifSoldTo(outlook, square, seat);
  const theirs = rivals.map((rival) => ifSoldTo(outlook, square, rival.seat));
  const unsold = rivals.length > 0 ? Infinity : standing(outlook, seat, outlook.portfolios, seat, BANK, 0);
  return (bid) => {
    let otherwise = unsold;
    for (let index = 0; index < rivals.length; index++) {
      const { seat: rival, purse } = rivals[index];
      otherwise = Math.min(
        otherwise,
        standing(outlook, seat, theirs[index], rival, BANK, Math.min(bid, purse)),
      );
    }
    return standing(outlook, seat, mine, seat, BANK, bid) - otherwise;
  };
}

/** The price, from `least` up to `most`, at which it would as soon let the deed go: 0 if that is under `least`. */
export function breakEven(
  table: Table,
  weights: Weights,
  seat: number,
  square: number,
  rivals: Bidder[],
  [least, most]: [number, number],
): number {
  const share = futureShare(table);
  const atTheEnd = Math.min(deedAt(table.board, square).price, most);
  if (share === 0) return atTheEnd;
  if (least > most) return 0;
  const gain = gainByBid(table, weights, seat, square, rivals);
  const bid = bestPrice(gain, 0, share < 1 ? 0 : least, most, 1) ?? 0;
  return Math.floor(atTheEnd + share * (bid - atTheEnd));
}
