import { deedAt, streetAt } from '../model/board';
import { BANK, type Table } from '../model/game';
import { layoutOf } from '../model/layout';

export const HOUSE_STOCK = 32;
export const HOTEL_STOCK = 12;
const HOTEL_RENT = 6;

export function hotelStep(table: Table): number {
  return table.rules.housesBeforeHotel + 1;
}

export function mayAcquireDeeds(table: Table, seat: number): boolean {
  return table.players[seat].lapped || !table.rules.lapBeforeBuying;
}

export function deedsOf(table: Table, seat: number): number[] {
  return layoutOf(table.board).deeds.filter((square) => table.owners[square] === seat);
}

/** How many deeds of this square's set its owner holds, mortgaged or not. */
export function heldInSet(table: Table, square: number): number {
  let held = 0;
  for (const other of layoutOf(table.board).setOf[square]) {
    if (table.owners[other] === table.owners[square]) held++;
  }
  return held;
}

export function hasMonopoly(table: Table, square: number): boolean {
  return (
    table.owners[square] !== BANK && heldInSet(table, square) === layoutOf(table.board).setOf[square].length
  );
}

export function groupHasBuildings(table: Table, square: number): boolean {
  for (const other of layoutOf(table.board).setOf[square]) if (table.buildings[other] > 0) return true;
  return false;
}

/** Why an owned deed earns nothing at present, if it does not. */
export function rentWaiver(table: Table, square: number): 'mortgaged' | 'ownerJailed' | null {
  if (table.mortgaged[square]) return 'mortgaged';
  const jailed = table.players[table.owners[square]].status === 'jailed';
  return jailed && !table.rules.activeInJail ? 'ownerJailed' : null;
}

/** A street's rent with `step` steps built, before any doubling. */
export function rentAtStep(table: Table, square: number, step: number): number {
  return streetAt(table.board, square).rents[step === hotelStep(table) ? HOTEL_RENT : step];
}

/** A street's rent in a whole group, where a bare one earns double. */
export function wholeGroupRent(table: Table, square: number, step: number): number {
  return rentAtStep(table, square, step) * (step === 0 ? 2 : 1);
}

/** The rent of a deed outside a whole street group, for an owner of `held` of its set. */
export function bareRent({ board }: Table, square: number, held: number, diceTotal: number): number {
  const deed = deedAt(board, square);
  if (deed.kind === 'street') return deed.rents[0];
  const scale = deed.kind === 'station' ? board.stationRents : board.utilityMultipliers;
  return scale[Math.min(held, scale.length) - 1] * (deed.kind === 'station' ? 1 : diceTotal);
}

/** What a visitor would owe on a deed now. */
export function calculateRent(table: Table, square: number, diceTotal: number): number {
  if (table.owners[square] === BANK || rentWaiver(table, square)) return 0;
  const step = table.buildings[square];
  if (step > 0) return rentAtStep(table, square, step);
  const held = heldInSet(table, square);
  const inWholeGroup =
    deedAt(table.board, square).kind === 'street' && held === layoutOf(table.board).setOf[square].length;
  return inWholeGroup ? wholeGroupRent(table, square, 0) : bareRent(table, square, held, diceTotal);
}

export function mortgageValue(table: Table, square: number): number {
  return Math.floor(deedAt(table.board, square).price / 2);
}

/** What it costs to pay off these deeds' mortgages, beyond the loans. */
export function interestOn(table: Table, deeds: number[]): number {
  return deeds
    .filter((square) => table.mortgaged[square])
    .reduce((sum, square) => sum + unmortgageCost(table, square) - mortgageValue(table, square), 0);
}

/** What the receiver of these deeds must pay the bank at once. */
export function transferInterestOn(table: Table, deeds: number[]): number {
  return table.rules.transferInterest ? interestOn(table, deeds) : 0;
}

export function unmortgageCost(table: Table, square: number): number {
  const loan = mortgageValue(table, square);
  return loan + Math.ceil((loan * table.rules.mortgageInterest) / 100);
}

/** What the bank would pay for a deed, and what it counts for in a player's worth. */
export function deedValue(table: Table, square: number): number {
  return table.mortgaged[square] ? mortgageValue(table, square) : deedAt(table.board, square).price;
}

/** A deed's value with its buildings at cost. */
export function builtValue(table: Table, square: number): number {
  const steps = table.buildings[square];
  return deedValue(table, square) + (steps === 0 ? 0 : steps * streetAt(table.board, square).houseCost);
}

/** The refund for one step of a street's buildings. */
export function buildingSaleValue(table: Table, square: number): number {
  return Math.floor((streetAt(table.board, square).houseCost * table.rules.buildingRefund) / 100);
}

/** The houses and hotels standing for one seat, or for everyone. */
export function countBuildings(table: Table, seat?: number): { houses: number; hotels: number } {
  const count = { houses: 0, hotels: 0 };
  for (const square of layoutOf(table.board).deeds) {
    if (seat !== undefined && table.owners[square] !== seat) continue;
    if (table.buildings[square] === hotelStep(table)) count.hotels++;
    else count.houses += table.buildings[square];
  }
  return count;
}

/** Whether selling this street's hotel sells the whole group's buildings, for want of houses to replace it. */
export function unbuildClearsGroup(table: Table, square: number): boolean {
  return (
    table.rules.limitedBuildings &&
    table.buildings[square] === hotelStep(table) &&
    HOUSE_STOCK - countBuildings(table).houses < table.rules.housesBeforeHotel
  );
}
