// One player's part in an episode, held against the judge's ruling.

import { EVENTS_REMEMBERED, rebuffsOf, type Sitter } from '../../computer/coach/deals';
import { chancesAfter, type Plan } from '../../computer/coach/foresight';
import { betterDeal, isSameAction, rulingOn, type Briefing, type Ruling } from '../../computer/coach/ruling';
import { isEstateAction, type Action, type OfferAction } from '../../model/action';
import type { GameEvent } from '../../model/event';
import type { Decision, Offer } from '../../model/game';
import type { Step } from './episodes';
import type { Verdict } from './verdict';

export type Finding = Pick<Verdict, 'kind' | 'crux' | 'table' | 'played' | 'better' | 'estimate'>;

const SUBJECTS: Partial<Record<Decision['kind'], Finding['kind']>> = { choice: 'fine', jail: 'jail' };

const actionsOf = (steps: Step[]): Action[] => steps.map(({ action }) => action);

/** A player's steps, cut after each answer. */
function runsOf(own: Step[]): Step[][] {
  const runs: Step[][] = [];
  for (const [index, step] of own.entries()) {
    if (index > 0 && isEstateAction(own[index - 1].action)) runs[runs.length - 1].push(step);
    else runs.push([step]);
  }
  return runs;
}

function finding(kind: Finding['kind'], at: Step, played: Action[], plan: Plan, cost: number): Finding {
  return { kind, crux: at.place, table: at.table, played, better: plan.actions, estimate: Math.max(0, cost) };
}

/** The earliest of those that cost most. */
function costliest(findings: Finding[]): Finding {
  return findings.reduce((most, one) => (one.estimate > most.estimate ? one : most));
}

function offerBy(seat: number, { from, to, give, get }: Offer): OfferAction {
  return seat === from ? { type: 'offer', to, give, get } : { type: 'offer', to: from, give: get, get: give };
}

export class Hearing {
  private readonly rulings = new WeakMap<Step, Ruling>();
  private readonly deals = new WeakMap<Step, Plan | undefined>();

  constructor(
    private readonly events: GameEvent[],
    private readonly sittersAt: (index: number) => Sitter[],
  ) {}

  ruling(step: Step): Ruling {
    const ruling = this.rulings.get(step) ?? rulingOn(step.table, step.seat);
    this.rulings.set(step, ruling);
    return ruling;
  }

  /** Where a run of one player's steps first leaves the coach's advice: -1 if it never does. */
  departure(run: Step[]): number {
    let advised: Action[] = [];
    return run.findIndex((step) => {
      const follows = (actions: Action[] = []): boolean => isSameAction((advised = actions)[0], step.action);
      const isAdvised =
        follows(advised) || follows(this.ruling(step).plain.actions) || follows(this.deal(step)?.actions);
      advised = advised.slice(1);
      return !isAdvised;
    });
  }

  /** Work on an estate, an answer, or both, which left the player with `chance`. */
  ofAnswer(run: Step[], chance: number): Finding {
    const isFollowed = this.departure(run) < 0;
    const [first, last] = [run[0], run[run.length - 1]];
    const { kind } = first.table.decision;
    const subject = last.action.type === 'retire' ? 'retire' : (SUBJECTS[kind] ?? 'estate');
    const { plain } = this.ruling(first);
    const own = finding(subject, first, actionsOf(run), plain, isFollowed ? 0 : plain.chance - chance);
    if (isEstateAction(last.action) || subject === 'retire') return own;
    // The coach speaks afresh at each step, so one who did as it said could miss a deal only at the last.
    const at = isFollowed ? last : first;
    const deal = this.deal(at);
    if (!deal || this.wasRefused(at, deal) || deal.chance - chance <= 2 * own.estimate) return own;
    return finding('missedDeal', at, actionsOf(run.slice(run.indexOf(at))), deal, deal.chance - chance);
  }

  /** `done` is the deal that the haggle ended in, if any. */
  ofHaggle(own: Step[], chance: number, done: Offer | undefined): Finding {
    const terms = done && offerBy(own[0].seat, done);
    return costliest(
      runsOf(own).map((run) => {
        const [first] = run;
        const { decision } = first.table;
        const { plans, plain } = this.ruling(first);
        const isOnTheTable =
          decision.kind === 'trade' && terms && isSameAction(terms, offerBy(first.seat, decision.offer));
        const answer: Action = isOnTheTable ? { type: 'accept' } : (terms ?? { type: 'reject' });
        // An offer is held only against not making it, since the turn goes on.
        const plan = decision.kind === 'trade' ? plain : plans[0];
        const played =
          done || decision.kind === 'trade' ? [...actionsOf(run).slice(0, -1), answer] : plan.actions;
        const isAlike =
          plan.chance <= chance || (decision.kind === 'trade' && plan.actions[0].type === answer.type);
        const cost = isAlike || this.departure(run) < 0 ? 0 : plan.chance - chance;
        return finding(done ? 'deal' : 'missedDeal', first, played, plan, cost);
      }),
    );
  }

  /** The last answer counts, and passing a deed up. Bids that were beaten came to nothing. */
  ofSale(own: Step[], chance: number): Finding {
    const runs = runsOf(own);
    const telling = runs.filter(
      ([{ table }], index) => table.decision.kind === 'buy' || index === runs.length - 1,
    );
    return costliest(
      telling.reverse().map((run) => {
        const [first] = run;
        const { plain } = this.ruling(first);
        const played = actionsOf(run);
        // What rivals did afterwards may excuse an answer, but cannot condemn it.
        const isExcused = plain.chance <= chance || this.departure(run) < 0;
        const cost = isExcused
          ? 0
          : plain.chance - Math.max(chance, chancesAfter(first.table, played)[first.seat]);
        return finding(first.table.decision.kind === 'buy' ? 'buy' : 'bid', first, played, plain, cost);
      }),
    );
  }

  private briefing({ place, heard }: Step): Briefing {
    const events = this.events.slice(Math.max(0, heard - EVENTS_REMEMBERED), heard);
    return { sitters: this.sittersAt(place - 1), events };
  }

  private deal(step: Step): Plan | undefined {
    if (!this.deals.has(step))
      this.deals.set(step, betterDeal(step.table, this.ruling(step).plain, this.briefing(step)));
    return this.deals.get(step);
  }

  /** The coach may try again at a better price, but a deal that was refused is not one that was missed. */
  private wasRefused(step: Step, { actions }: Plan): boolean {
    const { to, give, get } = actions[actions.length - 1] as OfferAction;
    const { sitters, events } = this.briefing(step);
    const deeds = [...give.deeds, ...get.deeds];
    return rebuffsOf(events, step.seat, step.table.round).some(
      ({ offer }) =>
        offer.to === to &&
        // Nothing says what a person will take, but what they have done.
        (sitters[to].playedBy === 'person' ||
          [...offer.give.deeds, ...offer.get.deeds].some((deed) => deeds.includes(deed))),
    );
  }
}
