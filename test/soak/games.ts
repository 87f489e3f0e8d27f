import { createGame, POT, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { gameFaults, randomBelow, seededRandom, stepInPlace } from '@property-tycoon/engine/rules';
import { CHARACTERS, createMind, decide, LEVELS, observe } from '@property-tycoon/engine/computer';
import fc from 'fast-check';
import { DAY_TRIP, generatedBoard, pick } from '../../build/training/matches';
import { mixedRules } from '../engine/random-play';

/** Far more than the longest run of auctions, haggling and building that a turn can hold. */
const STALL_ACTIONS = 1000;
const LATEST_LAST_ROUND = 120;
/** Expert thinks far longer than the rest, so it may sit in only one game of this many. */
const EXPERT_EVERY = 10;
const GENERATED_BOARDS = Array.from({ length: 20 }, (_, seed) => generatedBoard(seededRandom(seed)));

function matchOf(seed) {
  const random = seededRandom(seed, 7);
  const mixed = fc.sample(mixedRules, { seed, numRuns: 1, unbiased: true })[0];
  const levels = LEVELS.filter((level) => level !== 'expert' || seed % EXPERT_EVERY === 0);
  return {
    board: pick(random, STANDARD_BOARD, STANDARD_BOARD, DAY_TRIP, pick(random, ...GENERATED_BOARDS)),
    rules: pick(random, mixed, mixed, mixed, ...Object.values(PRESETS)),
    seats: Array.from({ length: pick(random, 2, 3, 4, 5, 6) }, () => ({
      level: pick(random, ...levels),
      character: pick(random, undefined, pick(random, ...CHARACTERS)),
      startingCash: pick(random, undefined, undefined, undefined, 3000),
    })),
    moods: pick(random, true, false),
    lastRound: 1 + randomBelow(random, LATEST_LAST_ROUND),
  };
}

/** Plays one game to its end, checking after every action. Time is called in a random round. */
function playChecked(seed, totals) {
  const { board, rules, seats, moods, lastRound } = matchOf(seed);
  const [names, startingCash] = ['level', 'startingCash'].map((field) => seats.map((seat) => seat[field]));
  const game = createGame({ board, rules, names, startingCash, seed });
  const { table } = game;
  const minds = seats.map(({ level, character }, seat) => ({ ...createMind(level, seat, seed), character }));
  const context = { people: seats.map(() => false), offersMuted: false, moods };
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
      : decide(table, minds[table.decision.seat], context);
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
  totals[table.timeUp ? 'endedByTime' : 'endedByRules']++;
}

export function soakGames(count, firstSeed, onProgress) {
  const totals = {
    games: count,
    endedByRules: 0,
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
