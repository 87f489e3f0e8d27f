import type { GameEvent, Table } from '@property-tycoon/engine';
import { SPEED_FACTOR, type Speed } from '../shared/speed';
import type { GameClock } from './clock';
import { eventMs } from './pace';
import { isPerson, type Session } from './session';

export interface Preferences {
  speed: Speed;
  offersMuted: boolean;
}

export interface FlowInput {
  session: Session;
  clock: GameClock;
  preferences: Preferences;
}

export interface FlowContext extends FlowInput {
  /** Counts what has been put to the table. An answer names the one that it answers, so a stale one is known. */
  prompt: number;
  /** A person has skipped the animation of the latest action, or of everything up to their turn. */
  hurry: 'action' | 'turn' | null;
  /** The first event that "Skip to my turn" passed over. */
  skippedFrom: number | null;
}

export type BeatStage =
  'DICE_ANIMATION' | 'MOVING' | 'LANDED' | 'CARD_DRAW' | 'POPUP_DISPLAY' | 'BANKRUPT' | 'NARRATION';

export function stageOf(event: GameEvent): BeatStage {
  switch (event.type) {
    case 'rolled':
      return 'DICE_ANIMATION';
    case 'moved':
      return 'MOVING';
    case 'landed':
      return 'LANDED';
    case 'cardDrawn':
      return 'CARD_DRAW';
    case 'left':
      return 'BANKRUPT';
    case 'paid':
      return event.reason === 'rent' || event.reason === 'tax' ? 'POPUP_DISPLAY' : 'NARRATION';
    case 'jailed':
    case 'offered':
    case 'traded':
    case 'offerRejected':
      return 'POPUP_DISPLAY';
    default:
      return 'NARRATION';
  }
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
  return showing === 'immediate' ? 0 : paced(context, eventMs(event, isPerson(context.session, table.turn)));
}

export function gameTimeLeft({ session, clock }: FlowContext): number | null {
  const { minutes } = session.setup;
  return minutes === null ? null : Math.max(0, minutes * 60_000 - clock.now());
}

export function decisionTimeLeft({ session, clock }: FlowContext): number | null {
  return session.deadline === null ? null : Math.max(0, session.deadline - clock.now());
}
