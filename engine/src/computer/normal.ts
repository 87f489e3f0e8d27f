import type { EstateAction } from '../model/action';
import { deedAt } from '../model/board';
import type { Table } from '../model/game';
import { BID_STEP } from '../rules/market';
import { mortgageValue } from '../rules/property';
import {
  buildOn,
  deedWorth,
  freedomByThumb,
  repayOne,
  spareDeeds,
  thumbWeigher,
  wholeGroups,
  type Thumb,
} from './family';
import { leastBuilt, worstRent } from './holdings';
import type { Judgement } from './judgement';
import { planToRaise } from './raise';

const THUMB: Thumb = { wholeGroup: 1.5, nearGroup: 0.25, eachExtra: 0.15, envy: 0.7 };
const LEAST_RESERVE = 100;
const MOST_RESERVE = 350;
/** Rents leap at the third house, as every family knows. */
const HOUSES_FIRST = 3;

function reserve(table: Table, seat: number): number {
  return Math.min(MOST_RESERVE, Math.max(LEAST_RESERVE, Math.round(worstRent(table, seat) / 2)));
}

/** Cash beyond its reserve, and for a deed that matters, what its odd deeds would raise. */
function budgetFor(table: Table, seat: number, square: number, worth: number): number {
  const spare = table.players[seat].cash - reserve(table, seat);
  if (worth <= deedAt(table.board, square).price) return spare;
  return spareDeeds(table, seat).reduce(
    (sum, deed) => sum + (table.mortgaged[deed] ? 0 : mortgageValue(table, deed)),
    spare,
  );
}

function bidLimit(table: Table, seat: number, square: number): number {
  const worth = table.timeUp ? deedAt(table.board, square).price : deedWorth(table, THUMB, seat, square);
  return Math.min(worth, budgetFor(table, seat, square, worth));
}

function improve(table: Table, seat: number): EstateAction | undefined {
  const budget = table.players[seat].cash - reserve(table, seat);
  if (budget <= 0) return undefined;
  const groups = wholeGroups(table, seat).reverse();
  const young = groups.filter((group) => table.buildings[leastBuilt(table, group)] < HOUSES_FIRST);
  if (table.timeUp) return buildOn(table, seat, groups, budget);
  return (
    repayOne(table, groups.flat(), budget) ??
    buildOn(table, seat, [...young, ...groups], budget) ??
    repayOne(table, spareDeeds(table, seat), budget - LEAST_RESERVE)
  );
}

/** A sound family player. */
export const NORMAL: Judgement = {
  buys: (table, seat, square) => bidLimit(table, seat, square) >= deedAt(table.board, square).price,
  bidLimit,
  bid: (_table, _seat, least, limit) => least + BID_STEP * Math.floor((limit - least) / (5 * BID_STEP)),
  reserve,
  improve,
  raise: (table, seat, amount) => planToRaise(table, seat, amount)[0],
  freedomWorth: freedomByThumb,
  drawsCard: (table, seat, fine) => worstRent(table, seat) < fine * 10,
  weigher: thumbWeigher(THUMB),
  margin: 0.05,
  asking: ['premium', 0.5, 1],
  offersPerTurn: 1,
  speculates: false,
};
