import type { EstateAction } from '../model/action';
import { deedAt } from '../model/board';
import type { Table } from '../model/game';
import { hasSmallSums } from '../model/layout';
import { isLastRound } from '../rules/wealth';
import { creditOf, isStreet, leastBuilt, loansOn, spareDeeds, wholeGroups, worstRent } from './holdings';
import type { Judgement } from './judgement';
import { stepToRaise } from './raise';
import {
  buildOn,
  deedWorth,
  freedomByThumb,
  JUMP,
  repayOne,
  thumbWeigher,
  type Thumb,
} from './rules-of-thumb';

const THUMB: Thumb = { wholeGroup: 1.5, nearGroup: 0.25, eachExtra: 0.15, envy: 0.7 };
const MIN_RESERVE = 100;
const MAX_RESERVE = 350;
/** Rents leap at the third house, as every family knows. */
const HOUSES_FIRST = 3;

function reserve(table: Table, seat: number): number {
  // A reserve of hundreds would keep it from ever buying.
  if (hasSmallSums(table.board)) return 0;
  return Math.min(MAX_RESERVE, Math.max(MIN_RESERVE, Math.round(worstRent(table, seat) / 2)));
}

/** Cash beyond its reserve, and for a deed that matters, what its odd deeds would raise. */
function budgetFor(table: Table, seat: number, square: number, worth: number): number {
  const spare = table.players[seat].cash - reserve(table, seat);
  if (worth <= deedAt(table.board, square).price) return spare;
  return spare + creditOf(table, seat);
}

function bidLimit(table: Table, seat: number, square: number): number {
  const worth = deedWorth(table, THUMB, seat, square);
  return Math.min(worth, budgetFor(table, seat, square, worth));
}

/** Mortgages an odd street if that, with its others, would pay for `work`. It keeps its stations and utilities. */
function borrowFor(
  table: Table,
  seat: number,
  work: (budget: number) => EstateAction | undefined,
  budget: number,
): EstateAction | undefined {
  const streets = spareDeeds(table, seat).filter(
    (square) => isStreet(table, square) && !table.mortgaged[square],
  );
  return streets.length > 0 && work(budget + loansOn(table, streets))
    ? { type: 'mortgage', square: streets[0] }
    : undefined;
}

function improve(table: Table, seat: number): EstateAction | undefined {
  const budget = table.players[seat].cash - reserve(table, seat);
  const groups = wholeGroups(table, seat).reverse();
  if (isLastRound(table)) return buildOn(table, groups, budget);
  const young = groups.filter((group) => table.buildings[leastBuilt(table, group)] < HOUSES_FIRST);
  const urgent = (funds: number): EstateAction | undefined =>
    buildOn(table, young, funds) ?? repayOne(table, young.flat(), funds);
  if (young.length > 0) {
    const work = urgent(budget) ?? borrowFor(table, seat, urgent, budget);
    if (work || urgent(Infinity)) return work;
  }
  return buildOn(table, groups, budget) ?? repayOne(table, spareDeeds(table, seat), budget - MIN_RESERVE);
}

/** A sound family player. */
export const NORMAL: Judgement = {
  buys: (table, seat, square) => bidLimit(table, seat, square) >= deedAt(table.board, square).price,
  bidLimit,
  bid: (_table, _seat, least, limit) => least + JUMP * Math.floor((limit - least) / (5 * JUMP)),
  reserve,
  improve,
  raise: stepToRaise,
  freedomWorth: freedomByThumb,
  drawsCard: (table, seat, fine) => worstRent(table, seat) < fine * 10,
  weigher: thumbWeigher(THUMB),
  margin: 0.05,
  pledges: () => [],
  offersPerTurn: 1,
  speculates: false,
};
