// What the simulator and its threads share.

import type { Question } from '@property-tycoon/engine/analysis';
import type { Level, Series, Tally } from '@property-tycoon/engine/computer';

export interface BotFile {
  /** As the user typed it. */
  name: string;
  url: string;
}

export type PlayerEntry = Level | BotFile;

export interface SimulationSeries extends Omit<Series, 'players'> {
  players: PlayerEntry[];
  /** With these, each game is only a question put to the first player, and a tally's `wins` go by question. */
  questions?: Question[];
}

/**
 * The places in a thread's `activity`, by which a bot that never returns is found from outside: how many calls
 * to bots it has begun, the entry in `players` that it is calling now, and the game. The last two may be `NONE`.
 */
export const [CALLS, ENTRY, GAME] = [0, 1, 2];
export const NONE = -1;

export interface Job {
  series: SimulationSeries;
  games: number;
  /** One shared counter, from which each worker takes the number of its next game. */
  claimed: Int32Array;
  activity: Int32Array;
}

export interface Failure {
  game: number;
  message: string;
}

/** A thread reports twice: when it is ready, with no tally, and when it has played. */
export interface Report {
  tally?: Tally;
  failure?: Failure;
}

export type ThreadMessage = Report | { printed: string | Uint8Array };
