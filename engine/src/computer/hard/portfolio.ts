import { BANK, type Table } from '../../model/game';
import { unmortgageCost } from '../../rules/property';
import { countHeld } from '../holdings';
import type { Weights } from './weights';
import { developmentOf, type Rung, type SetYield } from './yields';

/** One player's deeds, boiled down for the forecast. */
export interface Portfolio {
  /** What its odd deeds could borrow, less what it must repay before it can build. */
  credit: number;
  /** The income of its whole groups as they stand, and what breaking them up would raise. */
  income: number;
  cushion: number;
  /** What more money would earn, best first. Keeping its odd deeds unmortgaged is one such use. */
  rungs: Rung[];
  /** What its deeds and buildings count for apart from their income. */
  assets: number;
  /** The income that its groups and part-groups promise one day. */
  promise: number;
}

export type Earnings = Pick<Portfolio, 'income' | 'cushion' | 'rungs'>;

/** What a portfolio is drawn up from. */
export interface Market {
  table: Table;
  weights: Weights;
  yields: SetYield[];
}

export function addRung(rungs: Rung[], rung: Rung): void {
  let place = rungs.length;
  for (; place > 0 && rungs[place - 1].rate < rung.rate; place--) rungs[place] = rungs[place - 1];
  rungs[place] = rung;
}

export function portfolioOf({ table, weights, yields }: Market, owners: number[], seat: number): Portfolio {
  const portfolio: Portfolio = { credit: 0, income: 0, cushion: 0, rungs: [], assets: 0, promise: 0 };
  let hopes = 0;
  let oddLoans = 0;
  let oddIncome = 0;
  let stillBuilding = false;
  for (let index = 0; index < yields.length; index++) {
    const set = yields[index];
    const { deeds } = set;
    const held = countHeld(owners, deeds, seat);
    if (held === 0) continue;
    let chance = 1;
    let loans = 0;
    let bare = 0;
    for (let place = 0; place < deeds.length; place++) {
      const square = deeds[place];
      if (owners[square] !== seat) {
        chance *= owners[square] === BANK ? weights.open : weights.blocked;
        continue;
      }
      loans += set.loans[place];
      bare += set.bare[held][place];
      if (table.mortgaged[square]) portfolio.credit -= unmortgageCost(table, square);
    }
    portfolio.assets += loans * weights.title;
    const promise = Math.max(0, set.builtUp - weights.thrift * set.forgone);
    if (held < deeds.length || set.developments.length === 0) {
      portfolio.credit += loans;
      hopes += (weights.veto + (1 - weights.veto) * chance) * promise;
      oddLoans += loans;
      oddIncome += bare;
      continue;
    }
    const development = developmentOf(table, set);
    portfolio.income += development.income;
    portfolio.cushion += loans + (development.spent * table.rules.buildingRefund) / 100;
    portfolio.assets += loans + development.spent;
    portfolio.promise += promise;
    stillBuilding ||= development.rungs.length > 0;
    for (const rung of development.rungs) addRung(portfolio.rungs, rung);
  }
  if (oddLoans > 0) addRung(portfolio.rungs, { cost: oddLoans, rate: oddIncome / oddLoans });
  portfolio.promise += stillBuilding ? hopes / (1 + weights.glut) : hopes;
  return portfolio;
}

/** Its income with `funds` put to their best use. Short of funds, it sells up little by little. */
export function incomeWith({ income, cushion, rungs }: Earnings, funds: number, kept: number): number {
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
