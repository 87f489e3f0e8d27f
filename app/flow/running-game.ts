import type { GameEvent } from '@property-tycoon/engine';
import { createActor, type Actor, type SnapshotFrom } from 'xstate';
import { GameClock } from './clock';
import { shownEventCount, type Preferences } from './context';
import type { Intent } from './intent';
import { gameMachine } from './machine';
import type { RecordEntry, Session } from './session';
import type { Timers } from './timers';
import { viewOf, type GameView } from './view';

/** Where a game takes up: at its start, or where it was left. */
export interface GameStart {
  session: Session;
  /** Every event so far. */
  events: GameEvent[];
  elapsedMs: number;
}

export interface GameUpdate {
  view: GameView;
  /** The events shown since the last update, and the place in the game's log of the first. */
  events: GameEvent[];
  firstEvent: number;
}

export interface GamePorts {
  timers: Timers;
  /** Called after every change and before it is shown, with any actions that made it. */
  onChange(session: Session, elapsedMs: number, entries: RecordEntry[]): void;
  onUpdate(update: GameUpdate): void;
  onFault(error: unknown): void;
}

/** Computers at full speed change the table faster than anyone can see, so they are shown this often. */
const RUSH_UPDATE_MS = 100;

/** One game's statechart, wired to the world outside it. */
export class RunningGame {
  private readonly actor: Actor<typeof gameMachine>;
  private readonly clock: GameClock;
  private readonly events: GameEvent[];
  private unreported: RecordEntry[] = [];
  private reported?: SnapshotFrom<typeof gameMachine>;
  private eventsSent = 0;
  private pendingUpdate: unknown;

  constructor(
    { session, events, elapsedMs }: GameStart,
    preferences: Preferences,
    private readonly ports: GamePorts,
  ) {
    this.events = [...events];
    this.clock = new GameClock(ports.timers, elapsedMs);
    this.actor = createActor(gameMachine, {
      clock: this.clock,
      input: { session, preferences, clock: this.clock },
    });
    this.actor.on('acted', ({ entries }) => {
      this.unreported.push(...entries);
      this.events.push(...entries.flatMap((entry) => entry.events));
    });
    this.actor.on('fault', ({ error }) => ports.onFault(error));
    this.actor.subscribe({
      next: (snapshot) => this.report(snapshot),
      error: (error) => ports.onFault(error),
    });
  }

  start(): void {
    this.actor.start();
  }

  send(intent: Intent): void {
    this.actor.send(intent);
  }

  prefer(preferences: Preferences): void {
    this.actor.send({ type: 'PREFER', preferences });
  }

  get session(): Session {
    return this.actor.getSnapshot().context.session;
  }

  get view(): GameView {
    return viewOf(this.actor.getSnapshot());
  }

  get elapsedMs(): number {
    return this.clock.now();
  }

  /** The view with the whole log, for a window that has only just loaded. */
  wholeUpdate(): GameUpdate {
    return this.updateFrom(0);
  }

  stop(): void {
    this.ports.timers.clearTimeout(this.pendingUpdate);
    this.actor.stop();
  }

  private updateFrom(firstEvent: number): GameUpdate {
    return {
      view: this.view,
      firstEvent,
      events: this.events.slice(firstEvent, shownEventCount(this.session)),
    };
  }

  private report(snapshot: SnapshotFrom<typeof gameMachine>): void {
    // An intent that was not taken leaves the very same snapshot.
    if (snapshot === this.reported) return;
    this.reported = snapshot;
    const entries = this.unreported;
    this.unreported = [];
    this.ports.onChange(this.session, this.elapsedMs, entries);
    const { hurry, preferences } = snapshot.context;
    const rushing = (hurry === 'turn' || preferences.speed === 'instant') && snapshot.hasTag('automatic');
    if (rushing && this.eventsSent > 0 && snapshot.matches({ clock: 'RUNNING' })) {
      this.pendingUpdate ??= this.ports.timers.setTimeout(() => this.publish(), RUSH_UPDATE_MS);
    } else {
      this.publish();
    }
  }

  private publish(): void {
    this.ports.timers.clearTimeout(this.pendingUpdate);
    this.pendingUpdate = undefined;
    const update = this.updateFrom(this.eventsSent);
    this.eventsSent += update.events.length;
    this.ports.onUpdate(update);
  }
}
