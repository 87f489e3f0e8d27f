import type { Board, GameEvent } from '@property-tycoon/engine';
import { randomInt, randomUUID } from 'node:crypto';
import type { Preferences } from './context';
import type { Intent } from '../shared/intent';
import { RunningGame, type GameUpdate } from './running-game';
import { isFinished, openSession, type Moment, type RecordEntry, type Session } from './session';
import { MAX_SEED, type Setup } from '../shared/setup';
import type { Timers } from './timers';

/** Keeps one game safe. */
export interface Keeper {
  /** Where the game takes up: at its start, or where it was left. */
  start: Moment;
  /** Hears of a moment before it is shown, with the actions that have led to it since the last. */
  keep: (moment: Moment, entries: RecordEntry[]) => void;
  /** The events of every action kept. */
  pastEvents: () => GameEvent[];
}

export interface HostPorts<Kept> {
  timers: Timers;
  preferences: () => Preferences;
  keepNew: (session: Session) => Kept;
  onUpdate: (update: GameUpdate | null) => void;
  onFault: (error: unknown) => void;
}

/** Holds the one game on the table, if there is one. */
export class GameHost<Kept extends Keeper = Keeper> {
  current: RunningGame | null = null;
  keeper: Kept | null = null;

  constructor(private readonly ports: HostPorts<Kept>) {}

  get inProgress(): boolean {
    return this.current !== null && !isFinished(this.current.session);
  }

  startNew(setup: Setup, board: Board, seed: number | null): void {
    const session = openSession(randomUUID(), setup, board, seed ?? randomInt(MAX_SEED + 1));
    this.open(this.ports.keepNew(session));
  }

  /** The same players, board and rules, with new dice. */
  startAgain(): void {
    const session = this.current?.session;
    if (session && !this.inProgress) this.startNew(session.setup, session.game.table.board, null);
  }

  open(keeper: Kept): void {
    const { timers, preferences, onUpdate, onFault } = this.ports;
    this.current?.stop();
    this.keeper = keeper;
    const onHalt = (): void => this.leave();
    this.current = new RunningGame(keeper, preferences(), { timers, onUpdate, onFault, onHalt });
    this.current.start();
  }

  send(gameId: string, intent: Intent): void {
    if (this.current?.session.id === gameId) this.current.send(intent);
  }

  leave(): void {
    this.current?.stop();
    this.current = this.keeper = null;
    this.ports.onUpdate(null);
  }
}
