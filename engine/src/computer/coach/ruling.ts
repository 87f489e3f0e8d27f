// The one judge. The coach advises what it rules, and the review faults only what departs from that.

import { isEstateAction, type Action } from '../../model/action';
import type { GameEvent } from '../../model/event';
import type { Decision, Table } from '../../model/game';
import { leastBid } from '../../rules/market';
import { NORMAL } from '../normal';
import { answersAt, tableAfter } from '../rehearsal';
import { dealToBeHad, rebuffsOf, type Sitter } from './deals';
import { chancesAfter, settledChances, usualMove, type Plan } from './foresight';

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

export function bestOf(plans: Plan[]): Plan {
  return plans.reduce((best, plan) => (plan.chance > best.chance ? plan : best));
}

export function isSameAction(one: Action | undefined, other: Action): boolean {
  const gist = (action: Action): unknown[] => {
    if (action.type === 'offer') {
      const sides = [action.give, action.get];
      return [action.to, sides.map(({ cash, deeds, jailCards = 0 }) => [cash, jailCards, deeds.toSorted()])];
    }
    return [action.type, 'square' in action && action.square, 'amount' in action && action.amount];
  };
  return one !== undefined && JSON.stringify(gist(one)) === JSON.stringify(gist(other));
}

/** Expert's work on the estate, and then its answer. The least bid stands for any, since it is a press away. */
function usualActions(table: Table): Action[] {
  const action = usualMove(table);
  if (isEstateAction(action)) return [action, ...usualActions(tableAfter(table, [action]))];
  const { decision } = table;
  return action.type === 'bid' && decision.kind === 'bid'
    ? [{ type: 'bid', amount: leastBid(table, decision.auction) }]
    : [action];
}

/** Passing a deed up must not count on a bargain that rivals who bid by the list price would deny. */
function chanceAmongFamily(from: Table, seat: number): number {
  let table = tableAfter(from, [{ type: 'pass' }]);
  while (table.decision.kind === 'bid')
    table = tableAfter(table, [usualMove(table, table.decision.seat === seat ? undefined : NORMAL)]);
  return settledChances(table)[seat];
}

/** The awaited `seat`'s ways to answer that need no deal. The first is the usual one. */
export function plansAt(table: Table, seat: number): Plan[] {
  const usual = usualActions(table);
  const isUsual = (actions: Action[]): boolean =>
    actions.length === usual.length && actions.every((action, index) => isSameAction(action, usual[index]));
  const others = answersAt(table, seat).filter((actions) => !isUsual(actions));
  const isOpenOffer = table.decision.kind === 'trade';
  return [
    { actions: usual, chance: (isOpenOffer ? chancesAfter(table, usual) : settledChances(table))[seat] },
    ...others.map((actions) => {
      const chance = chancesAfter(table, actions)[seat];
      const isPassingUp = table.decision.kind === 'buy' && actions[0].type === 'pass';
      return { actions, chance: isPassingUp ? Math.min(chance, chanceAmongFamily(table, seat)) : chance };
    }),
  ];
}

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
