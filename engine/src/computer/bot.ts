import type { Action } from '../model/action';
import type { GameEvent } from '../model/event';
import { MAX_PLAYERS, type Table } from '../model/game';
import { baselineAction } from './baseline';
import { decideBy } from './decide';
import { createMind, type DecisionContext, type Level } from './mind';
import { observe } from './mood';
import { judgementOf } from './styles';

/** Plays one seat for one game. It must not change or keep `table`. */
export interface Bot<Answer = Action> {
  /** Called whenever this seat is awaited. */
  decide(table: Table): Answer;
  /** Hears every event, with the table as it stood just after it. */
  observe?(event: GameEvent, table: Table): void;
  /** Told when the game is over, or has been stopped and ranked by worth. */
  onGameEnd?(winners: number[]): void;
}

export interface BotOptions {
  seat: number;
  /** For the bot's own randomness: a whole number from 0 to 2^32 - 1. */
  seed: number;
}

export type CreateBot = (options: BotOptions) => Bot<Action | PromiseLike<Action>>;

export interface NamedBot {
  /** What a `BotError` calls it. */
  name: string;
  createBot: CreateBot;
  /** It only passes on what it is shown, as text. So it is shown the game's own table, which is twice as quick. */
  isRelay?: boolean;
}

/** Whoever can take a seat in a game between computers. */
export type Entrant = Level | NamedBot;

export function computersOnly(seats: number, moods = false): DecisionContext {
  return { people: new Array<boolean>(seats).fill(false), offersMuted: false, moods };
}

/** A built-in level as a bot. */
export function createLevelBot(level: Level, { seat, seed }: BotOptions, moods = false): Bot {
  if (level === 'baseline') {
    // It has no whims or moods, so the simulator is spared seeding a mind for it.
    const offers = { turn: 0, offersMade: 0 };
    return { decide: (table) => baselineAction(table, offers) };
  }
  const [mind, judgement] = [createMind(level, seat, seed), judgementOf(level)];
  const context = computersOnly(MAX_PLAYERS, moods);
  return {
    decide: (table) => decideBy(judgement, table, mind, context).action,
    observe: moods ? (event, table) => observe(mind, seat, event, table) : undefined,
  };
}
