// A game's log: all that has happened since its opening, in one order.

import { meansOf, type Action, type GameEvent, type Table } from '@property-tycoon/engine';
import { isEstateAction, layoutOf, type Milestone, type Payment } from '@property-tycoon/engine/rules';
import { phrase } from './language';
import type { Occupant } from './setup';
import type { AsideRemark, SpokenRemark } from './words/remarks';

/** Computers can play for ever. A game is counted up at this length, so that its save is never too large to open. */
export const MAX_LOG_ENTRIES = 300_000;

export interface Acted {
  type: 'acted';
  /** In milliseconds on the game's clock. */
  at: number;
  action: Action;
  /** What called time, if the players did not. */
  why?: 'clock' | 'length';
}

export const LAST_ROUND = {
  players: phrase('This round is the last.'),
  clock: phrase('Time is up. This round is the last.'),
  length: phrase('The game is as long as a save can hold, so this round is the last. Then the richest wins.'),
};

export interface Seated {
  type: 'seated';
  round: number;
  seat: number;
  before: Occupant;
  after: Occupant;
}

/** Something that a computer said unasked. */
export interface Aside {
  type: 'aside';
  seat: number;
  remark: AsideRemark;
}

/** An entry that takes time to show. */
export type Beat = GameEvent | Milestone;

/** An entry that takes none. */
export type Note =
  | Acted
  | Seated
  | Aside
  | { type: 'began'; seat: number; cash: number; deeds: number[] }
  /** What a computer said of a deal. A version 1 save has the words themselves. */
  | { type: 'remarked'; remark: SpokenRemark | string }
  /** Stands for entries that were in a damaged file. */
  | { type: 'lost' };

export type Entry = Beat | Note;

const NOTES: Record<Note['type'], true> = {
  acted: true,
  seated: true,
  aside: true,
  began: true,
  remarked: true,
  lost: true,
};

export function isBeat(entry: Entry): entry is Beat {
  return !(entry.type in NOTES);
}

export function isEvent(entry: Entry): entry is GameEvent {
  return isBeat(entry) && entry.type !== 'milestone';
}

/** The bank's sale of a deed, at its price or at auction. */
export function isSale({ reason }: Payment): boolean {
  return reason === 'purchase' || reason === 'auction';
}

/** A rent of twice what an ordinary deed costs. */
export function isHugeRent(beat: Beat, { board }: Table): boolean {
  return beat.type === 'paid' && beat.reason === 'rent' && beat.amount >= 2 * layoutOf(board).averagePrice;
}

/** A debt that nothing its debtor owns can meet. */
export function isRuinous(beat: Beat, table: Table): boolean {
  return beat.type === 'debtOpened' && meansOf(table, beat.charge.from) < beat.charge.amount;
}

export function isWhole(log: Entry[]): boolean {
  return log.every(({ type }) => type !== 'lost');
}

/** An action that answers the open question. Work on an estate, and calling time, leave it open. */
export function isMove(entry: Entry): boolean {
  return entry.type === 'acted' && entry.action.type !== 'time' && !isEstateAction(entry.action);
}

/** What a computer said with the latest move, if anything. */
export function latestRemark(log: Entry[]): SpokenRemark | string | null {
  const latest = log.findLast((entry) => entry.type === 'remarked' || isMove(entry));
  return latest?.type === 'remarked' ? latest.remark : null;
}

/** The place of each action. */
export function actionPlaces(log: Entry[]): number[] {
  return [...log.keys()].filter((place) => log[place].type === 'acted');
}

/** The entries before the first action, and then each action with those that follow it. */
export function byAction(log: Entry[]): Entry[][] {
  return [0, ...actionPlaces(log)].map((start, index, starts) => log.slice(start, starts[index + 1]));
}

/** How many entries two states of one log have in common. A log changes only near its end, so that is where this looks. */
export function commonLength(one: Entry[], other: Entry[]): number {
  let length = Math.min(one.length, other.length);
  while (length > 0 && one[length - 1] !== other[length - 1]) length--;
  return length;
}
