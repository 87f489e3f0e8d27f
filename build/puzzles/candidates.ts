// The decisions of a game in which the evaluator puts one answer far ahead. It errs, so each is only a candidate.

import type { Theme } from '../../app/shared/puzzles/puzzle';
import type { Action, GameEvent, Table } from '../../engine/src';
import { outcomeOf, type Question } from '../../engine/src/analysis/puzzles/puzzle';
import { chancesAfter, type Plan } from '../../engine/src/computer/coach/foresight';
import { bestOf, plansAt } from '../../engine/src/computer/coach/ruling';
import { askPrice } from '../../engine/src/computer/decide';
import { holdsAll, leastBuilt, spareDeeds } from '../../engine/src/computer/holdings';
import { createMind } from '../../engine/src/computer/mind';
import { tableAfter } from '../../engine/src/computer/rehearsal';
import { candidateDeals } from '../../engine/src/computer/trading/candidates';
import { groupGained, listValue, offerOf, stakes } from '../../engine/src/computer/trading/deal';
import { deedAt } from '../../engine/src/model/board';
import { copyTable, rivalsOf, type Offer } from '../../engine/src/model/game';
import { layoutOf } from '../../engine/src/model/layout';
import { refusalOf } from '../../engine/src/rules/legality';
import { deedsOf } from '../../engine/src/rules/property';

/**
 * For each theme: how many to mine, the lead by the evaluator that is worth playing out, and the weight below
 * which a reason is unlikely to be what decides the puzzle.
 */
export const SEAMS: Record<Theme, { wanted: number; lead: number; weight: number }> = {
  offer: { wanted: 66, lead: 0.16, weight: 300 },
  deal: { wanted: 54, lead: 0.13, weight: 300 },
  buy: { wanted: 20, lead: 0.085, weight: 150 },
  bid: { wanted: 12, lead: 0.1, weight: 150 },
  build: { wanted: 16, lead: 0.085, weight: 150 },
};

export interface Candidate extends Question {
  theme: Theme;
  /** The evaluator's chance after each answer. */
  chances: number[];
}

/** More is too much to take in. */
const [MOST_DEEDS_IN_A_DEAL, MOST_MORTGAGES] = [4, 3];
/** A game that is as good as won or lost is dull, whatever the answer. */
const [LEAST_CHANCE, MOST_CHANCE] = [0.03, 0.9];
/** The right way to build need not be the evaluator's very best, but must be this near it. */
const NEAR_ENOUGH = 0.02;
const MOST_TIMES_THE_PRICE = 4;
const END: Action = { type: 'end' };

const isSmall = ({ give, get }: Pick<Offer, 'give' | 'get'>): boolean =>
  give.deeds.length + get.deeds.length <= MOST_DEEDS_IN_A_DEAL;

const planOf = (table: Table, seat: number, actions: Action[]): Plan => ({
  actions,
  chance: chancesAfter(table, actions)[seat],
});

/** The yes, and then the no, where both are plain. */
function yesOrNo(table: Table, seat: number): Plan[][] {
  if (table.decision.kind === 'trade' && !isSmall(table.decision.offer)) return [];
  const plans = plansAt(table, seat);
  const no = plans.find(({ actions }) => actions[0].type === 'pass' || actions[0].type === 'reject');
  const yes = plans.find((plan) => plan !== no);
  const isPlain = (actions: Action[]): boolean =>
    actions.length <= MOST_MORTGAGES && actions.slice(0, -1).every(({ type }) => type === 'mortgage');
  return yes && no && isPlain(yes.actions) ? [[yes, no]] : [];
}

/** `first`, and then each action that `next` names for as long as it is allowed. */
function asFarAsItGoes(from: Table, first: Action[], next: (table: Table) => Action | undefined): Action[] {
  const actions = [...first];
  let table = tableAfter(from, first);
  for (let action = next(table); action && !refusalOf(table, action); action = next(table)) {
    actions.push(action);
    table = tableAfter(table, [action]);
  }
  return actions;
}

/** What a person might do with their cash: each group built up with it, or with loans too, or mortgages repaid. */
function waysToSpend(from: Table, seat: number): Action[][] {
  const groups = layoutOf(from.board).streetGroups.filter((group) => holdsAll(from.owners, group, seat));
  const loans = spareDeeds(from, seat)
    .filter((square) => !from.mortgaged[square])
    .slice(-MOST_MORTGAGES)
    .map((square): Action => ({ type: 'mortgage', square }));
  const ways = groups.flatMap((group) => {
    const build = (table: Table): Action => ({ type: 'build', square: leastBuilt(table, group) });
    const [inCash, onLoans] = [[], loans].map((first) => asFarAsItGoes(from, first, build));
    const hasMore = onLoans.length - loans.length > inCash.length + 1;
    return [
      inCash,
      inCash.length > group.length ? inCash.slice(0, group.length) : [],
      hasMore ? onLoans : [],
    ];
  });
  const repay = (table: Table): Action | undefined => {
    const square = deedsOf(table, seat).findLast((deed) => table.mortgaged[deed]);
    return square === undefined ? undefined : { type: 'unmortgage', square };
  };
  const building = ways.filter((way) => way.length > 0);
  const repaying = building.length > 0 ? asFarAsItGoes(from, [], repay).slice(0, MOST_MORTGAGES) : [];
  return repaying.length > 0 ? [...building, repaying] : building;
}

/** Each of the best ways, with one or two that are well behind it. */
function buildings(table: Table, seat: number): Plan[][] {
  const ways = waysToSpend(table, seat);
  if (ways.length === 0) return [];
  const plans = [[], ...ways].map((work) => planOf(table, seat, [...work, END]));
  return plans
    .filter(({ chance }) => bestOf(plans).chance - chance <= NEAR_ENOUGH)
    .flatMap((right) => {
      const worse = plans.filter(({ chance }) => right.chance - chance >= SEAMS.build.lead);
      return worse.flatMap((one, index) => [
        [right, one],
        ...worse.slice(index + 1).map((other) => [right, one, other]),
      ]);
    })
    .map((answers) => answers.sort((one, other) => one.actions.length - other.actions.length))
    .flatMap((answers) => [answers, answers.toReversed()]);
}

/** Each deal that would make somebody a group and has its charms, at the price that Normal would name. */
function dealsToBeHad(table: Table, seat: number): (Plan & { deeds: number[] })[] {
  const context = {
    people: table.players.map((_, other) => other === seat),
    offersMuted: true,
    moods: false,
  };
  return rivalsOf(table, seat).flatMap((partner) =>
    candidateDeals(table, seat, partner, true, true).flatMap((deal) => {
      const asked = { ...offerOf(deal, 0), from: seat };
      if (!isSmall(asked) || refusalOf(table, asked)) return [];
      const { isPriced, offer } = askPrice(table, asked, createMind('normal', partner, 0), context);
      const action: Action = { type: 'offer', to: partner, give: offer.give, get: offer.get };
      const profit =
        offer.get.cash - offer.give.cash + listValue(table, deal.get) - listValue(table, deal.give);
      const isTempting =
        profit > 0 || (groupGained(table, deal) !== undefined && -profit <= stakes(table, deal));
      if (!isPriced || !isTempting || refusalOf(table, action)) return [];
      return [{ ...planOf(table, seat, [action]), deeds: [...deal.give, ...deal.get] }];
    }),
  );
}

/** Two deals for different deeds, and neither. A wrong deal is worse than none, so that each can be judged alone. */
function deals(table: Table, seat: number): Plan[][] {
  const plans = dealsToBeHad(table, seat);
  // With work to be done on the estate, ending the turn would be wrong for another reason.
  if (plans.length < 2 || plansAt(table, seat).length > 1) return [];
  const none = planOf(table, seat, [END]);
  const traps = plans.filter(({ chance }) => chance < none.chance);
  return traps.flatMap((trap) =>
    plans
      .filter(({ deeds }) => !deeds.some((square) => trap.deeds.includes(square)))
      .flatMap((other) => [
        [trap, other, none],
        [other, trap, none],
      ]),
  );
}

const FINDERS: Record<Theme, [decision: Table['decision']['kind'], find: typeof deals]> = {
  offer: ['trade', yesOrNo],
  buy: ['buy', yesOrNo],
  bid: ['bid', yesOrNo],
  build: ['end', buildings],
  deal: ['end', deals],
};

/** How far the right answer is ahead of the next. */
export function leadOf({ chances, right }: Candidate): number {
  return chances[right] - Math.max(...chances.toSpliced(right, 1));
}

export function candidatesAt(table: Table, theme: Theme): Candidate[] {
  const { decision } = table;
  const [kind, find] = FINDERS[theme];
  if (decision.kind !== kind || decision.seat === null) return [];
  if (decision.kind === 'trade' && decision.interrupted.kind === 'debt') return [];
  return find(table, decision.seat).flatMap((plans) => {
    const [answers, chances] = [plans.map(({ actions }) => actions), plans.map(({ chance }) => chance)];
    const candidate = { theme, table, answers, chances, right: plans.indexOf(bestOf(plans)) };
    const isOpen = Math.min(...chances) >= LEAST_CHANCE && Math.max(...chances) <= MOST_CHANCE;
    return isOpen && leadOf(candidate) >= SEAMS[theme].lead
      ? [{ ...candidate, table: copyTable(table) }]
      : [];
  });
}

/** Expert may bid several times a deed's price, but no player would foresee that. */
export function isCredible({ table, answers }: Question): boolean {
  const isWild = (event: GameEvent): boolean =>
    event.type === 'paid' &&
    event.reason === 'auction' &&
    event.amount > MOST_TIMES_THE_PRICE * deedAt(table.board, event.square).price;
  return !answers.some((answer) => outcomeOf(table, answer).events.some(isWild));
}
