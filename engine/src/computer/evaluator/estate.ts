import { BANK, type Table } from '../../model/game';
import { trafficOf } from '../../odds/long-run';
import { unmortgageCost } from '../../rules/property';
import { addRung, developmentOf, yieldsOf, type Earnings, type SetYield } from '../hard/yields';
import { countHeld } from '../holdings';

/** How a player stands in a street group of which they hold something. */
const HOLDS = { whole: 0, lastWithBank: 1, lastWithRival: 2, unopposed: 3, opposed: 4 };
export const KINDS_OF_HOLD = Object.keys(HOLDS).length;

/** How far the cost of building counts against what a group would earn. */
const THRIFT = 0.35;

/** One player's deeds, boiled down. An income is the rent that one rival pays in an average turn. */
export interface Estate extends Earnings {
  /** What its odd deeds could borrow, less what it must repay before it can build or earn on them all. */
  credit: number;
  /** What its deeds and buildings count for in its worth, and what they could raise. */
  worth: number;
  means: number;
  /** What its odd deeds earn now, and would earn with no mortgage. */
  oddIncome: number;
  oddPotential: number;
  /** Loans on whole groups. */
  groupLoans: number;
  /** Landings on its whole groups, in a rival's average turn and in all the rivals' next turns. */
  visits: number;
  visitsAhead: number;
  /** By kind of hold: how many groups, and what they promise to earn one day. */
  groups: number[];
  promises: number[];
  /** The most promising of the groups that it lacks one street of. */
  bestHope: number;
  /** The promise of the groups that it could still complete from the bank, less for each street lacking. */
  openHopes: number;
  houses: number;
}

function holdOf(size: number, held: number, withBank: number): number {
  if (held === size) return HOLDS.whole;
  if (held === size - 1) return withBank > 0 ? HOLDS.lastWithBank : HOLDS.lastWithRival;
  return held + withBank === size ? HOLDS.unopposed : HOLDS.opposed;
}

/** A player's landings on each square in their next turn: none if they must sit it out. */
export function landingsAhead(table: Table, seat: number): number[] | undefined {
  const { at, status, turnsToMiss } = table.players[seat];
  const moves = status === 'playing' || (status === 'jailed' && table.rules.jail === 'doubles');
  return moves && !turnsToMiss ? trafficOf(table.board).ahead[at] : undefined;
}

function addWholeGroup(estate: Estate, table: Table, set: SetYield, seat: number, loans: number): void {
  const { visits } = trafficOf(table.board);
  const { income, spent, rungs } = developmentOf(table, set);
  const refunds = (spent * table.rules.buildingRefund) / 100;
  estate.income += income;
  estate.cushion += loans + refunds;
  estate.worth += spent;
  estate.means += refunds;
  for (const rung of rungs) addRung(estate.rungs, rung);
  for (const square of set.deeds) {
    estate.visits += visits[square];
    if (table.buildings[square] <= table.rules.housesBeforeHotel) estate.houses += table.buildings[square];
  }
  for (let rival = 0; rival < table.players.length; rival++) {
    const ahead = rival === seat ? undefined : landingsAhead(table, rival);
    if (ahead) for (const square of set.deeds) estate.visitsAhead += ahead[square];
  }
}

export function estateOf(table: Table, owners: number[], seat: number): Estate {
  const yields = yieldsOf(table);
  const estate: Estate = {
    credit: 0,
    income: 0,
    cushion: 0,
    rungs: [],
    worth: 0,
    means: 0,
    oddIncome: 0,
    oddPotential: 0,
    groupLoans: 0,
    visits: 0,
    visitsAhead: 0,
    groups: [0, 0, 0, 0, 0],
    promises: [0, 0, 0, 0, 0],
    bestHope: 0,
    openHopes: 0,
    houses: 0,
  };
  let oddLoans = 0;
  for (let index = 0; index < yields.length; index++) {
    const set = yields[index];
    const { deeds } = set;
    const held = countHeld(owners, deeds, seat);
    if (held === 0) continue;
    const isGroup = set.developments.length > 0;
    const isWhole = isGroup && held === deeds.length;
    let loans = 0;
    for (let place = 0; place < deeds.length; place++) {
      const square = deeds[place];
      if (owners[square] !== seat) continue;
      const loan = set.loans[place];
      const income = isWhole ? 0 : set.bare[held][place];
      loans += loan;
      estate.oddPotential += income;
      if (table.mortgaged[square]) {
        estate.credit -= unmortgageCost(table, square);
        estate.worth += loan;
        if (isWhole) estate.groupLoans += loan;
      } else {
        estate.worth += 2 * loan;
        estate.means += loan;
        estate.oddIncome += income;
      }
    }
    if (isWhole) addWholeGroup(estate, table, set, seat, loans);
    else oddLoans += loans;
    if (!isGroup) continue;
    const withBank = countHeld(owners, deeds, BANK);
    const hold = holdOf(deeds.length, held, withBank);
    const promise = Math.max(0, set.builtUp - THRIFT * set.forgone);
    estate.groups[hold]++;
    estate.promises[hold] += promise;
    if (withBank > 0 && held + withBank === deeds.length) estate.openHopes += promise / (withBank * withBank);
    if (held === deeds.length - 1) estate.bestHope = Math.max(estate.bestHope, promise);
  }
  estate.credit += oddLoans;
  if (oddLoans > 0) addRung(estate.rungs, { cost: oddLoans, rate: estate.oddPotential / oddLoans });
  return estate;
}
