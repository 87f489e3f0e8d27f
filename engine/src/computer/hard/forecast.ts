import { BANK, decisionBehindOffer, isInGame, MAX_PLAYERS, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/traffic';
import { builtValue } from '../../rules/property';
import { incomeWith, portfolioOf, type Portfolio, type Market } from './portfolio';
import type { Weights } from './weights';
import { yieldsOf } from './yields';

const PERIODS = 2;
/** A player worth this share of all the deeds' prices is neither rich nor poor. */
const USUAL_SHARE = 1 / 3;

/** A table made ready for asking "what if?". No trade changes `lead` or `tail`, so no round of trades can pump it. */
export interface Outlook extends Market {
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

function cashAfterDebt(table: Table): number[] {
  const cash = table.players.map((player) => player.cash);
  const open = decisionBehindOffer(table);
  if (open.kind === 'debt') {
    cash[open.seat] -= open.charge.amount;
    if (open.charge.to > BANK) cash[open.charge.to] += open.charge.amount;
  }
  return cash;
}

export function outlookOf(table: Table, weights: Weights): Outlook {
  const { wage } = trafficOf(table.board);
  const yields = yieldsOf(table);
  const market: Market = { table, weights, yields };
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
    yields,
    seats,
    cash: cashAfterDebt(table),
    portfolios: table.players.map((_, seat) => portfolioOf(market, table.owners, seat)),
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
