// What the events of a game add up to. Nothing here replays it, so it outlasts any change to the rules.

import { isDeed } from '../model/board';
import type { GameEvent } from '../model/event';
import type { Offer, Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { builtValue } from '../rules/property';

export interface PlayerAccount {
  rentPaid: number;
  rentReceived: number;
  /** How often each total from 2 to 12 was rolled. */
  rolls: number[];
  doubles: number;
}

/** What one player put into one set of deeds, and the rent that it brought. */
export interface Investment {
  seat: number;
  /** The squares of the set that they paid for or took rent from. */
  squares: number[];
  /** On deeds, buildings and repaying loans. */
  spent: number;
  rent: number;
  /** What sales and loans raised, and the worth of whatever they still hold. */
  kept: number;
  profit: number;
}

const TOTALS = 11;
const OUTLAYS = ['purchase', 'auction', 'build', 'unmortgage'];
const REFUNDS = ['unbuild', 'mortgage', 'sell'];

export function accountsOf(seats: number, events: GameEvent[]): PlayerAccount[] {
  const accounts = Array.from({ length: seats }, () => ({
    rentPaid: 0,
    rentReceived: 0,
    rolls: new Array<number>(TOTALS).fill(0),
    doubles: 0,
  }));
  for (const event of events) {
    if (event.type === 'rolled') {
      const [one, other] = event.dice;
      accounts[event.seat].rolls[one + other - 2]++;
      if (one === other) accounts[event.seat].doubles++;
    } else if (event.type === 'paid' && event.reason === 'rent' && event.from >= 0 && event.to >= 0) {
      accounts[event.from].rentPaid += event.amount;
      accounts[event.to].rentReceived += event.amount;
    }
  }
  return accounts;
}

/** A bankrupt's last payment is rent too, if that was the debt: it is often the greatest of the game. */
export function withLastRents(events: GameEvent[]): GameEvent[] {
  let debt: GameEvent | undefined;
  return events.map((event) => {
    if (event.type === 'debtOpened') debt = event;
    const charge = debt?.type === 'debtOpened' ? debt.charge : undefined;
    const isLastRent = event.type === 'paid' && event.reason === 'bankruptcy' && charge?.reason === 'rent';
    return isLastRent ? { ...event, reason: 'rent', square: charge.square } : event;
  });
}

/** The most profitable first. */
export function investmentsOf(table: Table, events: GameEvent[]): Investment[] {
  const { board } = table;
  const { setOf } = layoutOf(board);
  const found = new Map<string, Investment>();
  const book = (seat: number, square: number, column: 'spent' | 'rent' | 'kept', amount: number): void => {
    if (seat < 0 || setOf[square].length === 0) return;
    const key = `${seat} ${setOf[square][0]}`;
    const investment = found.get(key) ?? { seat, squares: [], spent: 0, rent: 0, kept: 0, profit: 0 };
    found.set(key, investment);
    if (!investment.squares.includes(square)) investment.squares.push(square);
    investment[column] += amount;
    investment.profit += column === 'spent' ? -amount : amount;
  };
  const priceOf = (square: number): number => {
    const deed = board.squares[square];
    return isDeed(deed) ? deed.price : 0;
  };
  /** Deeds change hands at their printed price, and what was paid over or under that is shared among them. */
  const bookTrade = ({ from, to, give, get }: Offer): void => {
    const total = (deeds: number[]): number => deeds.reduce((sum, square) => sum + priceOf(square), 0);
    const premium = total(give.deeds) + give.cash - total(get.deeds) - get.cash;
    const whole = total(give.deeds) + total(get.deeds) || 1;
    for (const [deeds, buyer, seller, sign] of [
      [get.deeds, from, to, 1],
      [give.deeds, to, from, -1],
    ] as const) {
      for (const square of deeds) {
        const price = Math.round(priceOf(square) * (1 + (sign * premium) / whole));
        book(buyer, square, 'spent', price);
        book(seller, square, 'kept', price);
      }
    }
  };
  for (const event of events) {
    if (event.type === 'traded') bookTrade(event.offer);
    if (event.type !== 'paid') continue;
    if (event.reason === 'rent') book(event.to, event.square, 'rent', event.amount);
    else if (OUTLAYS.includes(event.reason)) book(event.from, event.square, 'spent', event.amount);
    else if (REFUNDS.includes(event.reason)) book(event.to, event.square, 'kept', event.amount);
  }
  for (const square of layoutOf(board).deeds)
    book(table.owners[square], square, 'kept', builtValue(table, square));
  return [...found.values()].sort((one, other) => other.profit - one.profit);
}
