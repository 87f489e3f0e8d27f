import type { DecisionContext } from '@property-tycoon/engine/computer';
import { mayAcquireDeeds } from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../shared/first-lap';
import { isLesson, TEACHER } from '../shared/lesson';
import { isPocketMoney } from '../shared/pocket-money';
import { endsByGoal } from '../shared/setup';
import { SPEED_FACTOR, type Speed } from '../shared/speed';
import type { Situation, Think, Thought } from '../shared/thinking';
import type { GameView } from '../shared/view';
import { shownTable, stillOnShow, takeUp, type Playing } from './advance';
import type { GameClock } from './clock';
import { eventMs, GLANCE_MS, shownMs, THOUGHT_MS } from './pace';
import { beatOnShow, isPerson, type Session } from './session';
import { isGlancedAt, isImmediate } from './showing';

export interface Preferences {
  speed: Speed;
  offersMuted: boolean;
  autoEndTurn: boolean;
}

export interface FlowInput {
  session: Session;
  clock: GameClock;
  preferences: Preferences;
  think: Think;
}

/** The game as it stood when a person was asked, and the length of its log. */
interface Checkpoint extends Pick<Session, 'game' | 'minds' | 'bidLimits'> {
  length: number;
}

export interface FlowContext extends FlowInput, Playing {
  /** Counts what has been put to the table. An answer names the one that it answers, so a stale one is known. */
  prompt: number;
  /** A person has skipped the animation of the latest action, or of everything up to their turn. */
  hurry: 'action' | 'turn' | null;
  /** Whether that skipping takes in their own throws, until they have passed Go. */
  skipsLap: boolean;
  /** Whether a person's throw has set their first lap going, so that the rest of its throws follow by themselves. */
  rollsOn: boolean;
  skippedFrom: GameView['skippedFrom'];
  /** When the awaited computer was asked, on the game's clock, and what it has decided. */
  thinkingSince: number;
  thought: Thought | null;
  /** The person who was asked last, and until when on the game's clock nobody's answer is taken. */
  lastAsked: number | null;
  deafUntil: number | null;
  /** Whether this turn waits for its player to end it, and otherwise when on the game's clock it ends by itself. */
  turnIsKept: boolean;
  turnEndsAt: number;
  /** The round before which a stuck table is not offered a count-up again. */
  playsOnUntil: number;
  news: GameView['news'];
  quote: GameView['quote'];
  /** What can be taken back, the latest last. */
  checkpoints: Checkpoint[];
}

/** All that follows from a session, with nothing left over from before. */
export function freshContext({ session, clock, preferences, think }: FlowInput): FlowContext {
  return {
    ...takeUp(session),
    clock,
    preferences,
    think,
    prompt: session.log.length,
    hurry: null,
    skipsLap: false,
    rollsOn: false,
    skippedFrom: null,
    thinkingSince: 0,
    thought: null,
    lastAsked: null,
    deafUntil: null,
    // Nobody is hurried out of a turn that they have just come back to.
    turnIsKept: true,
    turnEndsAt: 0,
    playsOnUntil: 0,
    news: null,
    quote: null,
    checkpoints: [],
  };
}

export function awaitedSeat({ session }: FlowContext): number | null {
  return session.game.table.decision.seat;
}

export function isTeachersMove(context: FlowContext): boolean {
  return isLesson(context.session.setup) && awaitedSeat(context) === TEACHER;
}

export function withSession(context: FlowContext, changes: Partial<Session>): Pick<FlowContext, 'session'> {
  return { session: { ...context.session, ...changes } };
}

export function paced({ preferences, hurry }: FlowContext, normalMs: number): number {
  return hurry ? 0 : Math.round(normalMs * SPEED_FACTOR[preferences.speed]);
}

/** The computers' turns stay brisk until a person who is alone with them can buy too. */
function isFirstLap(context: FlowContext): boolean {
  const table = shownTable(context);
  return !mayAcquireDeeds(table, table.turn) || lapCanBeSkipped(context.session.setup, table);
}

/** How long the current beat plays. */
export function beatMs(context: FlowContext): number {
  const { session } = context;
  const beat = beatOnShow(session)!;
  const { table } = stillOnShow(context)!;
  if (isImmediate(context)) return 0;
  if (beat.type === 'gameOver' && endsByGoal(session.setup)) return paced(context, eventMs(beat, true));
  if (isGlancedAt(context) && !isPocketMoney(table.rules)) return paced(context, GLANCE_MS);
  return paced(context, shownMs(beat, table, isPerson(session, table.turn), isFirstLap(context)));
}

export function gameTimeLeft({ session, clock }: FlowContext): number | null {
  const { minutes } = session.setup;
  return minutes === null ? null : Math.max(0, minutes * 60_000 - clock.now());
}

export function decisionTimeLeft({ session, clock }: FlowContext): number | null {
  return session.deadline === null ? null : Math.max(0, session.deadline - clock.now());
}

export function handoverLeft({ deafUntil, clock }: FlowContext): number | null {
  return deafUntil === null ? null : Math.max(0, deafUntil - clock.now());
}

/** A computer seems to think for a moment, however soon it has decided. */
export function pauseMs(context: FlowContext): number {
  return isFirstLap(context) ? 0 : paced(context, THOUGHT_MS);
}

export function pauseLeft(context: FlowContext): number {
  return Math.max(0, context.thinkingSince + pauseMs(context) - context.clock.now());
}

export function decisionContextOf({ session, preferences }: FlowContext): DecisionContext {
  const people = session.minds.map((_, seat) => isPerson(session, seat));
  return { people, offersMuted: preferences.offersMuted, moods: session.setup.moods };
}

export function situationOf(context: FlowContext): Situation {
  const { game, minds } = context.session;
  return { table: game.table, mind: minds[game.table.decision.seat!]!, context: decisionContextOf(context) };
}
