import { IN_ENGLISH, type Language } from '../../language/language';
import type { Action } from '../../model/action';
import type { Offer, Table } from '../../model/game';
import {
  describeChance,
  describeChanceWithDeal,
  describeGrounds,
  type Alternative,
} from '../../words/advice';
import { HARD } from '../hard/hard';
import { received } from '../trading/deal';
import { withExtras } from '../trading/terms';
import type { Sitter } from './deals';
import type { Plan } from './foresight';
import { groundsFor } from './grounds';
import { bestOf, betterDeal, rulingOn, winChances, type Briefing } from './ruling';

export interface Advice {
  action: Action;
  /** A few sentences, addressed to the player. */
  reason: string;
}

function nameOf({ decision: { kind } }: Table, { actions }: Plan): Alternative {
  const { type } = actions[actions.length - 1];
  if (kind === 'jail') return type === 'pay' || type === 'card' ? 'leaveJail' : 'stayInJail';
  if (kind === 'end') return actions.length > 1 ? 'spend' : 'end';
  return kind === 'debt' ? 'raiseOtherwise' : type;
}

/** One of the two figures is always the one that stands beside the player's name. */
function describeProspects(language: Language, table: Table, plans: Plan[], chosen: Plan): string | false {
  const [usual] = plans;
  if (!plans.includes(chosen)) return describeChanceWithDeal(language, usual.chance, chosen.chance);
  const others =
    chosen === usual ? plans.filter((plan) => nameOf(table, plan) !== nameOf(table, usual)) : [usual];
  const other = others.length > 0 && bestOf(others);
  const { kind, seat } = table.decision;
  const chance = kind === 'buy' ? winChances(table)[seat] : chosen.chance;
  return other && describeChance(language, chance, other.chance, nameOf(table, other));
}

/** The move that the judge rules for the awaited player, and why. With no briefing it suggests no deal. */
export function coach(language: Language, table: Table, briefing?: Briefing): Advice {
  const { decision } = table;
  if (decision.kind === 'over') throw new Error('The game is over, so there is nothing to advise.');
  const { plans, plain } = rulingOn(table, decision.seat);
  const chosen = (briefing && betterDeal(table, plain, briefing)) ?? plain;
  const grounds = groundsFor(table, decision, chosen.actions, chosen === plans[0]);
  const reasons = [
    grounds && describeGrounds(language, table, grounds),
    describeProspects(language, table, plans, chosen),
  ];
  return { action: chosen.actions[0], reason: reasons.filter(Boolean).join(' ') };
}

/**
 * The coach's advice, with the others taken to deal as Hard does. It has no memory, so once the player has tried an
 * offer in this turn, pass `mayOffer` as false to hear what else there is to do.
 */
export function advise(table: Table, mayOffer = true): Advice {
  const sitters = table.players.map((): Sitter => ({ playedBy: 'hard' }));
  return coach(IN_ENGLISH, table, mayOffer ? { sitters, events: [] } : undefined);
}

/** What an offer gains each side, in whole pounds, as Hard sees it. A loss is negative. */
export function appraiseOffer(table: Table, offer: Offer): { from: number; to: number } {
  const { deal, cash } = received(offer);
  const { own, partner } = withExtras(table, HARD.weigher(table))(deal);
  return { from: Math.round(partner(-cash)) + 0, to: Math.round(own(cash)) + 0 };
}
