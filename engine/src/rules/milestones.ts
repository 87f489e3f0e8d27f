// What an event brings about that it does not say itself.

import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { deedsOf, hasMonopoly, hotelStep } from './property';

export interface Milestone {
  type: 'milestone';
  /** A group completed, a hotel opened, or the deeds that a player leaves behind. */
  kind: 'group' | 'hotel' | 'estate';
  seat: number;
  squares: number[];
}

function deedsMoved(event: GameEvent, before: Table): number[] {
  if (event.type === 'traded') return [...event.offer.give.deeds, ...event.offer.get.deeds];
  if (event.type === 'left') return deedsOf(before, event.seat);
  return event.type === 'paid' && ['purchase', 'auction'].includes(event.reason) ? [event.square] : [];
}

/** The sets that an event has made whole, stations and utilities too. Only an inheritance needs the table before it. */
export function setsCompleted(event: GameEvent, after: Table, before = after): number[][] {
  const whole = deedsMoved(event, before).filter((square) => hasMonopoly(after, square));
  return [...new Set(whole.map((square) => layoutOf(after.board).setOf[square]))];
}

export function milestonesOf(event: GameEvent, after: Table, before = after): Milestone[] {
  const type = 'milestone';
  if (event.type === 'paid' && event.reason === 'build' && event.step === hotelStep(after))
    return [{ type, kind: 'hotel', seat: event.from, squares: [event.square] }];
  const groups = setsCompleted(event, after, before)
    .filter(([square]) => after.board.squares[square].kind === 'street')
    .map((squares): Milestone => ({ type, kind: 'group', seat: after.owners[squares[0]], squares }));
  if (event.type !== 'left') return groups;
  const squares = deedsMoved(event, before);
  return squares.length > 0 ? [{ type, kind: 'estate', seat: event.seat, squares }, ...groups] : [];
}
