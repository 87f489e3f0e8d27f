import type { GameEvent } from '@property-tycoon/engine';
import { createActor, type Actor, type SnapshotFrom } from 'xstate';
import type { Intent } from '../shared/intent';
import type { Think } from '../shared/thinking';
import type { GameUpdate, GameView } from '../shared/view';
import { answerEvent } from './answers';
import { GameClock } from './clock';
import { shownEventCount, type Preferences } from './context';
import { gameMachine } from './machine';
import { NOTHING_RECENT, recentAfter } from './recent';
import { isFinished, type Moment, type RecordEntry, type Session } from './session';
import type { Timers } from './timers';
import { viewOf } from './view';

/** Keeps one game safe. */
export interface GameStore {
  /** Where the game takes up: at its start, or where it was left. */
  start: Moment;
  /** Hears of a moment before it is shown, with the actions that have led to it since the last. */
  keep: (moment: Moment, entries: RecordEntry[]) => void;
  /** Forgets the last `actions` that it was given, which leaves the game at `moment`. */
  rewind: (moment: Moment, actions: number) => void;
  /** The events of every action kept. */
  pastEvents: () => GameEvent[];
}

export interface GamePorts {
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
  private unkept: RecordEntry[] = [];
  private kept?: Session;
  /** The events that follow the `eventsSent` that the window has had. Earlier ones are only with the store. */
  private readonly unsent: GameEvent[];
  private eventsSent: number;
  private reported?: SnapshotFrom<typeof gameMachine>;
  private pendingUpdate: unknown;

  constructor(
    private readonly store: GameStore,
    preferences: Preferences,
    private readonly ports: GamePorts,
  ) {
    const { session, elapsedMs } = store.start;
    this.unsent = session.beats.map(({ event }) => event);
    this.eventsSent = session.eventCount - this.unsent.length;
    this.clock = new GameClock(ports.timers, elapsedMs);
    const past = store.pastEvents();
    const shown = past.length === session.eventCount ? past.slice(0, this.eventsSent) : [];
    const recent = shown.reduce(recentAfter, NOTHING_RECENT);
    this.actor = createActor(gameMachine, {
      clock: this.clock,
      input: { session, preferences, clock: this.clock, think: ports.think, recent },
    });
    this.actor.on('acted', ({ entries }) => {
      this.unkept.push(...entries);
      this.unsent.push(...entries.flatMap((entry) => entry.events));
    });
    this.actor.on('tookBack', ({ session: earlier, actions }) => this.rewind(earlier, actions));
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
    const { minutes, decisionSeconds } = this.store.start.session.setup;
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
    return this.actor.getSnapshot().context?.session ?? this.store.start.session;
  }

  get view(): GameView {
    return viewOf(this.actor.getSnapshot());
  }

  /** The view with the whole log, for a window that has only just loaded. */
  wholeUpdate(): GameUpdate {
    this.keep();
    const events = this.store.pastEvents().slice(0, shownEventCount(this.session));
    return { view: this.view, firstEvent: 0, events };
  }

  /** Hands this very moment to the store. */
  keep(): void {
    const { session, unkept } = this;
    if (session === this.kept && isFinished(session)) return;
    this.unkept = [];
    this.kept = session;
    this.store.keep({ session, elapsedMs: Math.round(this.clock.now()) }, unkept);
  }

  stop(): void {
    this.ports.timers.clearTimeout(this.pendingUpdate);
    this.clock.stop();
    this.keep();
    this.actor.stop();
  }

  private rewind(session: Session, actions: number): void {
    const unkept = this.unkept.splice(Math.max(0, this.unkept.length - actions)).length;
    if (actions > unkept)
      this.store.rewind({ session, elapsedMs: Math.round(this.clock.now()) }, actions - unkept);
    this.eventsSent = Math.min(this.eventsSent, session.eventCount);
    this.unsent.length = session.eventCount - this.eventsSent;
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
    if (isFirst) this.ports.onUpdate(this.wholeUpdate());
    else if (!rushing || snapshot.matches({ clock: 'PAUSED' })) this.publish();
    else this.pendingUpdate ??= this.ports.timers.setTimeout(() => this.publish(), RUSH_UPDATE_MS);
  }

  private publish(): void {
    this.ports.timers.clearTimeout(this.pendingUpdate);
    this.pendingUpdate = undefined;
    const { view, session, eventsSent: firstEvent } = this;
    // A beat that merely follows another is not worth a write: it would only be played again.
    const isAtRest = view.asking !== null || view.beat?.held || isFinished(session);
    const isReseated = session.seatChanges !== this.kept?.seatChanges;
    if (this.unkept.length > 0 || view.paused || isReseated || (isAtRest && session !== this.kept))
      this.keep();
    const events = this.unsent.splice(0, shownEventCount(session) - firstEvent);
    this.eventsSent += events.length;
    this.ports.onUpdate({ view, events, firstEvent });
  }
}
