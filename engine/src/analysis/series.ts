import type { Entrant } from '../computer/bot';
import type { Level } from '../computer/mind';
import type { Board } from '../model/board';
import type { Rules } from '../model/options';
import { randomBelow, seededRandom } from '../model/random';
import { playGame, type GameResult, type Match } from './play';
import { BotError } from './referee';

const SEEDS = 2 ** 32;

/** Many games between the same players, who move on one seat from each game to the next. */
export interface Series<Player extends Entrant = Level> {
  board: Board;
  rules: Rules;
  players: Player[];
  seed: number;
  maxRounds: number;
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

export function addTallies(one: Tally, other: Tally): Tally {
  return {
    games: one.games + other.games,
    wins: one.wins.map((wins, entry) => wins + other.wins[entry]),
    tied: one.tied + other.tied,
    unfinished: one.unfinished + other.unfinished,
    turns: one.turns + other.turns,
    rounds: one.rounds + other.rounds,
  };
}

function playNumbered(game: number, match: Match<Entrant>): GameResult {
  try {
    return playGame(match);
  } catch (error) {
    throw error instanceof BotError
      ? new BotError(error.bot, error.problem, game, { cause: error.cause })
      : error;
  }
}

/** Plays the games whose numbers (from 0) are given. A game depends only on the series and its number. */
export function playSeries(
  { board, rules, players, seed, maxRounds }: Series<Entrant>,
  games: Iterable<number>,
): Tally {
  const tally: Tally = { games: 0, wins: players.map(() => 0), tied: 0, unfinished: 0, turns: 0, rounds: 0 };
  // Scattered, so that neighbouring seeds do not share their games.
  const firstSeed = randomBelow(seededRandom(seed), SEEDS);
  for (const game of games) {
    const entries = players.map((_, seat) => (seat + game) % players.length);
    const levels = entries.map((entry) => players[entry]);
    const result = playNumbered(game, { board, rules, levels, seed: (firstSeed + game) % SEEDS, maxRounds });
    tally.games++;
    tally.wins[entries[result.winners[0]]]++;
    if (result.winners.length > 1) tally.tied++;
    if (!result.finished) tally.unfinished++;
    tally.turns += result.turns;
    tally.rounds += result.rounds;
  }
  return tally;
}
