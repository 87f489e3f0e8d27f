// The vocabulary of goals. Each measure reads the log and the table, and words itself, so that no goal can be false.

import { hasMonopoly, worthOf, type Table } from '@property-tycoon/engine';
import {
  deedAt,
  deedsOf,
  hotelStep,
  layoutOf,
  rivalsOf,
  type Payment,
  type PaymentReason,
} from '@property-tycoon/engine/rules';
import { phrase, type Phrase } from '../language';
import type { Entry } from '../log';

/** The person's seat in every challenge. */
export const CHALLENGER = 0;

interface Measure {
  of: (table: Table, log: Entry[]) => number;
  /** Given the figure as `count`, and in money as `sum`. */
  words: Phrase;
  isMoney?: true;
  /** The figure is the most allowed, and not the least. */
  isCeiling?: true;
}

const total = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure, 0);

function payments(log: Entry[], reason: PaymentReason, side: 'from' | 'to'): Payment[] {
  return log.filter(
    (entry): entry is Payment =>
      entry.type === 'paid' && entry.reason === reason && entry[side] === CHALLENGER,
  );
}

const rents = (log: Entry[]): number[] => payments(log, 'rent', 'to').map(({ amount }) => amount);

function groupsOf(table: Table, seat: number): number {
  return layoutOf(table.board).streetGroups.filter(
    ([street]) => table.owners[street] === seat && hasMonopoly(table, street),
  ).length;
}

/** A hotel counts as one more than the houses that it replaced. */
function housesOf(table: Table, seat: number): number {
  return total(deedsOf(table, seat).map((square) => table.buildings[square]));
}

function mostOfARival(table: Table, figure: (table: Table, seat: number) => number): number {
  return Math.max(0, ...rivalsOf(table, CHALLENGER).map((rival) => figure(table, rival)));
}

const DEFINED = {
  rent: { of: (_, log) => total(rents(log)), words: phrase('Collect {sum} in rent.'), isMoney: true },
  bestRent: {
    of: (_, log) => Math.max(0, ...rents(log)),
    words: phrase('Collect {sum} or more in a single rent.'),
    isMoney: true,
  },
  cash: {
    of: (table) => table.players[CHALLENGER].cash,
    words: phrase('Have {sum} in cash.'),
    isMoney: true,
  },
  lead: {
    of: (table) => worthOf(table, CHALLENGER) - mostOfARival(table, worthOf),
    words: phrase('Be worth {sum} more than any rival.'),
    isMoney: true,
  },
  savings: {
    of: ({ board }, log) =>
      total(
        payments(log, 'auction', 'from').map(({ square, amount }) =>
          Math.max(0, deedAt(board, square).price - amount),
        ),
      ),
    words: phrase('Save {sum} on list prices at auction.'),
    isMoney: true,
  },
  overpaid: {
    of: ({ board }, log) =>
      total(
        log.map((entry) =>
          entry.type === 'paid' && entry.reason === 'auction' && entry.from !== CHALLENGER
            ? Math.max(0, entry.amount - deedAt(board, entry.square).price)
            : 0,
        ),
      ),
    words: phrase('Make your rivals pay {sum} over list prices at auction.'),
    isMoney: true,
  },
  auctions: {
    of: (_, log) => payments(log, 'auction', 'from').length,
    words: phrase('Win {count, plural, one {an auction} other {# auctions}}.'),
  },
  deeds: {
    of: (table) => deedsOf(table, CHALLENGER).length,
    words: phrase('Hold {count, plural, one {a deed} other {# deeds}}.'),
  },
  earning: {
    of: (table) => deedsOf(table, CHALLENGER).filter((square) => !table.mortgaged[square]).length,
    words: phrase('Hold {count, plural, one {a deed} other {# deeds}} with no mortgage.'),
  },
  colours: {
    of: ({ board, owners }) =>
      layoutOf(board).streetGroups.filter((group) => group.some((street) => owners[street] === CHALLENGER))
        .length,
    words: phrase('Hold streets of {count, plural, one {one colour} other {# colours}}.'),
  },
  stations: {
    of: (table) =>
      deedsOf(table, CHALLENGER).filter((square) => table.board.squares[square].kind === 'station').length,
    words: phrase('Hold {count, plural, one {a station} other {# stations}}.'),
  },
  groups: {
    of: (table) => groupsOf(table, CHALLENGER),
    words: phrase('Hold {count, plural, one {a whole group} other {# whole groups}} of streets.'),
  },
  hotels: {
    of: (table) =>
      deedsOf(table, CHALLENGER).filter((square) => table.buildings[square] === hotelStep(table)).length,
    words: phrase('Have {count, plural, one {a hotel} other {# hotels}}.'),
  },
  forcedSales: {
    of: (_, log) =>
      log.filter((entry) => entry.type === 'paid' && entry.reason === 'unbuild' && entry.to !== CHALLENGER)
        .length,
    words: phrase('Make your rivals sell {count, plural, one {a building} other {# buildings}}.'),
  },
  ruined: {
    of: ({ departed }) => departed.filter((seat) => seat !== CHALLENGER).length,
    words: phrase('See {count, plural, one {a rival} other {# rivals}} go bankrupt.'),
  },
  round: { of: (table) => table.round, words: phrase('Do it by round {count}.'), isCeiling: true },
  mortgaged: {
    of: (table) => deedsOf(table, CHALLENGER).filter((square) => table.mortgaged[square]).length,
    words: phrase(
      'Have {count, plural, =0 {no deed} one {no more than one deed} other {no more than # deeds}} mortgaged.',
    ),
    isCeiling: true,
  },
  sold: {
    of: (_, log) => payments(log, 'unbuild', 'to').length,
    words: phrase(
      'Sell {count, plural, =0 {no building} one {no more than one building} other {no more than # buildings}}.',
    ),
    isCeiling: true,
  },
  rivalGroups: {
    of: (table) => mostOfARival(table, groupsOf),
    words: phrase(
      'Let no rival hold {count, plural, =0 {a whole group} one {more than one whole group} other {more than # whole groups}}.',
    ),
    isCeiling: true,
  },
  rivalHouses: {
    of: (table) => mostOfARival(table, housesOf),
    words: phrase(
      'Let no rival have {count, plural, =0 {a house} one {more than one house} other {more than # houses}}.',
    ),
    isCeiling: true,
  },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof DEFINED;
export const MEASURES: Record<MeasureName, Measure> = DEFINED;

/** Figures to meet, all of them. */
export type Conditions = Partial<Record<MeasureName, number>>;
