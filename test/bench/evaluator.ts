// Prints one measure of the evaluator or of Expert, as JSON. `opponents.ts` bundles this, as the game is, and runs it.
import { exploit, exploiterOf } from '../../build/training/rounds';
import { playGame, playOn } from '../../engine/src/analysis/play';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import { createLevelBot } from '../../engine/src/computer/bot';
import { decideBy } from '../../engine/src/computer/decide';
import { evaluate } from '../../engine/src/computer/evaluator/evaluate';
import { TRAINED } from '../../engine/src/computer/evaluator/judge';
import { EXPERT } from '../../engine/src/computer/expert/expert';
import { createMind } from '../../engine/src/computer/mind';
import { freshChance } from '../../engine/src/computer/rehearsal';
import { copyTable } from '../../engine/src/model/game';
import { PRESETS } from '../../engine/src/model/options';
import { seededRandom } from '../../engine/src/model/random';
import { createGame } from '../../engine/src/schemas/checks';
import { challenge, seated } from './challenge';

const [measure, games] = [process.argv[2], Number(process.argv[3])];
const USUAL = { board: STANDARD_BOARD, rules: PRESETS.tycoon };
const levels = ['expert', 'expert', 'expert', 'expert'];
const MAX_ROUNDS = 500;
const ACTIONS_BETWEEN_FORECASTS = 7;
const EXPLOITER_TRAINING = { rounds: 3, games: 200 };
const PLAYOUTS = 40;

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const shareOf = (winners, seat) => (winners.includes(seat) ? 1 / winners.length : 0);

/** Four Experts: how fast they play, and each tenth of the forecasts against what came of them. */
function selfPlay() {
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, predicted: 0, won: 0 }));
  let [turns, actions, unfinished] = [0, 0, 0];
  const tables = [];
  for (let seed = 0; seed < games; seed++) {
    const forecasts = [];
    const onAction = ({ table }) => {
      if (++actions % ACTIONS_BETWEEN_FORECASTS > 0 || table.decision.kind === 'over') return;
      for (const [seat, chance] of evaluate(table).entries())
        if (!table.departed.includes(seat)) forecasts.push({ seat, chance });
      if (tables.length < 2000) tables.push(copyTable(table));
    };
    const result = playGame({ ...USUAL, levels, seed, maxRounds: MAX_ROUNDS, onAction });
    turns += result.turns;
    if (!result.finished) unfinished++;
    for (const { seat, chance } of forecasts) {
      const tenth = tenths[Math.min(9, Math.floor(chance * 10))];
      tenth.count++;
      tenth.predicted += chance;
      tenth.won += shareOf(result.winners, seat);
    }
  }
  const played = cpuSeconds();
  for (let repeat = 0; repeat < 20; repeat++) for (const table of tables) evaluate(table);
  return {
    games,
    unfinished,
    turns,
    cpuSeconds: played,
    microseconds: ((cpuSeconds() - played) * 1e6) / (20 * tables.length),
    gaps: tenths.map(({ count, predicted, won }) => (predicted - won) / count),
  };
}

/** The root-mean-square error of a chance, against playouts by Experts, less the playouts' own noise. */
function error() {
  let [squares, count] = [0, 0];
  for (let seed = 0; seed < games / PLAYOUTS; seed++) {
    const game = createGame({ ...USUAL, names: levels, seed });
    const botsFor = (table) => {
      const bots = levels.map((level, seat) => createLevelBot(level, { seat, seed }));
      return (seat) => bots[seat].decide(table);
    };
    if (playOn(game, botsFor(game.table), 8 + (seed % 25)).finished) continue;
    const random = seededRandom(seed, levels.length + 1);
    const won = levels.map(() => 0);
    for (let playout = 0; playout < PLAYOUTS; playout++) {
      const table = copyTable(game.table);
      const { winners } = playOn({ table, chance: freshChance(table, random) }, botsFor(table), MAX_ROUNDS);
      for (const seat of winners) won[seat] += shareOf(winners, seat) / PLAYOUTS;
    }
    for (const [seat, chance] of evaluate(game.table).entries()) {
      if (game.table.departed.includes(seat)) continue;
      squares += (chance - won[seat]) ** 2 - (won[seat] * (1 - won[seat])) / (PLAYOUTS - 1);
      count++;
    }
  }
  return { error: Math.sqrt(Math.max(0, squares / count)) };
}

/** Trains a new exploiter against Expert, and sets it against three of them in other games. */
function exploiter() {
  const training = exploit(
    EXPERT,
    TRAINED,
    { ...USUAL, seats: levels.length },
    EXPLOITER_TRAINING,
    seededRandom(7),
  );
  const player = exploiterOf(EXPERT, training.exploiter);
  const challenger = ({ seat, seed, context }) => {
    const mind = createMind('expert', seat, seed);
    return { decide: (table) => decideBy(player, table, mind, context).action };
  };
  return challenge({ challenger, rival: seated('expert'), rivals: levels.length - 1, games });
}

console.log(JSON.stringify({ selfPlay, error, exploiter }[measure]()));
