import type { Table } from '@property-tycoon/engine';
import type { Payment } from '@property-tycoon/engine/rules';
import { isolated } from '../../words/phrases';

/** As a weight, a rent counts for this many laps, and for this share of that if it hangs on a street still for sale. */
export const [LAPS, HOPE] = [4, 0.4];
/** A figure must be this many times another to be held against it. */
export const TELLING = 1.25;

export interface Reason {
  /** What it teaches. The same lesson may call for a yes or for a no. */
  lesson: 'race' | 'hope' | 'stations' | 'block' | 'price' | 'focus' | 'build' | 'reserve';
  group?: string;
  /** In money, roughly. */
  weight: number;
  sentence: string;
}

/** Nothing, if the reason does not hold. */
export type Found = Reason | false | undefined;

/** The tables that the better answer and the worse lead to, and any sale on the way to each. */
export interface Fork {
  seat: number;
  before: Table;
  good: Table;
  bad: Table;
  goodSale?: Payment;
  badSale?: Payment;
  sum: (amount: number) => string;
}

export const deedName = ({ board }: Table, square: number): string => isolated(board.squares[square].name);
