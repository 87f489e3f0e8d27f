// Ways of answering that take no thought. The set is balanced so that none does better than guessing.

import { worthOf, type Action, type Table } from '../../engine/src';
import type { Question } from '../../engine/src/analysis/puzzles/puzzle';
import { carriedOut } from '../../engine/src/computer/coach/foresight';
import { holdsAll } from '../../engine/src/computer/holdings';
import { tableAfter } from '../../engine/src/computer/rehearsal';
import { deedAt } from '../../engine/src/model/board';
import { layoutOf } from '../../engine/src/model/layout';

/** Within a theme, a habit may get this many puzzles ahead of guessing. */
export const MOST_EDGE = 2.5;

interface Answer {
  actions: Action[];
  place: number;
  seat: number;
  before: Table;
  after: Table;
}

const count = ({ actions }: Answer, ...types: Action['type'][]): number =>
  actions.filter(({ type }) => types.includes(type)).length;

const bidIn = ({ actions }: Answer): number =>
  actions.reduce((sum, action) => sum + (action.type === 'bid' ? action.amount : 0), 0);

/** A bid is taken as if it won. */
function worthAfter(answer: Answer): number {
  const { before, after, seat } = answer;
  if (before.decision.kind !== 'bid') return worthOf(after, seat);
  return bidIn(answer) && deedAt(before.board, before.decision.auction.square).price - bidIn(answer);
}

function groupsAfter(answer: Answer): number {
  const { before, after, seat } = answer;
  const { decision } = before;
  const owners =
    decision.kind === 'bid' && bidIn(answer)
      ? after.owners.with(decision.auction.square, seat)
      : after.owners;
  return layoutOf(before.board).streetGroups.filter((group) => holdsAll(owners, group, seat)).length;
}

const agrees = (answer: Answer): number => count(answer, 'accept', 'buy', 'bid', 'offer');
const cashAfter = (answer: Answer): number =>
  answer.before.decision.kind === 'bid' ? -bidIn(answer) : answer.after.players[answer.seat].cash;

/** Each takes the answer that it rates highest, and guesses among equals. */
const HABITS = {
  'always agreeing': agrees,
  'always refusing': (answer) => count(answer, 'reject', 'pass') + Number(answer.actions[0].type === 'end'),
  'the first answer': ({ place }) => -place,
  'the second answer': ({ place }) => Number(place === 1),
  'the last answer': ({ place }) => place,
  'building most': (answer) => count(answer, 'build'),
  'shunning a group': (answer) => -groupsAfter(answer),
  'the most cash': cashAfter,
  'the least cash': (answer) => -cashAfter(answer),
  'list prices': worthAfter,
  'against list prices': (answer) => -worthAfter(answer),
} satisfies Record<string, (answer: Answer) => number>;

export const HABIT_NAMES = Object.keys(HABITS);

/** By habit: its chance of answering rightly, less a guess's. */
export function edgesOn({ table, answers, right }: Question): number[] {
  const seat = table.decision.seat ?? 0;
  const choices = answers.map((actions, place) => {
    return { actions, place, seat, before: table, after: tableAfter(table, carriedOut(actions)) };
  });
  return Object.values(HABITS).map((rate) => {
    const ratings = choices.map(rate);
    const top = Math.max(...ratings);
    const score = ratings[right] === top ? 1 / ratings.filter((rating) => rating === top).length : 0;
    return score - 1 / answers.length;
  });
}

/** By habit: how many more of the questions it answers rightly than guessing would. */
export function edgesOver(questions: Question[]): number[] {
  const edges = questions.map(edgesOn);
  return HABIT_NAMES.map((_, habit) => edges.reduce((sum, edge) => sum + edge[habit], 0));
}
