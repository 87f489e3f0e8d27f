import { AVERAGE_ROLL } from '../model/dice';
import { BANK, decisionBehindOffer, type Charge, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { calculateRent, mortgageValue } from '../rules/property';

export function countHeld(owners: number[], set: number[], party: number): number {
  let held = 0;
  for (let index = 0; index < set.length; index++) if (owners[set[index]] === party) held++;
  return held;
}

export function holdsAll(owners: number[], set: number[], seat: number): boolean {
  for (let index = 0; index < set.length; index++) if (owners[set[index]] !== seat) return false;
  return true;
}

export function isDuel({ players, departed }: Table): boolean {
  return players.length - departed.length === 2;
}

export function isStreet(table: Table, square: number): boolean {
  return table.board.squares[square].kind === 'street';
}

/** Whether a deed is a street of a group that `seat` holds whole. */
export function inWholeGroup(table: Table, seat: number, square: number): boolean {
  return isStreet(table, square) && holdsAll(table.owners, layoutOf(table.board).setOf[square], seat);
}

export function wholeGroups(table: Table, seat: number): number[][] {
  return layoutOf(table.board).streetGroups.filter((group) => holdsAll(table.owners, group, seat));
}

export function spareDeeds(table: Table, seat: number): number[] {
  const { deeds } = layoutOf(table.board);
  return deeds.filter((square) => table.owners[square] === seat && !inWholeGroup(table, seat, square));
}

/** Whether `square` is all that `seat` lacks of a street group. */
export function completesGroup(table: Table, seat: number, square: number): boolean {
  const set = layoutOf(table.board).setOf[square];
  return isStreet(table, square) && countHeld(table.owners, set, seat) === set.length - 1;
}

/** The street of a group that takes the next building: the last of those with the fewest. */
export function leastBuilt(table: Table, group: number[]): number {
  let least = group[0];
  for (const square of group) if (table.buildings[square] <= table.buildings[least]) least = square;
  return least;
}

/** The street of a group that gives up the next building: the first of those with the most. */
export function mostBuilt(table: Table, group: number[]): number {
  let most = group[0];
  for (const square of group) if (table.buildings[square] > table.buildings[most]) most = square;
  return most;
}

/** What mortgaging these deeds would raise. */
export function loansOn(table: Table, deeds: number[]): number {
  let loans = 0;
  for (const square of deeds) if (!table.mortgaged[square]) loans += mortgageValue(table, square);
  return loans;
}

/** What it could borrow without touching a whole group. */
export function creditOf(table: Table, seat: number): number {
  return loansOn(table, spareDeeds(table, seat));
}

/** By seat, with any open debt taken as paid, and then the `waiting` charges. */
export function cashOncePaid(table: Table, waiting: Charge[] = []): number[] {
  const cash = table.players.map((player) => player.cash);
  const open = decisionBehindOffer(table);
  for (const { from, to, amount } of open.kind === 'debt' ? [open.charge, ...waiting] : waiting) {
    cash[from] -= amount;
    if (to > BANK) cash[to] += amount;
  }
  return cash;
}

export function usualRent(table: Table, square: number): number {
  return calculateRent(table, square, AVERAGE_ROLL);
}

/** The dearest rent that `seat` could be charged. */
export function worstRent(table: Table, seat: number): number {
  let worst = 0;
  for (const square of layoutOf(table.board).deeds) {
    if (table.owners[square] !== seat) worst = Math.max(worst, usualRent(table, square));
  }
  return worst;
}
