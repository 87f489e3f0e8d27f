import type { Board } from '@property-tycoon/engine';
import { randomInt, randomUUID } from 'node:crypto';
import type { Timers } from './timers';
import type { Preferences } from './context';
import type { Intent } from './intent';
import { RunningGame, type GameStart, type GameUpdate } from './running-game';
import { isFinished, openSession } from './session';
import { MAX_SEED, type Setup } from './setup';

export interface HostPorts {
  timers: Timers;
  preferences: () => Preferences;
  onUpdate: (update: GameUpdate | null) => void;
  onFault: (error: unknown) => void;
}

/** Holds the one game on the table, if there is one. */
export class GameHost {
  current: RunningGame | null = null;

  constructor(private readonly ports: HostPorts) {}

  get inProgress(): boolean {
    return this.current !== null && !isFinished(this.current.session);
  }

  startNew(setup: Setup, board: Board, seed: number | null): void {
    const session = openSession(randomUUID(), setup, board, seed ?? randomInt(MAX_SEED + 1));
    this.open({ session, events: [], elapsedMs: 0 });
  }

  /** The same players, board and rules, with new dice. */
  startAgain(): void {
    const session = this.current?.session;
    if (session && !this.inProgress) this.startNew(session.setup, session.game.table.board, null);
  }

  open(start: GameStart): void {
    const { timers, preferences, onUpdate, onFault } = this.ports;
    this.current?.stop();
    this.current = new RunningGame(start, preferences(), { timers, onUpdate, onFault, onChange: () => {} });
    this.current.start();
  }

  send(gameId: string, intent: Intent): void {
    if (this.current?.session.id === gameId) this.current.send(intent);
  }

  leave(): void {
    this.current?.stop();
    this.current = null;
    this.ports.onUpdate(null);
  }
}
