import type { Entrant } from '../computer/bot';
import type { Level } from '../computer/mind';
import type { Action } from '../model/action';
import type { Board } from '../model/board';
import type { Rules } from '../model/options';
import { randomBelow, seededRandom } from '../model/random';
import { playGame, playGameAsync, type GameResult, type Match } from './play';
import { BotError } from './referee';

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

/** Deals the games of a series, and counts them. A game depends only on the series and its number. */
class Scorer {
  readonly tally: Tally;
  private readonly firstSeed: number;
  private actions: Action[] = [];

  constructor(private readonly series: Series<Entrant>) {
    this.tally = { games: 0, wins: series.players.map(() => 0), tied: 0, unfinished: 0, turns: 0, rounds: 0 };
    // Scattered, so that neighbouring seeds do not share their games.
    this.firstSeed = randomBelow(seededRandom(series.seed), SEEDS);
  }

  matchOf(game: number): Match<Entrant> {
    const { board, rules, players, maxRounds, onGame } = this.series;
    const levels = players.map((_, seat) => players[(seat + game) % players.length]);
    const seed = (this.firstSeed + game) % SEEDS;
    this.actions = [];
    const onAction: Match['onAction'] = onGame && ((_, action) => this.actions.push(action));
    return { board, rules, levels, seed, botSeed: game, maxRounds, onAction };
  }

  count(game: number, { seed, levels }: Match<Entrant>, result: GameResult): void {
    const { tally, actions } = this;
    tally.games++;
    tally.wins[(result.winners[0] + game) % levels.length]++;
    if (result.winners.length > 1) tally.tied++;
    if (!result.finished) tally.unfinished++;
    tally.turns += result.turns;
    tally.rounds += result.rounds;
    this.series.onGame?.({
      number: game,
      seed,
      entries: levels.map((_, seat) => (seat + game) % levels.length),
      actions,
    });
  }
}

/** A bot's fault, with the game in which it came. */
export function inGame(game: number, error: unknown): unknown {
  return error instanceof BotError
    ? new BotError(error.bot, error.problem, game, { cause: error.cause })
    : error;
}

/** Plays the games whose numbers (from 0) are given. */
export function playSeries(series: Series<Entrant>, games: Iterable<number>): Tally {
  const scorer = new Scorer(series);
  for (const game of games) {
    const match = scorer.matchOf(game);
    try {
      scorer.count(game, match, playGame(match));
    } catch (error) {
      throw inGame(game, error);
    }
  }
  return scorer.tally;
}

export async function playSeriesAsync(series: Series<Entrant>, games: Iterable<number>): Promise<Tally> {
  const scorer = new Scorer(series);
  for (const game of games) {
    const match = scorer.matchOf(game);
    try {
      scorer.count(game, match, await playGameAsync(match));
    } catch (error) {
      throw inGame(game, error);
    }
  }
  return scorer.tally;
}
