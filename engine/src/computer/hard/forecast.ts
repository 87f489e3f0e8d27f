import { BANK, isInGame, MAX_PLAYERS, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/long-run';
import { builtValue, unmortgageCost } from '../../rules/property';
import { cashOncePaid, countHeld } from '../holdings';
import { futureShare } from '../horizon';
import type { Weigher } from '../judgement';
import { listBalance, ownersAfter } from '../trading/deal';
import type { Weights } from './weights';
import { addRung, developmentOf, incomeWith, yieldsOf, type Earnings } from './yields';

const PERIODS = 2;
/** A player worth this share of all the deeds' prices is neither rich nor poor. */
const USUAL_SHARE = 1 / 3;

/** One player's deeds, boiled down for the forecast. */
export interface Portfolio extends Earnings {
  /** What its odd deeds could borrow, less what it must repay before it can build. */
  credit: number;
  /** What its deeds and buildings count for apart from their income. */
  assets: number;
  /** The income that its groups and part-groups promise one day. */
  promise: number;
}

export function portfolioOf(table: Table, weights: Weights, owners: number[], seat: number): Portfolio {
  const yields = yieldsOf(table);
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

/** A table made ready for asking "what if?". No trade changes `lead` or `tail`, so no round of trades can pump it. */
export interface Outlook {
  table: Table;
  weights: Weights;
  /** Those still in. */
  seats: number[];
  /** By seat, with any open debt taken as paid. */
  cash: number[];
  portfolios: Portfolio[];
  wage: number;
  lead: number;
  tail: number;
  backing: number;
}

export function outlookOf(table: Table, weights: Weights): Outlook {
  const { wage } = trafficOf(table.board);
  const seats: number[] = [];
  for (let seat = 0; seat < table.players.length; seat++) if (isInGame(table.players[seat])) seats.push(seat);
  const { deeds, averagePrice } = layoutOf(table.board);
  const usual = deeds.length * averagePrice * USUAL_SHARE;
  let wealth = 0;
  for (const seat of seats) wealth += table.players[seat].cash;
  for (const square of deeds) if (table.owners[square] !== BANK) wealth += builtValue(table, square);
  const worth = Math.max(usual / 2, wealth / seats.length);
  return {
    table,
    weights,
    seats,
    cash: cashOncePaid(table),
    portfolios: table.players.map((_, seat) => portfolioOf(table, weights, table.owners, seat)),
    wage,
    backing: weights.backing * averagePrice,
    lead: weights.spread * worth,
    tail: weights.tail * (worth / usual) ** weights.patience,
  };
}

// Scratch space, since a turn's trading takes hundreds of forecasts.
const funds = new Float64Array(MAX_PLAYERS);
const incomes = new Float64Array(MAX_PLAYERS);

/** Plays the averages forward: everyone builds with what they have, pays rent, and builds or sells again. */
function forecast({ seats, weights, wage, tail, backing }: Outlook, portfolios: Portfolio[]): void {
  const count = seats.length;
  let total = 0;
  for (let seat = 0; seat < portfolios.length; seat++) total += incomes[seat] = portfolios[seat].income;
  for (let period = 0; period < PERIODS; period++) {
    const before = total;
    total = 0;
    for (let index = 0; index < count; index++) {
      const seat = seats[index];
      const kept = weights.caution * (before - incomes[seat]);
      total += incomes[seat] = incomeWith(portfolios[seat], funds[seat], kept);
    }
    for (let index = 0; index < count; index++) {
      const seat = seats[index];
      funds[seat] += weights.stride * (wage + count * incomes[seat] - total);
    }
  }
  for (let index = 0; index < count; index++) {
    const seat = seats[index];
    const { assets, cushion, promise } = portfolios[seat];
    const means = Math.max(0, funds[seat] + cushion);
    funds[seat] +=
      assets + count * (tail * incomes[seat] + (weights.promise * promise * means) / (means + backing));
  }
}

/**
 * How far `seat` can expect to end up ahead of its rivals, of whom the strongest count most, if the deeds are
 * as in `portfolios` and `payer` first pays `amount` to `payee`, who may be the bank.
 */
export function standing(
  outlook: Outlook,
  seat: number,
  portfolios: Portfolio[],
  payer: number,
  payee: number,
  amount: number,
): number {
  const { seats, cash, lead } = outlook;
  for (let each = 0; each < cash.length; each++) funds[each] = cash[each] + portfolios[each].credit;
  funds[payer] -= amount;
  if (payee !== BANK) funds[payee] += amount;
  forecast(outlook, portfolios);
  let strongest = -Infinity;
  for (let index = 0; index < seats.length; index++) {
    if (seats[index] !== seat && funds[seats[index]] > strongest) strongest = funds[seats[index]];
  }
  let field = 0;
  for (let index = 0; index < seats.length; index++) {
    const gap = funds[seats[index]] - strongest;
    if (seats[index] !== seat) field += gap === 0 ? 1 : Math.exp(gap / lead);
  }
  return funds[seat] - strongest - lead * Math.log(field);
}

/** A pound's worth is measured over a gift of this share of a telling lead. */
const SAMPLE_GIFT = 0.1;

/** Each deal's change in standing, in the pounds of today that would do as much for that player. */
function weighByForecast(table: Table, weights: Weights): Weigher {
  const outlook = outlookOf(table, weights);
  const gift = outlook.lead * SAMPLE_GIFT;
  const scales: { now: number; pound: number }[] = [];
  const scaleFor = (seat: number): (typeof scales)[number] => {
    const now = standing(outlook, seat, outlook.portfolios, seat, BANK, 0);
    const richer = standing(outlook, seat, outlook.portfolios, seat, BANK, -gift);
    return { now, pound: Math.max(1, (richer - now) / gift) };
  };
  const gainOf = (seat: number, other: number, after: Portfolio[], cash: number): number => {
    const { now, pound } = (scales[seat] ??= scaleFor(seat));
    return (standing(outlook, seat, after, seat, other, cash) - now) / pound;
  };
  return (deal) => {
    const { seat, partner } = deal;
    const owners = ownersAfter(table, deal);
    const after = outlook.portfolios.slice();
    after[seat] = portfolioOf(table, weights, owners, seat);
    after[partner] = portfolioOf(table, weights, owners, partner);
    return {
      own: (cash) => gainOf(seat, partner, after, cash),
      partner: (cash) => gainOf(partner, seat, after, cash),
    };
  };
}

/** As the end nears the forecast gives way to worth, which is all that counts in the last round. */
export function weighDeals(table: Table, weights: Weights): Weigher {
  const share = futureShare(table);
  if (share === 1) return weighByForecast(table, weights);
  const weigh = share > 0 ? weighByForecast(table, weights) : undefined;
  return (deal) => {
    const balance = listBalance(table, deal);
    const forecast = weigh?.(deal);
    return {
      own: (cash) => (1 - share) * (balance - cash) + share * (forecast?.own(cash) ?? 0),
      partner: (cash) => (1 - share) * (-balance - cash) + share * (forecast?.partner(cash) ?? 0),
    };
  };
}
