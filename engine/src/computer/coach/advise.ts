import { IN_ENGLISH, type Language } from '../../language/language';
import { isEstateAction, type Action } from '../../model/action';
import type { Offer, Table } from '../../model/game';
import { describeChance, describeChanceOnceBuilt, describeGrounds } from '../../words/advice';
import { decideBy } from '../decide';
import { EXPERT } from '../expert/expert';
import { createMind } from '../mind';
import { dealToBeHad, type Sitter } from './deals';
import { expectedAfter, tableAfter, winChances } from './foresight';
import { groundsFor } from './grounds';
import { bestOf, plansAt, type Plan } from './plans';

export interface Advice {
  action: Action;
  /** A few sentences, addressed to the player. */
  reason: string;
}

/** What the coach knows beyond the table. */
export interface Briefing {
  sitters: Sitter[];
  /** The awaited player's offers that came to nothing. */
  refused: Offer[];
  mayOffer: boolean;
}

/** A plan must add this much to the chance to be advised over the usual move, or to be worth an offer. */
const CLEAR_GAIN = 0.01;

/** What Expert would do if it made no offers, and the chance that this leaves. */
function usualPlan(table: Table, seat: number, plans: Plan[]): Plan {
  const people = table.players.map((_, each) => each !== seat);
  const move = decideBy(EXPERT, table, createMind('expert', seat, 0), {
    people,
    offersMuted: true,
    moods: false,
  });
  const action: Action = move.action.type === 'offer' ? { type: 'reject' } : move.action;
  // The least bid stands for any, since it is the one that is a press away.
  const known = plans.find(({ actions: [first] }) =>
    action.type === 'bid' ? first.type === 'bid' : JSON.stringify(first) === JSON.stringify(action),
  );
  if (known) return known;
  if (!isEstateAction(action)) return { actions: [action], chance: expectedAfter(table, action)[seat] };
  const { actions, chance } = bestOf(plansAt(tableAfter(table, [action]), seat));
  return { actions: [action, ...actions], chance };
}

function isAlike(one: Plan, other: Plan): boolean {
  const gist = ({ actions }: Plan): string => `${actions.length > 1} ${actions[actions.length - 1].type}`;
  return gist(one) === gist(other);
}

/** A deal's first figure is the one that its appraisal gives. */
function describeProspects(language: Language, table: Table, seat: number, plan: Plan, other: Plan): string {
  const { actions, chance } = plan;
  if (actions[actions.length - 1].type === 'offer') {
    const dealt = tableAfter(table, [...actions, { type: 'accept' }]);
    if (bestOf(plansAt(dealt, seat)).actions.some(({ type }) => type === 'build'))
      return describeChanceOnceBuilt(language, winChances(dealt)[seat], chance, other.chance);
  }
  return describeChance(language, chance, other.chance);
}

/** The move that does most for the awaited player's chance of winning, and why. */
export function coach(language: Language, table: Table, { sitters, refused, mayOffer }: Briefing): Advice {
  const { decision } = table;
  if (decision.kind === 'over') throw new Error('The game is over, so there is nothing to advise.');
  const { seat, kind } = decision;
  const plans = plansAt(table, seat);
  const usual = usualPlan(table, seat, plans);
  const deal = mayOffer && (kind === 'end' || kind === 'debt') && dealToBeHad(table, seat, sitters, refused);
  const clearlyBetter = (plan: Plan, than: Plan): Plan =>
    plan.chance > than.chance + CLEAR_GAIN ? plan : than;
  const plain = clearlyBetter(bestOf(plans), usual);
  const isRescue = plain.actions[0].type === 'bankrupt';
  const chosen = !deal ? plain : isRescue ? deal : clearlyBetter(deal, plain);
  const others = plans.filter((plan) => !isAlike(plan, chosen));
  const grounds = groundsFor(table, decision, chosen.actions, chosen === usual);
  const reasons = [
    grounds && describeGrounds(language, table, grounds),
    // With no choice to make, the figure beside the player's name says it all.
    others.length > 0 && describeProspects(language, table, seat, chosen, bestOf(others)),
  ];
  return { action: chosen.actions[0], reason: reasons.filter(Boolean).join(' ') };
}

/**
 * The coach's advice, with the others taken to deal as Hard does. It has no memory, so once the player has tried an
 * offer in this turn, pass `mayOffer` as false to hear what else there is to do.
 */
export function advise(table: Table, mayOffer = true): Advice {
  const sitters = table.players.map((): Sitter => ({ playedBy: 'hard' }));
  return coach(IN_ENGLISH, table, { sitters, refused: [], mayOffer });
}
