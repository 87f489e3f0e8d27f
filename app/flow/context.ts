import type { Table } from '@property-tycoon/engine';
import type { DecisionContext } from '@property-tycoon/engine/computer';
import { isHugeRent, type Milestone } from '../shared/milestones';
import { SPEED_FACTOR, type Speed } from '../shared/speed';
import type { Question, Think, Thought } from '../shared/thinking';
import type { GameView } from '../shared/view';
import type { GameClock } from './clock';
import { eventMs, MILESTONE_MS, THOUGHT_MS } from './pace';
import type { Recent } from './recent';
import { isPerson, type Session } from './session';

export interface Preferences {
  speed: Speed;
  offersMuted: boolean;
}

export interface FlowInput {
  session: Session;
  clock: GameClock;
  preferences: Preferences;
  think: Think;
  /** As of the last event that has been shown in full. */
  recent: Recent;
}

/** The game as it stood when a person was asked. */
export interface Checkpoint {
  session: Session;
  recent: Recent;
  /** How many actions had been taken since the game was opened. */
  actionsTaken: number;
}

export interface FlowContext extends FlowInput {
  /** Counts what has been put to the table. An answer names the one that it answers, so a stale one is known. */
  prompt: number;
  /** A person has skipped the animation of the latest action, or of everything up to their turn. */
  hurry: 'action' | 'turn' | null;
  /** The first event that "Skip to my turn" passed over. */
  skippedFrom: number | null;
  /** When the awaited computer was asked, on the game's clock, and what it has decided. */
  thinkingSince: number;
  thought: Thought | null;
  /** The person who was asked last, and until when on the game's clock nobody's answer is taken. */
  lastAsked: number | null;
  deafUntil: number | null;
  news: GameView['news'];
  quote: GameView['quote'];
  actionsTaken: number;
  /** What can be taken back, the latest last. */
  checkpoints: Checkpoint[];
}

export function openingContext(input: FlowInput): FlowContext {
  return {
    ...input,
    prompt: input.session.eventCount,
    hurry: null,
    skippedFrom: null,
    thinkingSince: 0,
    thought: null,
    lastAsked: null,
    deafUntil: null,
    news: null,
    quote: null,
    actionsTaken: 0,
    checkpoints: [],
  };
}

export function awaitedSeat({ session }: FlowContext): number | null {
  return session.game.table.decision.seat;
}

export function withSession(context: FlowContext, changes: Partial<Session>): Pick<FlowContext, 'session'> {
  return { session: { ...context.session, ...changes } };
}

/** The table as the players have seen it so far. The engine may be further on. */
export function shownTable({ beats, game }: Session): Table {
  return beats[0]?.table ?? game.table;
}

export function shownEventCount({ beats, eventCount }: Session): number {
  return eventCount - Math.max(0, beats.length - 1);
}

export function paced({ preferences, hurry }: FlowContext, normalMs: number): number {
  return hurry ? 0 : Math.round(normalMs * SPEED_FACTOR[preferences.speed]);
}

/** How long the current beat plays. */
export function beatMs(context: FlowContext): number {
  const { event, table, showing } = context.session.beats[0];
  if (showing === 'immediate') return 0;
  return paced(
    context,
    isHugeRent(event, table) ? MILESTONE_MS : eventMs(event, isPerson(context.session, table.turn)),
  );
}

/** What the current beat has brought about. */
export function milestonesDue({ session }: FlowContext): Milestone[] {
  const place = session.eventCount - session.beats.length;
  return session.milestones.filter(({ event, squares }) => event === place && squares.length > 0);
}

export function milestoneMs(context: FlowContext): number {
  return milestonesDue(context).length > 0 ? paced(context, MILESTONE_MS) : 0;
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
export function pauseLeft(context: FlowContext): number {
  return Math.max(0, context.thinkingSince + paced(context, THOUGHT_MS) - context.clock.now());
}

export function decisionContextOf({ session, preferences }: FlowContext): DecisionContext {
  const people = session.minds.map((_, seat) => isPerson(session, seat));
  return { people, offersMuted: preferences.offersMuted, moods: session.setup.moods };
}

export function questionOf(context: FlowContext): Question {
  const { game, minds } = context.session;
  return { table: game.table, mind: minds[game.table.decision.seat!]!, context: decisionContextOf(context) };
}
