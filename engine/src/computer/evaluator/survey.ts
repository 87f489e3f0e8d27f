import { salaryOf } from '../../model/board';
import { BANK, decisionBehindOffer, isInGame, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { trafficOf } from '../../odds/long-run';
import { countBuildings, HOUSE_STOCK, rentAtStep, rentWaiver } from '../../rules/property';
import { isLastRound } from '../../rules/wealth';
import { cashOncePaid, countHeld } from '../holdings';
import { estateOf, landingsAhead, type Estate } from './estate';

/** Where a player's token stands, and what lies just ahead of it. No deal changes any of this. */
export interface Token {
  seat: number;
  /** How many others throw before it does. */
  wait: number;
  /** Whether it has still to throw in this round. */
  toThrow: boolean;
  /** The rents of built streets within its reach, and the chance of each. */
  bills: number[];
  chances: number[];
  /** The rent that it can expect to pay on its next turn, and to take on the rivals' next. */
  toPay: number;
  toTake: number;
  /** Its chance of landing on a deed for sale. */
  shopping: number;
}

/** A table made ready for asking "what if these deeds and this cash changed hands?". */
export interface Survey {
  table: Table;
  /** These three are for those still in, in seat order. The cash is with every charge taken as paid. */
  tokens: Token[];
  cash: number[];
  estates: Estate[];
  /** The sum of money that all others are measured in: about an average player's worth. */
  unit: number;
  wage: number;
  /** The share of the deeds that the bank holds. */
  unsold: number;
  /** How much of the stock of houses is used, if it is limited. */
  shortage: number;
  /** Whole rounds to come after this one. For a target worth it is a guess. */
  roundsLeft: number;
}

/** Keeps `unit` above nought, as a share of all the deeds' prices. */
const MIN_UNIT = 0.05;

function tokensOf(table: Table): Token[] {
  const { players, turn, owners, buildings } = table;
  const { deeds } = layoutOf(table.board);
  const { kind } = decisionBehindOffer(table);
  const throwsNow =
    kind === 'roll' ||
    (kind === 'jail' ? table.rules.jail === 'doubles' : kind !== 'end' && table.next !== 'end');
  const next = throwsNow ? turn : turn + 1;
  const tokens: Token[] = [];
  const bySeat: Token[] = [];
  for (let seat = 0; seat < players.length; seat++) {
    if (!isInGame(players[seat])) continue;
    const toThrow = seat >= next;
    tokens.push(
      (bySeat[seat] = { seat, wait: 0, toThrow, bills: [], chances: [], toPay: 0, toTake: 0, shopping: 0 }),
    );
  }
  const first = Math.max(
    0,
    tokens.findIndex(({ toThrow }) => toThrow),
  );
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    token.wait = (index - first + tokens.length) % tokens.length;
    const ahead = landingsAhead(table, token.seat);
    if (!ahead) continue;
    for (const square of deeds) {
      const owner = owners[square];
      const chance = ahead[square];
      if (owner === BANK) token.shopping += chance;
      if (buildings[square] === 0 || owner === token.seat || chance < 0.004 || rentWaiver(table, square))
        continue;
      const rent = rentAtStep(table, square, buildings[square]);
      token.bills.push(rent);
      token.chances.push(chance);
      token.toPay += chance * rent;
      bySeat[owner].toTake += chance * rent;
    }
  }
  return tokens;
}

function roundsLeftAt(table: Table, cash: number[], estates: Estate[], wage: number): number {
  if (isLastRound(table)) return 0;
  const { roundLimit, targetWorth } = table.rules;
  let rounds = roundLimit ? roundLimit - table.round : Infinity;
  if (!targetWorth) return rounds;
  const incomes = estates.map(({ income, oddIncome }) => income + oddIncome);
  const total = incomes.reduce((sum, income) => sum + income);
  for (const [index, { worth }] of estates.entries()) {
    // Luck carries a player towards the target even when the averages do not.
    const growth =
      Math.max(1, salaryOf(table.board) / 10, wage + incomes.length * incomes[index] - total) + total / 4;
    rounds = Math.min(rounds, 0.5 + (targetWorth - worth - cash[index]) / growth);
  }
  return Math.max(0, rounds);
}

export function surveyOf(table: Table): Survey {
  const { deeds, averagePrice } = layoutOf(table.board);
  const { wage } = trafficOf(table.board);
  const tokens = tokensOf(table);
  const bySeat = cashOncePaid(table, table.charges);
  const cash = tokens.map(({ seat }) => bySeat[seat]);
  const estates = tokens.map(({ seat }) => estateOf(table, table.owners, seat));
  let worth = 0;
  for (let index = 0; index < tokens.length; index++)
    worth += Math.max(0, cash[index] + estates[index].worth);
  return {
    table,
    tokens,
    cash,
    estates,
    unit: worth / tokens.length + MIN_UNIT * deeds.length * averagePrice,
    wage,
    unsold: countHeld(table.owners, deeds, BANK) / deeds.length,
    shortage: table.rules.limitedBuildings ? countBuildings(table).houses / HOUSE_STOCK : 0,
    roundsLeft: roundsLeftAt(table, cash, estates, wage),
  };
}
