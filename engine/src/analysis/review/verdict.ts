import { dealToBeHad, type Sitter } from '../../computer/coach/deals';
import { expectedAfter, tableAfter, winChances } from '../../computer/coach/foresight';
import { bestOf, plansAt, type Plan } from '../../computer/coach/plans';
import { isEstateAction, type Action } from '../../model/action';
import type { Offer, Table } from '../../model/game';

/** One decision, against the best that could have been done instead. It knows nothing of the dice to come. */
export interface Verdict {
  seat: number;
  /** Its place in the record, from 1. */
  action: number;
  /** Several, for a run of work on the estate. */
  played: Action[];
  /** The player's chance of winning after it. */
  chance: number;
  /** What `better` would have added to that. Nought if nothing was better. */
  cost: number;
  better: Action[];
  /** What it added to their chance, beside doing nothing or giving the other answer. */
  gain: number;
  /** Its part in their `Fortune`. */
  play: number;
}

/** An action in its setting. */
export interface Occasion {
  table: Table;
  seat: number;
  action: Action;
  sitters: Sitter[];
  /** The player's offers that have been refused in this turn. */
  refused: Offer[];
  /** For an offer: the table once the haggling is over, if it ended in a deal. */
  dealt?: Table;
}

type Weighing = Pick<Verdict, 'chance' | 'gain'> & { best: Plan };

function weighEstateWork({ table, seat, action }: Occasion, plans: Plan[]): Weighing {
  const next = plansAt(tableAfter(table, [action]), seat);
  const gain = table.decision.kind === 'end' ? next[0].chance - plans[0].chance : 0;
  return { chance: bestOf(next).chance, best: bestOf(plans), gain };
}

/** An offer risks the answer that suits the partner best, but has the credit for any better deal that came of it. */
function weighOffer({ table, seat, action, dealt }: Occasion, plans: Plan[]): Weighing {
  const now = winChances(table)[seat];
  const risked = winChances(tableAfter(table, [action]))[seat];
  const won = dealt ? winChances(dealt)[seat] : 0;
  return { chance: Math.max(risked, won), best: { ...bestOf(plans), chance: now }, gain: won - now };
}

function weighAnswer({ table, seat, action, sitters, refused }: Occasion, plans: Plan[]): Weighing {
  const isPlayed = ({ actions }: Plan): boolean => JSON.stringify(actions) === JSON.stringify([action]);
  const chance = plans.find(isPlayed)?.chance ?? expectedAfter(table, action)[seat];
  const others = plans.filter(({ actions }) => actions[actions.length - 1].type !== action.type);
  const deal = action.type === 'end' && dealToBeHad(table, seat, sitters, refused);
  return {
    chance,
    best: bestOf(deal ? [...plans, deal] : plans),
    gain: others.length > 0 ? chance - bestOf(others).chance : 0,
  };
}

export function verdictOn(occasion: Occasion): Omit<Verdict, 'action' | 'play'> {
  const { table, seat, action } = occasion;
  const weigh = isEstateAction(action) ? weighEstateWork : action.type === 'offer' ? weighOffer : weighAnswer;
  const { chance, best, gain } = weigh(occasion, plansAt(table, seat));
  const wasBest = JSON.stringify(best.actions[0]) === JSON.stringify(action);
  const cost = wasBest ? 0 : Math.max(0, best.chance - chance);
  return { seat, played: [action], chance, cost, better: best.actions, gain };
}
