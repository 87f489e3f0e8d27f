import { BANK, type Table } from '../../model/game';
import { mortgageValue, unmortgageCost } from '../../rules/property';
import type { Weights } from './weights';
import { bareRent, stageOf, type Rung, type SetYield } from './yields';

/** One player's deeds, boiled down for the forecast. */
export interface Portfolio {
  /** What its odd deeds could borrow, less what it must repay before it can build. */
  credit: number;
  /** The income of its whole groups as they stand, and what breaking them up would raise. */
  income: number;
  cushion: number;
  /** What more money would earn, best first. Keeping an odd deed unmortgaged is one such use. */
  rungs: Rung[];
  /** What its deeds and buildings count for apart from their income. */
  assets: number;
  /** The income that its groups and part-groups promise one day. */
  promise: number;
}

/** What a portfolio is drawn up from. */
export interface Survey {
  table: Table;
  weights: Weights;
  yields: SetYield[];
  visits: number[];
}

function addRung(rungs: Rung[], rung: Rung): void {
  let place = rungs.length;
  for (; place > 0 && rungs[place - 1].rate < rung.rate; place--) rungs[place] = rungs[place - 1];
  rungs[place] = rung;
}

export function portfolioOf(
  { table, weights, yields, visits }: Survey,
  owners: number[],
  seat: number,
): Portfolio {
  const rungs: Rung[] = [];
  let [credit, income, cushion, assets, promise, busy, hopes] = [0, 0, 0, 0, 0, 0, 0];
  for (const set of yields) {
    const { deeds } = set;
    let held = 0;
    let chance = 1;
    for (const square of deeds) {
      if (owners[square] === seat) held++;
      else chance *= owners[square] === BANK ? weights.open : weights.blocked;
    }
    if (held === 0) continue;
    let loans = 0;
    let bare = 0;
    for (const square of deeds) {
      if (owners[square] !== seat) continue;
      loans += mortgageValue(table, square);
      bare += visits[square] * bareRent(table, square, held);
      if (table.mortgaged[square]) credit -= unmortgageCost(table, square);
    }
    assets += loans * weights.title;
    if (held < deeds.length || set.stages.length === 0) {
      credit += loans;
      hopes += chance * set.promise;
      if (loans > 0) addRung(rungs, { cost: loans, rate: bare / loans });
      continue;
    }
    const stage = stageOf(table, set);
    income += stage.income;
    cushion += loans + (stage.spent * table.rules.buildingRefund) / 100;
    assets += loans + stage.spent;
    promise += set.promise;
    busy += stage.rungs.length > 0 ? 1 : 0;
    for (const rung of stage.rungs) addRung(rungs, rung);
  }
  return {
    credit,
    income,
    cushion,
    rungs,
    assets,
    promise: promise + hopes / (1 + weights.glut * Math.min(1, busy)),
  };
}

/** Its income with `funds` put to their best use. Short of funds, it sells up little by little. */
export function incomeWith({ income, cushion, rungs }: Portfolio, funds: number, kept: number): number {
  if (funds < 0) return funds + cushion > 0 ? income * (1 + funds / cushion) : 0;
  let total = income;
  let left = funds - kept;
  for (let index = 0; left > 0 && index < rungs.length; index++) {
    const { cost, rate } = rungs[index];
    total += Math.min(left, cost) * rate;
    left -= cost;
  }
  return total;
}
