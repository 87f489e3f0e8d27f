// The one judge. The coach advises what it rules, and the review faults only what departs from that.

import type { GameEvent } from '../../model/event';
import type { Decision, Table } from '../../model/game';
import { dealToBeHad, type Sitter } from './deals';
import { chancesAfter, settledChances } from './foresight';
import { bestOf, plansAt, type Plan } from './plans';
import { rebuffsOf } from './rebuffs';

/** What the judge knows beyond the table. */
export interface Briefing {
  sitters: Sitter[];
  /** What has led up to the table. Only the last `EVENTS_REMEMBERED` count. */
  events: GameEvent[];
}

export interface Ruling {
  /** The answers that need no deal. The first is Expert's. */
  plans: Plan[];
  /** The one of them to play. */
  plain: Plan;
}

/** Expert's move stands unless the evaluator, which errs too, puts another this far ahead. */
const CLEAR_GAIN = 0.02;
/** Elsewhere, in bids, building and jail, the evaluator is too weak to overrule Expert. */
const OPEN_TO_APPEAL: Decision['kind'][] = ['buy', 'trade', 'choice'];
/** A deal that adds less is not worth an offer. */
const WORTH_AN_OFFER = 0.01;

export function rulingOn(table: Table, seat: number): Ruling {
  const plans = plansAt(table, seat);
  const [usual, best] = [plans[0], bestOf(plans)];
  const isOverruled = OPEN_TO_APPEAL.includes(table.decision.kind) && best.chance > usual.chance + CLEAR_GAIN;
  return { plans, plain: isOverruled ? best : usual };
}

/** By seat, the chance of winning if the awaited player does as the judge rules, short of making a deal. */
export function winChances(table: Table): number[] {
  const { decision } = table;
  if (decision.kind !== 'buy' && decision.kind !== 'choice') return settledChances(table);
  const { plans, plain } = rulingOn(table, decision.seat);
  return plain === plans[0] ? settledChances(table) : chancesAfter(table, plain.actions);
}

/** The deal to make in place of the `plain` answer, if there is one. The search is slow beside the rest. */
export function betterDeal(table: Table, plain: Plan, { sitters, events }: Briefing): Plan | undefined {
  const { decision } = table;
  if (decision.kind !== 'end' && decision.kind !== 'debt') return undefined;
  const deal = dealToBeHad(table, decision.seat, sitters, rebuffsOf(events, decision.seat, table.round));
  const isRescue = plain.actions[0].type === 'bankrupt';
  return deal && (isRescue || deal.chance > plain.chance + WORTH_AN_OFFER) ? deal : undefined;
}
