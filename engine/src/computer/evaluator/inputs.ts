// What the network is told. Every sum is a share of the table's wealth, and nothing names a square or a group.

import { bailOf, salaryOf } from '../../model/board';
import { BANK, MAX_PLAYERS } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { mayAcquireDeeds } from '../../rules/property';
import { incomeWith } from '../hard/yields';
import { holdsAll } from '../holdings';
import { KINDS_OF_HOLD, type Estate } from './estate';
import { PLAYER_INPUTS } from './network';
import type { Survey } from './survey';

// The trained weights follow the order of these two lists.
const enum TableInput {
  constant,
  fewPlayers,
  duel,
  unsold,
  wage,
  wealth,
  deedsToAGroup,
  noTrading,
  noAuctions,
  creditorInherits,
  activeInJail,
  buildingRefund,
  houseShortage,
  endsAtFirstBankruptcy,
  endImminent,
  endInSight,
  untouchedGroups,
  soldOut,
}

const enum PlayerInput {
  behindAtClose,
  worth,
  means,
  readyCash,
  // In the forecast, "soon", "later" and "last" are the ends of its three periods.
  fundsNow,
  fundsLater,
  fundsLast,
  groupIncome,
  oddIncome,
  oddPotential,
  incomeNow,
  incomeSoon,
  incomeLast,
  incomeBuiltUp,
  incomeShareNow,
  incomeShareLast,
  wholePromiseShare,
  rivalsIncome,
  strongestRival,
  takingsSpread,
  billsSpread,
  // A pair for each kind of hold, in the order of `HOLDS`.
  wholePromise,
  wholeGroups,
  lastWithBankPromise,
  lastWithBankGroups,
  lastWithRivalPromise,
  lastWithRivalGroups,
  unopposedPromise,
  unopposedGroups,
  opposedPromise,
  opposedGroups,
  bestHope,
  buyingPower,
  groupLoans,
  scarceHouses,
  rentBalanceAhead,
  squeeze,
  ruin,
  rivalsNearUnbuilt,
  mayBuildNow,
  wait,
  salaryAndJailCards,
  shopping,
  jailed,
  // What it would earn for good, with every loan repaid and every group built up.
  lastingShare,
  lastingBalance,
  // Who can outbid whom, and for what.
  purseShare,
  ownHopesBacked,
  rivalsHopes,
  rivalsHopesBacked,
}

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
  inputs[TableInput.constant] = 1;
  inputs[TableInput.fewPlayers] = 4 / tokens.length - 1;
  inputs[TableInput.duel] = tokens.length === 2 ? 1 : 0;
  inputs[TableInput.unsold] = 2 * unsold - 0.5;
  inputs[TableInput.wage] = tamed((wage * 30) / unit) - 0.4;
  inputs[TableInput.wealth] = tamed(Math.log((unit * tokens.length) / (deeds.length * averagePrice)) - 0.5);
  inputs[TableInput.deedsToAGroup] = tamed(deeds.length / Math.max(1, streetGroups.length) - 3.5) / 2;
  // Neither of two good players will sell the other a way past a block, so they might as well be forbidden to.
  inputs[TableInput.noTrading] = rules.trading && tokens.length > 2 ? 0 : 1;
  inputs[TableInput.noAuctions] = rules.auctions ? 0 : 1;
  inputs[TableInput.creditorInherits] = rules.bankruptTo === 'creditor' ? 1 : 0;
  inputs[TableInput.activeInJail] = rules.activeInJail ? 1 : 0;
  inputs[TableInput.buildingRefund] = rules.buildingRefund / 50 - 1;
  inputs[TableInput.houseShortage] = shortage;
  inputs[TableInput.endsAtFirstBankruptcy] = rules.endAtFirstBankruptcy ? 1 : 0;
  inputs[TableInput.endImminent] = 2 / (1 + roundsLeft / 2);
  inputs[TableInput.endInSight] = 2 / (1 + roundsLeft / 15);
  let untouched = 0;
  for (const group of streetGroups) if (holdsAll(table.owners, group, BANK)) untouched++;
  inputs[TableInput.untouchedGroups] = (3 * untouched) / Math.max(1, streetGroups.length);
  inputs[TableInput.soldOut] = 1 / (1 + 10 * unsold) - 0.5;
}

// Scratch space, since a search for deals describes hundreds of tables.
const perPlayer = (): Float64Array => new Float64Array(MAX_PLAYERS);
const STAGES = PERIODS.length + 1;
/** By stage of the forecast, from today: each player's funds, their income, and all the incomes together. */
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
    const at = index * PLAYER_INPUTS;
    inputs[at + PlayerInput.behindAtClose] = 2 * closing[index];
    inputs[at + PlayerInput.worth] = tamed(2 * ((cash[index] + estate.worth) * perPound - 0.9));
    inputs[at + PlayerInput.means] = 2 * Math.log(means * perPound + 0.05) + 1;
    inputs[at + PlayerInput.readyCash] = tamed(2 * ready * perPound) - 0.6;
    inputs[at + PlayerInput.fundsNow] = tamed(2 * funds[0][index] * perPound) - 0.5;
    inputs[at + PlayerInput.fundsLater] = tamed(2 * (funds[2][index] + estate.cushion) * perPound) - 0.8;
    inputs[at + PlayerInput.fundsLast] = tamed((funds[3][index] + estate.cushion) * perPound) - 0.5;
    inputs[at + PlayerInput.groupIncome] = tamed(estate.income * perIncome) - 0.4;
    inputs[at + PlayerInput.oddIncome] = tamed(4 * estate.oddIncome * perIncome) - 0.3;
    inputs[at + PlayerInput.oddPotential] = tamed(4 * estate.oddPotential * perIncome) - 0.3;
    inputs[at + PlayerInput.incomeNow] = tamed(incomes[0][index] * perIncome) - 0.5;
    inputs[at + PlayerInput.incomeSoon] = tamed(incomes[1][index] * perIncome) - 0.5;
    inputs[at + PlayerInput.incomeLast] = tamed(incomes[3][index] * perIncome) - 0.5;
    inputs[at + PlayerInput.incomeBuiltUp] = tamed(lasting[index] * perIncome * 0.5) - 0.5;
    inputs[at + PlayerInput.incomeShareNow] =
      (3 * (incomes[0][index] - totals[0] / count)) / (totals[0] + small);
    inputs[at + PlayerInput.incomeShareLast] =
      (3 * (incomes[3][index] - totals[3] / count)) / (totals[3] + small);
    inputs[at + PlayerInput.wholePromiseShare] =
      (2 * (estate.promises[0] - allPotential / count)) / (allPotential + small);
    inputs[at + PlayerInput.rivalsIncome] = tamed((totals[1] - incomes[1][index]) * perIncome * 0.5) - 0.6;
    inputs[at + PlayerInput.strongestRival] = tamed(strongest * perIncome) - 0.8;
    inputs[at + PlayerInput.takingsSpread] = tamed(Math.sqrt(squares * count) * perPound * 3) - 0.5;
    inputs[at + PlayerInput.billsSpread] =
      tamed((3 * Math.sqrt(Math.max(0, allSquares - squares))) / (means + unit / 10)) - 0.8;
    for (let hold = 0; hold < KINDS_OF_HOLD; hold++) {
      inputs[at + PlayerInput.wholePromise + 2 * hold] =
        tamed(estate.promises[hold] * perIncome * perGroup * 2) - 0.4;
      inputs[at + PlayerInput.wholeGroups + 2 * hold] = tamed(estate.groups[hold] * perGroup * 1.5) - 0.4;
    }
    inputs[at + PlayerInput.bestHope] = tamed(estate.bestHope * perIncome * backing * 2) - 0.3;
    inputs[at + PlayerInput.buyingPower] = 4 * backing * unsold - 0.5;
    inputs[at + PlayerInput.groupLoans] = tamed(10 * estate.groupLoans * perPound);
    inputs[at + PlayerInput.scarceHouses] = (shortage * estate.houses) / 8;
    inputs[at + PlayerInput.rentBalanceAhead] = tamed(8 * (token.toTake - token.toPay) * perPound);
    inputs[at + PlayerInput.squeeze] = tamed(10 * squeeze * perPound);
    inputs[at + PlayerInput.ruin] = 5 * ruin;
    inputs[at + PlayerInput.rivalsNearUnbuilt] = tamed(unbuilt * perIncome * approach);
    inputs[at + PlayerInput.mayBuildNow] = token.seat === table.turn ? tamed(2 * unbuilt * perIncome) : 0;
    inputs[at + PlayerInput.wait] = token.wait / (count - 1) - 0.5;
    // A salary and the right to buy both lie at the end of the lap.
    const lap = player.at / table.board.squares.length;
    inputs[at + PlayerInput.salaryAndJailCards] = tamed(
      8 * (lap - 0.5) * salaryOf(table.board) * perPound +
        2 * player.jailCards.length * (bailOf(table.board) / 5) * perPound * 4,
    );
    inputs[at + PlayerInput.shopping] = mayAcquireDeeds(table, token.seat) ? token.shopping : 2 * (lap - 1);
    inputs[at + PlayerInput.jailed] = player.status === 'jailed' ? 1 - player.jailTurns / 4 : 0;
    const lead = lasting[index] - allLasting / count;
    const purseShare = (count * ready) / allPurses;
    const rivalsHopes = tamed((allHopes - estate.openHopes) * perHope);
    inputs[at + PlayerInput.lastingShare] = (3 * lead) / (allLasting + small);
    inputs[at + PlayerInput.lastingBalance] = tamed(lead * perRent);
    inputs[at + PlayerInput.purseShare] = (purseShare - 1) * forSale;
    inputs[at + PlayerInput.ownHopesBacked] = tamed(estate.openHopes * perHope) * purseShare;
    inputs[at + PlayerInput.rivalsHopes] = rivalsHopes;
    inputs[at + PlayerInput.rivalsHopesBacked] = rivalsHopes * (purseShare - 1);
  }
}
