// What a game remembers of its big moments, where an event alone does not tell them.

import { hasMonopoly, type GameEvent, type Table } from '@property-tycoon/engine';
import { deedsOf, hotelStep, layoutOf } from '@property-tycoon/engine/rules';

/** Computers can trade groups to and fro for ever, so only the latest are kept. */
export const MAX_MILESTONES = 100;

export interface Milestone {
  /** The place in the log of the event that brought it about. */
  event: number;
  /** A group completed, a player's first hotel, or the estate that a bankrupt leaves. */
  kind: 'group' | 'hotel' | 'estate';
  seat: number;
  squares: number[];
}

function reached(event: GameEvent, before: Table, after: Table): Omit<Milestone, 'event'>[] {
  if (event.type === 'paid' && event.reason === 'build' && event.step === hotelStep(after))
    return [{ kind: 'hotel', seat: event.from, squares: [event.square] }];
  if (after.owners.every((owner, square) => owner === before.owners[square])) return [];
  const groups = layoutOf(after.board)
    .streetGroups.filter((group) => hasMonopoly(after, group[0]))
    .filter((group) => group.some((square) => after.owners[square] !== before.owners[square]))
    .map((squares) => ({ kind: 'group' as const, seat: after.owners[squares[0]], squares }));
  const isRuin = event.type === 'left' && event.status === 'bankrupt';
  return isRuin
    ? [{ kind: 'estate', seat: event.seat, squares: deedsOf(before, event.seat) }, ...groups]
    : groups;
}

export function withMilestones(
  known: Milestone[],
  place: number,
  event: GameEvent,
  before: Table,
  after: Table,
): Milestone[] {
  const fresh = reached(event, before, after).filter(
    ({ kind, seat }) =>
      kind !== 'hotel' || !known.some((other) => other.kind === kind && other.seat === seat),
  );
  return fresh.length === 0
    ? known
    : [...known, ...fresh.map((one) => ({ event: place, ...one }))].slice(-MAX_MILESTONES);
}

/** A rent of twice what an ordinary deed costs. */
export function isHugeRent(event: GameEvent, { board }: Table): boolean {
  return event.type === 'paid' && event.reason === 'rent' && event.amount >= 2 * layoutOf(board).averagePrice;
}
