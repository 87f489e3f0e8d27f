// What a player could make of their deeds. A group is worth only what its owner can build on it.

import { BANK, calculateRent, PRESETS, type Table } from '@property-tycoon/engine';
import { landingOdds } from '@property-tycoon/engine/computer';
import {
  AVERAGE_ROLL,
  countBuildings,
  deedsOf,
  groupHasBuildings,
  hotelStep,
  HOUSE_STOCK,
  layoutOf,
  mortgageValue,
  oncePerBoard,
  streetAt,
  unmortgageCost,
  wholeGroupRent,
} from '@property-tycoon/engine/rules';

/** A group, with its owner's cash spent on it, and a mortgage on each other deed that can bear one. */
export interface Prospect {
  streets: number[];
  group: string;
  isBuilt: boolean;
  /** Its highest. */
  rent: number;
  /** From all of the owner's deeds. */
  income: number;
  /** Its highest rent after the other answer, if it is whole then. */
  was?: number;
  /** The street that has yet to be bought. */
  square?: number;
}

const visitsToALap = oncePerBoard((board) =>
  landingOdds(board, PRESETS.tycoon).squares.map((odds) => (odds * board.squares.length) / AVERAGE_ROLL),
);

/** The rent that one rival pays `seat` on an average lap. */
export function incomeOf(table: Table, seat: number): number {
  const free = { ...table, rules: { ...table.rules, activeInJail: true } };
  return deedsOf(table, seat).reduce(
    (sum, deed) => sum + visitsToALap(table.board)[deed] * calculateRent(free, deed, AVERAGE_ROLL),
    0,
  );
}

/** Cash, and a mortgage on every deed that can bear one, but for those `kept`. */
export function fundsOf(table: Table, seat: number, kept: number[] = []): number {
  return deedsOf(table, seat)
    .filter((deed) => !table.mortgaged[deed] && !groupHasBuildings(table, deed) && !kept.includes(deed))
    .reduce((sum, deed) => sum + mortgageValue(table, deed), table.players[seat].cash);
}

export function topRent(table: Table, streets: number[]): number {
  return Math.max(...streets.map((street) => wholeGroupRent(table, street, table.buildings[street])));
}

function prospectOf(table: Table, streets: number[], seat: number): Prospect {
  const { group, houseCost } = streetAt(table.board, streets[0]);
  const owed = streets.reduce((sum, at) => sum + (table.mortgaged[at] ? unmortgageCost(table, at) : 0), 0);
  let funds = fundsOf(table, seat, streets) - owed;
  let stock = table.rules.limitedBuildings ? HOUSE_STOCK - countBuildings(table).houses : Infinity;
  const buildings = [...table.buildings];
  for (; funds >= houseCost && stock > 0; funds -= houseCost, stock--) {
    const site = streets.reduce((least, at) => (buildings[at] <= buildings[least] ? at : least));
    if (buildings[site] === hotelStep(table)) break;
    buildings[site]++;
  }
  const isBuilt = streets.some((street) => buildings[street] > 0);
  const mortgaged = table.mortgaged.map((is, square) => is && !(isBuilt && streets.includes(square)));
  const built = { ...table, buildings, mortgaged };
  return { streets, group, isBuilt, rent: topRent(built, streets), income: incomeOf(built, seat) };
}

function holds({ owners }: Table, streets: number[], seat: number): boolean {
  return streets.every((street) => owners[street] === seat);
}

/** Of each whole group, the most profitable first. */
function prospectsOf(table: Table, seat: number): Prospect[] {
  return layoutOf(table.board)
    .streetGroups.filter((streets) => holds(table, streets, seat))
    .map((streets) => prospectOf(table, streets, seat))
    .sort((one, other) => other.income - one.income);
}

export function bestIncome(table: Table, seat: number): number {
  return prospectsOf(table, seat).at(0)?.income ?? incomeOf(table, seat);
}

/** The best group that `seat` has at one table and not at the other. */
export function newGroup(table: Table, other: Table, seat: number): Prospect | undefined {
  return prospectsOf(table, seat).find(({ streets }) => !holds(other, streets, seat));
}

/** The best group of `seat`'s, if it can be built higher at one table than at the other. */
export function betterGroup(table: Table, other: Table, seat: number): Prospect | undefined {
  const best = prospectsOf(table, seat).at(0);
  if (!best?.isBuilt) return undefined;
  const was = holds(other, best.streets, seat) ? prospectOf(other, best.streets, seat).rent : undefined;
  return best.rent > (was ?? 0) ? { ...best, was } : undefined;
}

/** The best group that lacks only a street for sale at one table and more at the other, once that is bought at its price. */
export function newHope(table: Table, other: Table, seat: number): Prospect | undefined {
  return layoutOf(table.board)
    .streetGroups.flatMap((streets) => {
      const [lacking, ...more] = streets.filter((street) => table.owners[street] !== seat);
      const rest = streets.filter((street) => street !== lacking);
      if (table.owners[lacking] !== BANK || more.length > 0 || holds(other, rest, seat)) return [];
      const cash = table.players[seat].cash - streetAt(table.board, lacking).price;
      const players = table.players.with(seat, { ...table.players[seat], cash });
      const hope = prospectOf({ ...table, players, owners: table.owners.with(lacking, seat) }, streets, seat);
      return hope.isBuilt ? { ...hope, square: lacking } : [];
    })
    .sort((one, another) => another.income - one.income)
    .at(0);
}
