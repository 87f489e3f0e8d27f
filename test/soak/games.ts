import { STANDARD_BOARD } from '@property-tycoon/engine';
import { createMind, decide, LEVELS, observe } from '@property-tycoon/engine/computer';
import {
  createGame,
  POT,
  PRESETS,
  randomBelow,
  seededRandom,
  stepInPlace,
} from '@property-tycoon/engine/internal';
import { gameFaults } from '@property-tycoon/engine/internal';

/** Far more than the longest run of auctions, haggling and building that a turn can hold. */
const STALL_ACTIONS = 1000;
const LATEST_LAST_ROUND = 120;

const OPTIONS = {
  startingCash: [100, 500, 1000, 1500, 3000],
  dealtDeeds: [0, 1, 2, 3, 4],
  lapBeforeBuying: [true, false],
  goBonus: [0, 200],
  auctions: [true, false],
  auctionFloor: [0, 50, 100],
  housesBeforeHotel: [4, 5],
  limitedBuildings: [true, false],
  buildBeforeRoll: [true, false],
  buildingRefund: [0, 50, 100],
  mortgageInterest: [0, 10, 50],
  sellDeedsToBank: [true, false],
  trading: [true, false],
  jail: ['wait', 'doubles'],
  activeInJail: [true, false],
  freeParking: ['none', 'fines', 'finesAndTaxes'],
  bankruptTo: ['bank', 'creditor'],
};

function matchOf(seed) {
  const random = seededRandom(seed, 7);
  const pick = (items) => items[randomBelow(random, items.length)];
  const mixed = Object.fromEntries(Object.entries(OPTIONS).map(([option, values]) => [option, pick(values)]));
  return {
    rules: pick([mixed, mixed, mixed, ...Object.values(PRESETS)]),
    levels: Array.from({ length: pick([2, 3, 4, 5, 6]) }, () => pick(LEVELS)),
    moods: pick([true, false]),
    lastRound: 1 + randomBelow(random, LATEST_LAST_ROUND),
  };
}

/** Plays one game to its end, checking after every action. Time is called in a random round. */
function playChecked(seed, totals) {
  const { rules, levels, moods, lastRound } = matchOf(seed);
  const game = createGame({ board: STANDARD_BOARD, rules, names: levels, seed });
  const { table } = game;
  const minds = levels.map((level, seat) => createMind(level, seat, seed));
  const company = { people: levels.map(() => false), offersMuted: false, moods };
  const ledger = [table.pot, 0, ...table.players.map(({ cash }) => cash)];
  let actionsThisTurn = 0;
  game.emit = (event) => {
    minds.forEach((mind, seat) => observe(mind, seat, event, table));
    if (event.type === 'turnStarted') actionsThisTurn = 0;
    if (event.type !== 'paid') return;
    ledger[event.from - POT] -= event.amount;
    ledger[event.to - POT] += event.amount;
  };
  const isBooked = (cash, party) => Number.isInteger(cash) && cash >= 0 && cash === ledger[party - POT];
  while (table.decision.kind !== 'over') {
    const isTime = table.round >= lastRound && !table.timeUp;
    const { action } = isTime
      ? { action: { type: 'time' } }
      : decide(table, minds[table.decision.seat], company);
    const refusal = stepInPlace(game, action);
    if (refusal) throw new Error(`${JSON.stringify(action)} was refused: ${refusal.code}`);
    if (!isBooked(table.pot, POT) || !table.players.every(({ cash }, seat) => isBooked(cash, seat)))
      throw new Error('the payments do not account for the cash');
    const [fault] = gameFaults(game);
    if (fault) throw new Error(fault);
    if (++actionsThisTurn > STALL_ACTIONS) throw new Error('a turn never ends');
    totals.actions++;
    totals.longestTurn = Math.max(totals.longestTurn, actionsThisTurn);
  }
  totals[table.timeUp ? 'endedByTime' : 'endedByBankruptcy']++;
}

export function soakGames(count, firstSeed, onProgress) {
  const totals = {
    games: count,
    endedByBankruptcy: 0,
    endedByTime: 0,
    actions: 0,
    longestTurn: 0,
    failures: [],
  };
  for (let game = 0; game < count; game++) {
    try {
      playChecked(firstSeed + game, totals);
    } catch (error) {
      totals.failures.push(`seed ${firstSeed + game}: ${error.message}`);
    }
    onProgress(game + 1);
  }
  return totals;
}
