import type { Table } from '@property-tycoon/engine';
import { isInGame, type PaymentReason } from '@property-tycoon/engine/rules';
import { isHugeRent, isRuinous, isSale, type Beat } from '../shared/log';
import { isPocketMoney } from '../shared/pocket-money';

// All in milliseconds at normal speed. A plain computer turn is two thoughts, the dice, up to eleven hops,
// the landing, and a purchase (with one more thought) or a rent. Together they must stay within 2.5 s.
export const THOUGHT_MS = 110;
export const CARD_FLIP_MS = 450;
/** For a milestone, and a huge rent. */
const BANNER_MS = 1800;
const COMPUTER_HOP_MS = 78;
const PERSON_HOP_MS = 125;
const MAX_WALK_MS = 1500;
/** For a person's rent or tax, when it does not wait to be dismissed. */
export const GLANCE_MS = 1400;
/** A young child needs this long to take in a picture, and longer for a card. */
const PICTURE_MS = 1900;
const PICTURE_CARD_MS = 3000;
const RUIN_MS = 2600;
const COUNT_UP_MS = 6500;
/** The share of its usual time that a throw and a walk take on the first lap. */
const FIRST_LAP = { person: 0.4, computer: 0.1 };
const PRIVATE_EVENTS: Beat['type'][] = [
  'landed',
  'cardDrawn',
  'jailed',
  'stayedInJail',
  'turnMissed',
  'freed',
];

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

/**
 * A beat's time where it stands. A scene takes longer. On the first lap nothing can be bought, so moves are brisk,
 * and what touches only a computer is left to the log.
 */
export function shownMs(event: Beat, table: Table, personsTurn: boolean, isFirstLap: boolean): number {
  if (isHugeRent(event, table)) return BANNER_MS;
  if (isRuinous(event, table)) return RUIN_MS;
  if (isPocketMoney(table.rules)) {
    if (event.type === 'cardDrawn' || event.type === 'gameOver') return PICTURE_CARD_MS;
    if (event.type !== 'paid') return eventMs(event, true);
    // A computer's salary would only keep a child waiting.
    return event.reason === 'salary' && !personsTurn ? 0 : PICTURE_MS;
  }
  if (event.type === 'gameOver' && table.players.filter(isInGame).length > 1) return COUNT_UP_MS;
  const ms = eventMs(event, personsTurn);
  if (!isFirstLap) return ms;
  if (event.type === 'rolled' || event.type === 'moved')
    return ms * FIRST_LAP[personsTurn ? 'person' : 'computer'];
  const isWithBank = event.type === 'paid' && Math.min(event.from, event.to) < 0 && !isSale(event);
  const isPrivate = !personsTurn && (isWithBank || PRIVATE_EVENTS.includes(event.type));
  return isPrivate || event.type === 'notOffered' ? 0 : ms;
}

// These are about people's hands and not the game's pace, so no speed shortens them.

/** No answer is taken this soon after the question passes to another person. */
export const HANDOVER_MS = 900;
/** Nor this soon after a time-out, when someone may still be reaching for the last question. */
export const AFTER_TIME_OUT_MS = 3000;
/** Nor this soon after a turn has ended by itself, where several people play. */
export const AFTER_IDLE_END_MS = 1500;
/** Nor, in any of these cases, until the clicks and keys have stopped for this long. */
export const QUIET_MS = 350;
/** A turn with nothing worth doing stays open this long, for a trade. */
export const LAST_CHANCE_MS = 1300;
/** Or this long, if it holds a decision that could be taken back. */
export const SECOND_THOUGHTS_MS = 2800;
