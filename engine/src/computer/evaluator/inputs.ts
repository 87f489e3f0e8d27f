// What the network is told. Every sum is a share of the table's wealth, and nothing names a square or a group.
// The trained weights follow the order in which the inputs are written.

import { bailOf, salaryOf } from '../../model/board';
import { BANK, MAX_PLAYERS } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { mayAcquireDeeds } from '../../rules/property';
import { incomeWith } from '../hard/yields';
import { holdsAll } from '../holdings';
import { KINDS_OF_HOLD, type Estate } from './estate';
import { PLAYER_INPUTS } from './network';
import type { Survey } from './survey';

/** Rounds in each period of the forecast. */
const PERIODS = [2, 3, 5];
/** Turns of rivals' rents that the forecast keeps back from building. */
const CAUTION = 1.5;
/** An income is told as the rent of this many rounds. */
const ROUNDS_OF_RENT = 6;

// This keeps `tamed` short enough for V8 to inline at every call.
const { abs } = Math;

/** Nearly `value` when that is small, and never beyond 3, so that a strange table cannot throw the network. */
function tamed(value: number): number {
  return value / (abs(value) / 3 + 1);
}

export function describeTable(survey: Survey, inputs: Float64Array): void {
  const { table, tokens, unit, wage, unsold, shortage, roundsLeft } = survey;
  const { rules } = table;
  const { deeds, averagePrice, streetGroups } = layoutOf(table.board);
  let at = 0;
  inputs[at++] = 1; // a constant
  inputs[at++] = 4 / tokens.length - 1; // few players
  inputs[at++] = tokens.length === 2 ? 1 : 0; // duel
  inputs[at++] = 2 * unsold - 0.5;
  inputs[at++] = tamed((wage * 30) / unit) - 0.4;
  inputs[at++] = tamed(Math.log((unit * tokens.length) / (deeds.length * averagePrice)) - 0.5); // wealth
  inputs[at++] = tamed(deeds.length / Math.max(1, streetGroups.length) - 3.5) / 2; // deeds to a group
  // Neither of two good players will sell the other a way past a block, so they might as well be forbidden to.
  inputs[at++] = rules.trading && tokens.length > 2 ? 0 : 1;
  inputs[at++] = rules.auctions ? 0 : 1;
  inputs[at++] = rules.bankruptTo === 'creditor' ? 1 : 0;
  inputs[at++] = rules.activeInJail ? 1 : 0;
  inputs[at++] = rules.buildingRefund / 50 - 1;
  inputs[at++] = shortage;
  inputs[at++] = rules.endAtFirstBankruptcy ? 1 : 0;
  inputs[at++] = 2 / (1 + roundsLeft / 2); // end imminent
  inputs[at++] = 2 / (1 + roundsLeft / 15); // end in sight
  let untouched = 0;
  for (const group of streetGroups) if (holdsAll(table.owners, group, BANK)) untouched++;
  inputs[at++] = (3 * untouched) / Math.max(1, streetGroups.length);
  inputs[at] = 1 / (1 + 10 * unsold) - 0.5; // sold out
}

// Scratch space, since a search for deals describes hundreds of tables.
const perPlayer = (): Float64Array => new Float64Array(MAX_PLAYERS);
const STAGES = PERIODS.length + 1;
/** By stage of the forecast, from today to the end of its last period: each player's funds, their income, and all the incomes together. */
const funds = Array.from({ length: STAGES }, perPlayer);
const incomes = Array.from({ length: STAGES }, perPlayer);
const totals = new Float64Array(STAGES);
const closing = perPlayer();
const lasting = perPlayer();
const purses = perPlayer();

/** Plays the averages forward: everyone builds with what they have, pays rent, and builds or sells again. */
function forecast({ wage }: Survey, estates: Estate[], cash: number[]): void {
  const count = estates.length;
  for (let index = 0; index < count; index++) funds[0][index] = cash[index] + estates[index].credit;
  for (let stage = 0; stage < STAGES; stage++) {
    const now = funds[stage];
    const income = incomes[stage];
    let total = 0;
    for (let index = 0; index < count; index++) {
      const kept = stage === 0 ? 0 : CAUTION * (totals[stage - 1] - incomes[stage - 1][index]);
      total += income[index] = incomeWith(estates[index], now[index], kept);
    }
    totals[stage] = total;
    if (stage === PERIODS.length) break;
    for (let index = 0; index < count; index++)
      funds[stage + 1][index] = now[index] + PERIODS[stage] * (wage + count * income[index] - total);
  }
}

/** How far each player is likely to end behind the leader if worth decides, against the luck still to come. */
function reckonClosing({ table, tokens, wage, roundsLeft }: Survey, estates: Estate[], cash: number[]): void {
  const count = tokens.length;
  if (roundsLeft === Infinity) return void closing.fill(0);
  const income = incomes[roundsLeft < 4 ? 0 : 2];
  const total = totals[roundsLeft < 4 ? 0 : 2];
  let toThrow = 0;
  // A turn's salary, cards and taxes spread by about half a salary.
  let variance = Math.max(1, salaryOf(table.board) / 2) ** 2;
  for (let index = 0; index < count; index++) {
    const { visits } = estates[index];
    if (tokens[index].toThrow) toThrow++;
    if (visits > 0) variance += (2 * income[index] ** 2) / visits;
  }
  let best = -Infinity;
  for (let index = 0; index < count; index++) {
    const token = tokens[index];
    const takings = (token.toTake * (toThrow - Number(token.toThrow))) / (count - 1);
    const thisRound = takings + (token.toThrow ? wage - token.toPay : 0);
    const later = roundsLeft * (wage + count * income[index] - total);
    closing[index] = cash[index] + estates[index].worth + thisRound + later;
    best = Math.max(best, closing[index]);
  }
  const spread = Math.sqrt(variance * (2 * roundsLeft + (2 * toThrow) / count)) + 1;
  for (let index = 0; index < count; index++)
    closing[index] = (2 * tamed((closing[index] - best) / spread / 2)) / (1 + roundsLeft / 10);
}

/** The inputs of those still in, one after another, if they held these estates and this cash. */
export function describePlayers(
  survey: Survey,
  estates: Estate[],
  cash: number[],
  inputs: Float64Array,
): void {
  const { table, tokens, unit, unsold, shortage } = survey;
  const count = tokens.length;
  const perPound = 1 / unit;
  const perIncome = (ROUNDS_OF_RENT * count) / unit;
  const perGroup = 4 / Math.max(4, layoutOf(table.board).streetGroups.length);
  const small = 0.1 / perIncome;
  const perRent = 20 / Math.max(1, layoutOf(table.board).averagePrice);
  const perHope = perRent / 4;
  const forSale = (2 * unsold) / (unsold + 0.1);
  forecast(survey, estates, cash);
  reckonClosing(survey, estates, cash);
  let allPotential = 0;
  let allSquares = 0;
  let allLasting = 0;
  let allPurses = unit / 10;
  let allHopes = 0;
  for (let index = 0; index < count; index++) {
    const estate = estates[index];
    allLasting += lasting[index] = incomeWith(estate, Infinity, 0);
    allPurses += purses[index] = Math.max(
      0,
      cash[index] + estate.means - Math.max(0, estate.cushion - estate.groupLoans),
    );
    allHopes += estate.openHopes;
    allPotential += estate.promises[0];
    if (estate.visits > 0) allSquares += incomes[1][index] ** 2 / estate.visits;
  }
  for (let index = 0; index < count; index++) {
    const estate = estates[index];
    const token = tokens[index];
    const player = table.players[token.seat];
    const means = Math.max(0, cash[index] + estate.means);
    const ready = purses[index];
    const unbuilt = Math.max(0, incomes[0][index] - estate.income - estate.oddIncome);
    const squares = estate.visits > 0 ? incomes[1][index] ** 2 / estate.visits : 0;
    let ruin = 0;
    let squeeze = 0;
    for (let bill = 0; bill < token.bills.length; bill++) {
      const amount = token.bills[bill];
      const cover = (means * means) / (amount * amount + 1);
      ruin += token.chances[bill] / (1 + cover * cover);
      if (amount > ready) squeeze += token.chances[bill] * (amount - ready);
    }
    let strongest = 0;
    for (let rival = 0; rival < count; rival++)
      if (rival !== index && incomes[2][rival] > strongest) strongest = incomes[2][rival];
    const approach = estate.visits > 0 ? estate.visitsAhead / estate.visits / (count - 1) - 1 : 0;
    const backing = means / (means + unit / 2);
    let at = index * PLAYER_INPUTS;
    inputs[at++] = 2 * closing[index]; // how far behind it would close
    inputs[at++] = tamed(2 * ((cash[index] + estate.worth) * perPound - 0.9));
    inputs[at++] = 2 * Math.log(means * perPound + 0.05) + 1;
    inputs[at++] = tamed(2 * ready * perPound) - 0.6; // ready cash
    inputs[at++] = tamed(2 * funds[0][index] * perPound) - 0.5; // funds now
    inputs[at++] = tamed(2 * (funds[2][index] + estate.cushion) * perPound) - 0.8; // funds later
    inputs[at++] = tamed((funds[3][index] + estate.cushion) * perPound) - 0.5; // funds last
    inputs[at++] = tamed(estate.income * perIncome) - 0.4; // group income
    inputs[at++] = tamed(4 * estate.oddIncome * perIncome) - 0.3;
    inputs[at++] = tamed(4 * estate.oddPotential * perIncome) - 0.3;
    inputs[at++] = tamed(incomes[0][index] * perIncome) - 0.5; // income now
    inputs[at++] = tamed(incomes[1][index] * perIncome) - 0.5; // income soon
    inputs[at++] = tamed(incomes[3][index] * perIncome) - 0.5; // income last
    inputs[at++] = tamed(lasting[index] * perIncome * 0.5) - 0.5; // income built up
    inputs[at++] = (3 * (incomes[0][index] - totals[0] / count)) / (totals[0] + small); // income share now
    inputs[at++] = (3 * (incomes[3][index] - totals[3] / count)) / (totals[3] + small); // income share last
    inputs[at++] = (2 * (estate.promises[0] - allPotential / count)) / (allPotential + small); // whole promise share
    inputs[at++] = tamed((totals[1] - incomes[1][index]) * perIncome * 0.5) - 0.6; // its rivals’ income
    inputs[at++] = tamed(strongest * perIncome) - 0.8;
    inputs[at++] = tamed(Math.sqrt(squares * count) * perPound * 3) - 0.5; // takings spread
    inputs[at++] = tamed((3 * Math.sqrt(Math.max(0, allSquares - squares))) / (means + unit / 10)) - 0.8; // bills spread
    for (let hold = 0; hold < KINDS_OF_HOLD; hold++) {
      inputs[at++] = tamed(estate.promises[hold] * perIncome * perGroup * 2) - 0.4;
      inputs[at++] = tamed(estate.groups[hold] * perGroup * 1.5) - 0.4;
    }
    inputs[at++] = tamed(estate.bestHope * perIncome * backing * 2) - 0.3;
    inputs[at++] = 4 * backing * unsold - 0.5; // buying power
    inputs[at++] = tamed(10 * estate.groupLoans * perPound);
    inputs[at++] = (shortage * estate.houses) / 8; // scarce houses
    inputs[at++] = tamed(8 * (token.toTake - token.toPay) * perPound); // rent balance ahead
    inputs[at++] = tamed(10 * squeeze * perPound);
    inputs[at++] = 5 * ruin;
    inputs[at++] = tamed(unbuilt * perIncome * approach); // rivals near unbuilt
    inputs[at++] = token.seat === table.turn ? tamed(2 * unbuilt * perIncome) : 0; // may build now
    inputs[at++] = token.wait / (count - 1) - 0.5;
    // A salary and the right to buy both lie at the end of the lap.
    const lap = player.at / table.board.squares.length;
    inputs[at++] = tamed(
      8 * (lap - 0.5) * salaryOf(table.board) * perPound +
        2 * player.jailCards.length * (bailOf(table.board) / 5) * perPound * 4,
    ); // salary and jail cards
    inputs[at++] = mayAcquireDeeds(table, token.seat) ? token.shopping : 2 * (lap - 1);
    inputs[at++] = player.status === 'jailed' ? 1 - player.jailTurns / 4 : 0;
    const lead = lasting[index] - allLasting / count;
    const purseShare = (count * ready) / allPurses;
    const rivalsHopes = tamed((allHopes - estate.openHopes) * perHope);
    inputs[at++] = (3 * lead) / (allLasting + small); // its share, once all is repaid and built up
    inputs[at++] = tamed(lead * perRent); // and its lead
    inputs[at++] = (purseShare - 1) * forSale;
    inputs[at++] = tamed(estate.openHopes * perHope) * purseShare; // its power to fulfil its hopes
    inputs[at++] = rivalsHopes;
    inputs[at] = rivalsHopes * (purseShare - 1); // its power to spoil them
  }
}
