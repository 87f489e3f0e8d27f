// A game's money, booked to the deeds that it went on or came from. The statistics and the balance check both read it.

import { isDeed } from '../model/board';
import type { GameEvent, Payment } from '../model/event';
import { BANK, type Charge, type Offer, type Table } from '../model/game';
import { deedsOf } from '../rules/property';
import { buildingRefunds, deedMeans } from '../rules/wealth';

export interface LedgerEntry {
  seat: number;
  square: number;
  /** `bought` is deeds and buildings from the bank, and `raised` is all that the bank pays on them. */
  head: 'rent' | 'bought' | 'repaid' | 'raised' | 'tradedIn' | 'tradedOut';
  amount: number;
}

const HEADS: Partial<Record<string, LedgerEntry['head']>> = {
  rent: 'rent',
  purchase: 'bought',
  auction: 'bought',
  build: 'bought',
  unmortgage: 'repaid',
  interest: 'repaid',
  unbuild: 'raised',
  mortgage: 'raised',
  sell: 'raised',
};

/** A bankrupt's last payment is rent too, if that was the debt: it is often the greatest of the game. */
function asRent(payment: Payment, debt: Charge | undefined): Payment {
  const isLastRent = payment.reason === 'bankruptcy' && debt?.reason === 'rent';
  return isLastRent ? { ...payment, reason: 'rent', square: debt.square } : payment;
}

export function withLastRents(events: GameEvent[]): GameEvent[] {
  let debt: Charge | undefined;
  return events.map((event) => {
    if (event.type === 'debtOpened') debt = event.charge;
    return event.type === 'paid' ? asRent(event, debt) : event;
  });
}

function sumOf(amounts: number[]): number {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** Splits a sum by weight, into whole pounds that add up to it exactly. */
function shared(sum: number, weights: number[]): number[] {
  const whole = sumOf(weights);
  const upTo = (count: number): number =>
    Math.round(sum * (whole > 0 ? sumOf(weights.slice(0, count)) / whole : count / weights.length));
  return weights.map((_, index) => upTo(index + 1) - upTo(index));
}

/** Deeds change hands at their printed price, and what was paid over or under that is shared among them. */
function tradeEntries({ board }: Table, { from, to, give, get }: Offer): LedgerEntry[] {
  const deeds = [...get.deeds, ...give.deeds];
  const prices = deeds.map((square) => {
    const deed = board.squares[square];
    return isDeed(deed) ? deed.price : 0;
  });
  const [got, given] = [prices.slice(0, get.deeds.length), prices.slice(get.deeds.length)];
  const premiums = shared(sumOf(given) + give.cash - sumOf(got) - get.cash, prices);
  return deeds.flatMap((square, index): LedgerEntry[] => {
    const [buyer, seller, sign] = index < got.length ? [from, to, 1] : [to, from, -1];
    const amount = prices[index] + sign * premiums[index];
    return [
      { seat: buyer, square, head: 'tradedIn', amount },
      { seat: seller, square, head: 'tradedOut', amount },
    ];
  });
}

/** Follows the events of one game, in order. */
export class Ledger {
  readonly entries: LedgerEntry[] = [];
  private debt?: Charge;

  /** `table` is from just before the event or its action. Only a bankruptcy needs more of it than the board. */
  see(event: GameEvent, table: Table): void {
    if (event.type === 'debtOpened') this.debt = event.charge;
    if (event.type === 'traded') this.entries.push(...tradeEntries(table, event.offer));
    if (event.type !== 'paid') return;
    const { reason, from, to, square, amount } = asRent(event, this.debt);
    if (reason === 'liquidation') return this.liquidate(table, to, amount);
    const head = HEADS[reason];
    if (head) this.entries.push({ seat: to === BANK ? from : to, square, head, amount });
  }

  private liquidate(table: Table, seat: number, raised: number): void {
    const deeds = deedsOf(table, seat);
    const refunds = deeds.map((square) => buildingRefunds(table, square));
    // A creditor who takes the deeds leaves the bank only the buildings.
    const weights = deeds.map(
      (square, at) => refunds[at] + (raised > sumOf(refunds) ? deedMeans(table, square) : 0),
    );
    // With no table of that moment, what they dealt in has to stand for what they held.
    const dealings = this.entries.filter((entry) => entry.seat === seat);
    const squares = deeds.length > 0 ? deeds : dealings.map(({ square }) => square);
    const amounts = shared(
      raised,
      deeds.length > 0 ? weights : dealings.map(({ amount }) => Math.abs(amount)),
    );
    for (const [at, square] of squares.entries())
      if (amounts[at] !== 0) this.entries.push({ seat, square, head: 'raised', amount: amounts[at] });
  }
}
