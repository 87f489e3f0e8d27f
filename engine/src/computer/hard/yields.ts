import { streetAt } from '../../model/board';
import { AVERAGE_ROLL } from '../../model/dice';
import type { Table } from '../../model/game';
import { layoutOf, oncePerBoard } from '../../model/layout';
import { trafficOf } from '../../odds/long-run';
import { bareRent, hotelStep, mortgageValue, wholeGroupRent } from '../../rules/property';
import { isStreet, leastBuilt } from '../holdings';

// An income here is the rent that one rival pays in an average turn.

/** A use for money: each pound of `cost` adds `rate` to income. */
export interface Rung {
  cost: number;
  rate: number;
}

/** What a set can earn on this board. */
export interface SetYield {
  deeds: number[];
  /** These two follow `deeds`: each one's loan, and, by the number held, its income outside a whole street group. */
  loans: number[];
  bare: number[][];
  /** By the number of buildings on the whole group. Empty for stations and utilities. */
  developments: Development[];
  /** The group's income after its best run of building, and what that money would earn on the board's best group. */
  builtUp: number;
  forgone: number;
}

export interface Development {
  income: number;
  spent: number;
  /** The rest of the building, in runs that pay best first: two poor houses may lead to a rich third. */
  rungs: Rung[];
}

function rungsFrom(developments: Development[], start: number): Rung[] {
  const rungs: Rung[] = [];
  for (let from = start; from < developments.length - 1;) {
    const { income, spent } = developments[from];
    const rateTo = (to: number): number =>
      (developments[to].income - income) / (developments[to].spent - spent);
    let best = from + 1;
    for (let to = best + 1; to < developments.length; to++) if (rateTo(to) >= rateTo(best)) best = to;
    if (rateTo(best) <= 0) break;
    rungs.push({ cost: developments[best].spent - spent, rate: rateTo(best) });
    from = best;
  }
  return rungs;
}

function developmentsOf(table: Table, group: number[]): Development[] {
  const { visits } = trafficOf(table.board);
  const site = { ...table, buildings: table.buildings.map(() => 0) };
  const developments: Development[] = [];
  for (let spent = 0; developments.length <= group.length * hotelStep(table);) {
    const income = group.reduce(
      (sum, at) => sum + visits[at] * wholeGroupRent(table, at, site.buildings[at]),
      0,
    );
    developments.push({ income, spent, rungs: [] });
    const next = leastBuilt(site, group);
    site.buildings[next]++;
    spent += streetAt(table.board, next).houseCost;
  }
  return developments.map((development, built) => ({
    ...development,
    rungs: rungsFrom(developments, built),
  }));
}

function survey(table: Table): SetYield[] {
  const { visits } = trafficOf(table.board);
  const yields = layoutOf(table.board).sets.map((deeds) => {
    const developments = isStreet(table, deeds[0]) ? developmentsOf(table, deeds) : [];
    const loans = deeds.map((square) => mortgageValue(table, square));
    const bare = [0, ...deeds].map((_, held) =>
      deeds.map((at) => (held ? visits[at] * bareRent(table, at, held, AVERAGE_ROLL) : 0)),
    );
    return { deeds, loans, bare, developments };
  });
  const bestRate = Math.max(0, ...yields.map(({ developments }) => developments[0]?.rungs[0]?.rate ?? 0));
  return yields.map(({ deeds, loans, bare, developments }) => {
    const { cost, rate } = developments[0]?.rungs[0] ?? { cost: 0, rate: 0 };
    const builtUp = (developments[0]?.income ?? 0) + cost * rate;
    return { deeds, loans, bare, developments, builtUp, forgone: cost * bestRate };
  });
}

const byHotelStep = oncePerBoard((): SetYield[][] => []);

/** In the order of the layout's sets. */
export function yieldsOf(table: Table): SetYield[] {
  return (byHotelStep(table.board)[hotelStep(table)] ??= survey(table));
}

export function developmentOf(table: Table, { deeds, developments }: SetYield): Development {
  let built = 0;
  for (const square of deeds) built += table.buildings[square];
  return developments[built];
}

/** What one player's deeds earn. */
export interface Earnings {
  /** The income of its whole groups as they stand, and what breaking them up would raise. */
  income: number;
  cushion: number;
  /** What more money would earn, best first. Keeping its odd deeds unmortgaged is one such use. */
  rungs: Rung[];
}

export function addRung(rungs: Rung[], rung: Rung): void {
  let place = rungs.length;
  for (; place > 0 && rungs[place - 1].rate < rung.rate; place--) rungs[place] = rungs[place - 1];
  rungs[place] = rung;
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
