// What the events of a game add up to. Nothing here replays it, so it outlasts any change to the rules.

import { isDouble, TOTALS, totalOf } from '../model/dice';
import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { builtValue } from '../rules/property';
import type { LedgerEntry } from './ledger';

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
  /** What sales, loans and their bankruptcy raised, and the worth of whatever they still hold. */
  kept: number;
  profit: number;
}

const COLUMNS = {
  rent: 'rent',
  bought: 'spent',
  repaid: 'spent',
  tradedIn: 'spent',
  raised: 'kept',
  tradedOut: 'kept',
} as const;

export function accountsOf(seats: number, events: GameEvent[]): PlayerAccount[] {
  const accounts = Array.from({ length: seats }, () => ({
    rentPaid: 0,
    rentReceived: 0,
    rolls: TOTALS.map(() => 0),
    doubles: 0,
  }));
  for (const event of events) {
    if (event.type === 'rolled') {
      accounts[event.seat].rolls[TOTALS.indexOf(totalOf(event.dice))]++;
      if (isDouble(event.dice)) accounts[event.seat].doubles++;
    } else if (event.type === 'paid' && event.reason === 'rent' && event.from >= 0 && event.to >= 0) {
      accounts[event.from].rentPaid += event.amount;
      accounts[event.to].rentReceived += event.amount;
    }
  }
  return accounts;
}

/** The most profitable first. */
export function investmentsOf(table: Table, entries: LedgerEntry[]): Investment[] {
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
  for (const { seat, square, head, amount } of entries) book(seat, square, COLUMNS[head], amount);
  for (const square of layoutOf(board).deeds)
    book(table.owners[square], square, 'kept', builtValue(table, square));
  return [...found.values()].sort((one, other) => other.profit - one.profit);
}

/** Nineteen in twenty of a normal spread lie within this many deviations of its mean. */
export const Z_95 = 1.959964;

/** Wilson's 95% interval for a share, which stays within 0 and 1 even for few games. */
export function confidenceInterval(successes: number, trials: number): [number, number] {
  const padded = trials + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / padded;
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4)) / padded;
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
