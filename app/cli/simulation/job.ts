// What the simulator and its threads share.

import type { Question } from '@property-tycoon/engine/analysis';
import type { Level, Series, Tally } from '@property-tycoon/engine/computer';

/** A level, a bot's file or a bot's command. A `name` is as the user typed it. */
export type PlayerEntry = Level | { name: string; url: string } | { name: string; command: string };

export interface SimulationSeries extends Omit<Series, 'players' | 'onGame'> {
  players: PlayerEntry[];
  /** With these, each game is only a question put to the first player, and a tally's `wins` go by question. */
  questions?: Question[];
}

/**
 * The places in a thread's `activity`, by which a bot that never returns is found from outside: how many calls
 * to bots it has begun, the entry in `players` that it is calling now, and the game. The last two may be `NONE`.
 * The game is `CLOSING` once all are played.
 */
export const [CALLS, ENTRY, GAME] = [0, 1, 2];
export const [NONE, CLOSING] = [-1, -2];

export interface Job {
  series: SimulationSeries;
  games: number;
  /** The folder in which each game is saved. */
  saves?: string;
  /** One shared counter, from which each worker takes the number of its next game. */
  claimed: Int32Array;
  activity: Int32Array;
}

interface Failure {
  game: number;
  message: string;
}

/** A thread reports when it is ready, when it has played, with its tally, and when its programs have ended. */
export interface Report {
  tally?: Tally;
  failure?: Failure;
}

export type ThreadMessage = Report | { printed: string | Uint8Array } | { pid: number; isRunning: boolean };
