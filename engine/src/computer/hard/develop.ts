import type { EstateAction } from '../../model/action';
import { streetAt } from '../../model/board';
import { AVERAGE_ROLL } from '../../model/dice';
import { rivalsOf, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/long-run';
import { siteRefusal } from '../../rules/estate';
import {
  bareRent,
  countBuildings,
  hotelStep,
  HOUSE_STOCK,
  mortgageValue,
  unmortgageCost,
  wholeGroupRent,
} from '../../rules/property';
import { countHeld, holdsAll, inWholeGroup, leastBuilt, loansOn, spareDeeds, usualRent } from '../holdings';
import { roundsLeft } from '../horizon';
import type { Weights } from './weights';
import { developmentOf, yieldsOf, type SetYield } from './yields';

/** A charge that the next turn may bring. */
export interface Bill {
  amount: number;
  chance: number;
}

/** A player's landings on a square in their next turn, blended with the long run for the turns after it. */
function landings(table: Table, weights: Weights, seat: number, square: number): number {
  const { visits, ahead } = trafficOf(table.board);
  const { at, status, turnsToMiss } = table.players[seat];
  const next = turnsToMiss || (status === 'jailed' && table.rules.jail === 'wait') ? 0 : ahead[at][square];
  return weights.nearSight * next + (1 - weights.nearSight) * visits[square];
}

function billsAhead(table: Table, weights: Weights, seat: number): Bill[] {
  const bills: Bill[] = [];
  const { owners, mortgaged } = table;
  const { deeds, taxes } = layoutOf(table.board);
  for (const square of deeds) {
    if (owners[square] < 0 || owners[square] === seat || mortgaged[square]) continue;
    bills.push({ amount: usualRent(table, square), chance: landings(table, weights, seat, square) });
  }
  for (const { square, amount } of taxes)
    bills.push({ amount, chance: landings(table, weights, seat, square) });
  return bills;
}

/** The chance of a bill that `funds` do not cover. */
function chanceOfShortfall(bills: Bill[], funds: number): number {
  let total = 0;
  for (const { amount, chance } of bills) if (amount > funds) total += chance;
  return total;
}

/** Whatever lies ahead, it keeps this share of the average deed's price. */
const POCKET_MONEY = 0.25;

export function reserveFor(table: Table, weights: Weights, seat: number): number {
  let expected = 0;
  for (const { amount, chance } of billsAhead(table, weights, seat)) expected += amount * chance;
  return Math.ceil(Math.max(expected * weights.reserve, layoutOf(table.board).averagePrice * POCKET_MONEY));
}

/** One step of work on a whole group. `rate` is the rent that each pound brings in a round. */
interface Project {
  action: EstateAction;
  cost: number;
  rate: number;
}

/** Even a sale at a full refund loses some rent. */
const MIN_LOSS = 0.1;

/** The rent that a round brings for each pound that an odd deed could borrow. */
function deedRate(table: Table, seat: number, square: number): number {
  const held = countHeld(table.owners, layoutOf(table.board).setOf[square], seat);
  const income = trafficOf(table.board).visits[square] * bareRent(table, square, held, AVERAGE_ROLL);
  return (
    (income * (table.players.length - table.departed.length - 1)) / Math.max(1, mortgageValue(table, square))
  );
}

/** In a shortage, a hotel would hand its houses back for a rival to use. */
function hoardsHouses(table: Table, seat: number, square: number): boolean {
  const { rules, owners, buildings } = table;
  if (!rules.limitedBuildings || buildings[square] !== rules.housesBeforeHotel) return false;
  const wanted = layoutOf(table.board)
    .streetGroups.filter((group) => owners[group[0]] >= 0 && owners[group[0]] !== seat)
    .filter((group) => holdsAll(owners, group, owners[group[0]]))
    .flat()
    .reduce((sum, street) => sum + Math.max(0, rules.housesBeforeHotel - buildings[street]), 0);
  return wanted > HOUSE_STOCK - countBuildings(table).houses;
}

function projectsOn(table: Table, weights: Weights, seat: number, set: SetYield): Project[] {
  const rivals = rivalsOf(table, seat);
  const { visits } = trafficOf(table.board);
  const traffic = (square: number): number =>
    rivals.reduce((sum, rival) => sum + landings(table, weights, rival, square), 0);
  const runRate = developmentOf(table, set).rungs[0]?.rate ?? 0;
  const pledged = set.deeds.filter((square) => table.mortgaged[square]);
  if (pledged.length > 0) {
    const owed = pledged.reduce((sum, square) => sum + unmortgageCost(table, square), 0);
    const run = set.developments[0].rungs[0]?.cost ?? 1;
    const rate = (rivals.length * (runRate * run + set.developments[0].income)) / (run + owed);
    return pledged.map((square) => ({
      action: { type: 'unmortgage', square },
      cost: unmortgageCost(table, square),
      rate,
    }));
  }
  const step = table.buildings[leastBuilt(table, set.deeds)];
  return set.deeds
    .filter(
      (square) =>
        table.buildings[square] === step && !siteRefusal(table, square) && !hoardsHouses(table, seat, square),
    )
    .map((square) => {
      const cost = streetAt(table.board, square).houseCost;
      const rise = wholeGroupRent(table, square, step + 1) - wholeGroupRent(table, square, step);
      // A poor house is worth the average of the run that it starts.
      const perVisit = Math.max(rise / cost, visits[square] > 0 ? runRate / visits[square] : 0);
      return { action: { type: 'build', square }, cost, rate: perVisit * traffic(square) };
    });
}

/** The unmortgaged odd deeds, those that earn least for their loan first. */
export function pledges(table: Table, seat: number): number[] {
  return spareDeeds(table, seat)
    .filter((square) => !table.mortgaged[square])
    .sort((one, other) => deedRate(table, seat, one) - deedRate(table, seat, other));
}

/** Builds now if a round's extra rent outweighs the risk of having to sell again, and borrows to do so. */
function nextWork(
  table: Table,
  weights: Weights,
  seat: number,
  projects: Project[],
): EstateAction | undefined {
  const { cash } = table.players[seat];
  const spare = pledges(table, seat);
  const funds = cash + loansOn(table, spare);
  if (projects.every(({ cost }) => cost > funds)) return undefined;
  const bills = billsAhead(table, weights, seat);
  const loss = Math.max(MIN_LOSS, 1 - table.rules.buildingRefund / 100) * weights.fear;
  const best = Math.max(...projects.map(({ rate }) => rate));
  for (const { action, cost, rate } of projects.sort((one, other) => other.rate - one.rate)) {
    // It saves up for a good project rather than spend on one that is half as good.
    if (rate < best / 2) break;
    if (cost > funds || rate <= loss * chanceOfShortfall(bills, funds - cost)) continue;
    if (cost <= cash) return action;
    const cheap = spare.filter((square) => deedRate(table, seat, square) * weights.gearing < rate);
    if (cash + loansOn(table, cheap) >= cost) return { type: 'mortgage', square: cheap[0] };
  }
  return undefined;
}

/** Whether any work is within its reach. In most turns none is, and one pass can tell. */
function canAffordWork(table: Table, seat: number): boolean {
  let funds = table.players[seat].cash;
  let cheapest = Infinity;
  for (const square of layoutOf(table.board).deeds) {
    if (table.owners[square] !== seat) continue;
    if (table.mortgaged[square]) cheapest = Math.min(cheapest, unmortgageCost(table, square));
    else if (!inWholeGroup(table, seat, square)) funds += mortgageValue(table, square);
    else if (table.buildings[square] < hotelStep(table))
      cheapest = Math.min(cheapest, streetAt(table.board, square).houseCost);
  }
  return cheapest <= funds;
}

export function develop(table: Table, weights: Weights, seat: number): EstateAction | undefined {
  if (!canAffordWork(table, seat)) return undefined;
  const rounds = roundsLeft(table);
  const projects: Project[] = [];
  for (const set of yieldsOf(table)) {
    if (set.developments.length === 0 || !holdsAll(table.owners, set.deeds, seat)) continue;
    for (const project of projectsOn(table, weights, seat, set)) {
      // Interest is lost worth, and in the last round there is no earning it back.
      if (project.rate > 0 && (rounds > 0 || project.action.type === 'build')) projects.push(project);
    }
  }
  const work = projects.length > 0 ? nextWork(table, weights, seat, projects) : undefined;
  if (work || rounds === 0) return work;
  const earnsItsInterest = (square: number): boolean =>
    rounds === Infinity || deedRate(table, seat, square) * rounds * 100 >= table.rules.mortgageInterest;
  const { cash } = table.players[seat];
  const pledged = spareDeeds(table, seat).filter(
    (square) => table.mortgaged[square] && unmortgageCost(table, square) <= cash && earnsItsInterest(square),
  );
  if (pledged.length === 0) return undefined;
  const rival = Math.max(0, ...projects.map(({ rate }) => rate)) / weights.gearing;
  const saved = projects.reduce((sum, { cost }) => sum + cost, 0);
  const budget = cash - reserveFor(table, weights, seat);
  const [square] = pledged
    .filter(
      (deed) => unmortgageCost(table, deed) <= budget - (deedRate(table, seat, deed) > rival ? 0 : saved),
    )
    .sort((one, other) => deedRate(table, seat, other) - deedRate(table, seat, one));
  return square === undefined ? undefined : { type: 'unmortgage', square };
}
