import { createActor, type Actor, type SnapshotFrom } from 'xstate';
import type { Intent } from '../shared/intent';
import { commonLength, type Entry } from '../shared/log';
import type { Think } from '../shared/thinking';
import type { GameUpdate, GameView } from '../shared/view';
import { answerEvent } from './answers';
import { GameClock } from './clock';
import type { Preferences } from './context';
import { gameMachine } from './machine';
import { isFinished, shownLength, type Session } from './session';
import type { Timers } from './timers';
import { viewOf } from './view';

/** Keeps one game safe. */
export interface GameStore {
  /** Where the game takes up: at its start, or where it was left. */
  start: Session;
  /** Hears of a session before it is shown. */
  keep: (session: Session) => void;
}

interface GamePorts {
  timers: Timers;
  think: Think;
  onUpdate(update: GameUpdate): void;
  onFault(error: unknown): void;
  /** The statechart has failed, and cannot go on. */
  onHalt(): void;
}

/** Computers at full speed change the table faster than anyone can see, so they are kept and shown this often. */
const RUSH_UPDATE_MS = 100;
/** A clock that counts down is kept this often, so that pulling the plug wins no time. */
const CLOCK_KEPT_MS = 2000;

/** One game's statechart, wired to the world outside it. Whatever it shows has been kept first. */
export class RunningGame {
  private readonly actor: Actor<typeof gameMachine>;
  private readonly clock: GameClock;
  private kept?: Session;
  /** The log as it was at the last update, and how much of it the window was given. */
  private sent: { log: Entry[]; length: number } = { log: [], length: 0 };
  private reported?: SnapshotFrom<typeof gameMachine>;
  private pendingUpdate: unknown;

  constructor(
    private readonly store: GameStore,
    preferences: Preferences,
    private readonly ports: GamePorts,
  ) {
    const session = store.start;
    this.clock = new GameClock(ports.timers, session.elapsedMs);
    this.actor = createActor(gameMachine, {
      clock: this.clock,
      input: { session, preferences, clock: this.clock, think: ports.think },
    });
    this.actor.on('fault', ({ error }) => ports.onFault(error));
    this.actor.subscribe({
      next: (snapshot) => this.report(snapshot),
      error: (error) => {
        ports.onFault(error);
        ports.onHalt();
      },
    });
  }

  start(): void {
    const { minutes, decisionSeconds } = this.store.start.setup;
    if (minutes !== null || decisionSeconds > 0) this.keepTheClocks();
    this.actor.start();
  }

  send(intent: Intent): void {
    this.actor.send(
      intent.type === 'ACT' ? answerEvent(intent.actions, { by: 'person', prompt: intent.prompt }) : intent,
    );
  }

  prefer(preferences: Preferences): void {
    this.actor.send({ type: 'PREFER', preferences });
  }

  get session(): Session {
    // A statechart that fails as it starts has no context.
    return this.actor.getSnapshot().context?.session ?? this.store.start;
  }

  get view(): GameView {
    return viewOf(this.actor.getSnapshot());
  }

  /** The view with the whole log, for a window that has only just loaded. */
  wholeUpdate(): GameUpdate {
    this.keep();
    return this.updateFrom(0);
  }

  /** Hands the game as it is this instant to the store. */
  keep(): void {
    const { session } = this;
    if (session === this.kept && isFinished(session)) return;
    this.kept = session;
    this.store.keep({ ...session, elapsedMs: Math.round(this.clock.now()) });
  }

  stop(): void {
    this.ports.timers.clearTimeout(this.pendingUpdate);
    this.clock.stop();
    this.keep();
    this.actor.stop();
  }

  private updateFrom(from: number): GameUpdate {
    const { view, session } = this;
    return { view, from, entries: session.log.slice(from, shownLength(session)) };
  }

  private keepTheClocks(): void {
    this.clock.setTimeout(() => {
      const { setup, deadline, game } = this.session;
      if (deadline !== null || (setup.minutes !== null && !game.table.timeUp)) this.keep();
      this.keepTheClocks();
    }, CLOCK_KEPT_MS);
  }

  private report(snapshot: SnapshotFrom<typeof gameMachine>): void {
    // An intent that was not taken leaves the very same snapshot.
    if (snapshot === this.reported) return;
    if (snapshot.matches({ flow: 'FAULT' })) return this.ports.onHalt();
    const isFirst = this.reported === undefined;
    this.reported = snapshot;
    const { hurry, preferences } = snapshot.context;
    const rushing = (hurry === 'turn' || preferences.speed === 'instant') && snapshot.hasTag('automatic');
    if (isFirst || !rushing || snapshot.matches({ clock: 'PAUSED' })) this.publish();
    else this.pendingUpdate ??= this.ports.timers.setTimeout(() => this.publish(), RUSH_UPDATE_MS);
  }

  private publish(): void {
    this.ports.timers.clearTimeout(this.pendingUpdate);
    this.pendingUpdate = undefined;
    const { session, sent } = this;
    const update = this.updateFrom(Math.min(sent.length, commonLength(sent.log, session.log)));
    const { awaited, paused, finished } = update.view;
    // A beat that merely follows another is not worth a write: it would only be played again.
    const isAtRest = awaited !== null || finished;
    if (session.log !== this.kept?.log || paused || (isAtRest && session !== this.kept)) this.keep();
    this.sent = { log: session.log, length: shownLength(session) };
    this.ports.onUpdate(update);
  }
}
