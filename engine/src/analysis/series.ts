import type { Entrant } from '../computer/bot';
import type { Level } from '../computer/mind';
import type { Action } from '../model/action';
import type { Board } from '../model/board';
import type { Rules } from '../model/options';
import { randomBelow, seededRandom } from '../model/random';
import { playingGame, type Match } from './play';
import { inGame, type Waiting } from './referee';

const SEEDS = 2 ** 32;

/** Many games between the same players, who move on one seat from each game to the next. */
export interface Series<Player extends Entrant = Level> {
  board: Board;
  rules: Rules;
  players: Player[];
  seed: number;
  maxRounds?: number;
  /** Hears of each game once it is played: its number, its own seed, each seat's entry in `players`, and all that they did. */
  onGame?: (game: { number: number; seed: number; entries: number[]; actions: Action[] }) => void;
}

/** Whole numbers only, so that the order in which games are added cannot matter. */
export interface Tally {
  games: number;
  /** By entry in `players`. They add up to `games`: of equal worths, the earliest seat is counted. */
  wins: number[];
  tied: number;
  unfinished: number;
  turns: number;
  rounds: number;
}

/** Plays the games whose numbers (from 0) are given. A game depends only on the series and its number. */
export function* playingSeries(
  series: Series<Entrant>,
  games: Iterable<number>,
  mayWait: boolean,
): Waiting<Tally> {
  const { board, rules, players, maxRounds, onGame } = series;
  const tally = { games: 0, wins: players.map(() => 0), tied: 0, unfinished: 0, turns: 0, rounds: 0 };
  // Scattered, so that neighbouring seeds do not share their games.
  const firstSeed = randomBelow(seededRandom(series.seed), SEEDS);
  for (const number of games) {
    const entries = players.map((_, seat) => (seat + number) % players.length);
    const [levels, seed] = [entries.map((entry) => players[entry]), (firstSeed + number) % SEEDS];
    const actions: Action[] = [];
    const onAction: Match['onAction'] = onGame && ((_, action) => actions.push(action));
    const match = { board, rules, levels, seed, botSeed: number, maxRounds, onAction };
    const { winners, finished, turns, rounds } = yield* inGame(number, playingGame(match, mayWait));
    tally.games++;
    tally.wins[entries[winners[0]]]++;
    if (winners.length > 1) tally.tied++;
    if (!finished) tally.unfinished++;
    tally.turns += turns;
    tally.rounds += rounds;
    onGame?.({ number, seed, entries, actions });
  }
  return tally;
}
