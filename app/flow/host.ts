import type { Board, Game } from '@property-tycoon/engine';
import { randomInt, randomUUID } from 'node:crypto';
import { MAX_SEED, type Setup } from '../shared/setup';
import type { Think } from '../shared/thinking';
import type { GameUpdate } from '../shared/view';
import type { Preferences } from './context';
import { RunningGame, type GameStore } from './running-game';
import { isFinished, openSession, type Session } from './session';
import type { Timers } from './timers';

export interface HostPorts<Kept> {
  timers: Timers;
  think: Think;
  preferences: () => Preferences;
  keepNew: (session: Session, isSeedChosen: boolean) => Kept;
  onUpdate: (update: GameUpdate | null) => void;
  onFault: (error: unknown) => void;
}

/** Holds the one game on the table, if there is one. */
export class GameHost<Kept extends GameStore = GameStore> {
  current: RunningGame | null = null;
  store: Kept | null = null;

  constructor(private readonly ports: HostPorts<Kept>) {}

  get inProgress(): boolean {
    return this.current !== null && !isFinished(this.current.session);
  }

  /** Without a seed the dice are new. Without `prepare`, the seed deals the opening. */
  startNew(setup: Setup, board: Board, chosenSeed: number | null, prepare?: (seed: number) => Game): void {
    const seed = chosenSeed ?? randomInt(MAX_SEED + 1);
    const session = openSession(randomUUID(), setup, board, { seed, prepared: prepare?.(seed) ?? null });
    this.open(this.ports.keepNew(session, chosenSeed !== null));
  }

  /** The same players, board and rules, with new dice, as an ordinary game. */
  startAgain(): void {
    const session = this.current?.session;
    if (!session || this.inProgress) return;
    const { occasion, ...setup } = session.setup;
    this.startNew(setup, session.game.table.board, null);
  }

  open(store: Kept): void {
    const { timers, think, preferences, onUpdate, onFault } = this.ports;
    this.current?.stop();
    this.store = store;
    const onHalt = (): void => this.leave();
    this.current = new RunningGame(store, preferences(), { timers, think, onUpdate, onFault, onHalt });
    this.current.start();
  }

  leave(): void {
    this.current?.stop();
    this.current = this.store = null;
    this.ports.onUpdate(null);
  }
}
