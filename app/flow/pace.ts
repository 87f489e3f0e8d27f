import type { PaymentReason } from '@property-tycoon/engine/rules';
import type { Beat } from '../shared/log';

// All in milliseconds at normal speed. A plain computer turn is two thoughts, the dice, up to eleven hops,
// the landing, and a purchase (with one more thought) or a rent. Together they must stay within 2.5 s.
export const THOUGHT_MS = 110;
export const CARD_FLIP_MS = 450;
/** For a milestone, and a huge rent. */
export const BANNER_MS = 1800;
const COMPUTER_HOP_MS = 78;
const PERSON_HOP_MS = 125;
const MAX_WALK_MS = 1500;

const EVENT_MS: Record<Exclude<Beat['type'], 'moved' | 'paid'>, number> = {
  milestone: BANNER_MS,
  turnStarted: 0,
  turnMissed: 900,
  rolled: 520,
  landed: 50,
  cardDrawn: 2000,
  notOffered: 500,
  declined: 300,
  rentWaived: 600,
  auctionOpened: 500,
  bid: 280,
  leftAuction: 280,
  unsold: 800,
  jailed: 1200,
  stayedInJail: 600,
  freed: 450,
  debtOpened: 0,
  offered: 1500,
  traded: 1800,
  offerRejected: 1200,
  left: 1600,
  timeUp: 0,
  gameOver: 2200,
};

const PAYMENT_MS: Partial<Record<PaymentReason, number>> = {
  salary: 0,
  rent: 680,
  tax: 680,
  auction: 1300,
  build: 260,
  unbuild: 260,
  mortgage: 260,
  unmortgage: 260,
};
const USUAL_PAYMENT_MS = 560;

export function eventMs(event: Beat, personsTurn: boolean): number {
  if (event.type === 'moved') {
    return Math.min(MAX_WALK_MS, Math.abs(event.steps) * (personsTurn ? PERSON_HOP_MS : COMPUTER_HOP_MS));
  }
  return event.type === 'paid' ? (PAYMENT_MS[event.reason] ?? USUAL_PAYMENT_MS) : EVENT_MS[event.type];
}

// These are about people's hands and not the game's pace, so no speed changes them.

/** No answer is taken this soon after the question passes to another person. */
export const HANDOVER_MS = 900;
/** Nor this soon after a time-out, when someone may still be reaching for the last question. */
export const AFTER_TIME_OUT_MS = 3000;
/** Nor, in either case, until the clicks and keys have stopped for this long. */
export const QUIET_MS = 350;
