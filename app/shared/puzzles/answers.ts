// What a puzzle's answers are called.

import type { Action, Table } from '@property-tycoon/engine';
import { deedAt, streetAt } from '@property-tycoon/engine/rules';
import { t } from '../language';
import type { Puzzle } from './puzzle';
import { describePlan } from '../words/decisions';
import { isolated, money } from '../words/phrases';

export function isDeal(answer: Action[]): boolean {
  return answer[answer.length - 1].type === 'offer';
}

/** As an instruction. Houses on one group go by its colour, which is quicker to find than its streets. */
export function describeAnswer(table: Table, answer: Action[]): string {
  const sites = answer.flatMap((action) => (action.type === 'build' ? action.square : []));
  const [first] = sites.map((square) => streetAt(table.board, square));
  const others = answer.filter(({ type }) => type !== 'build' && type !== 'end');
  const isHouse = (square: number): boolean =>
    table.buildings[square] + sites.filter((site) => site === square).length <= table.rules.housesBeforeHotel;
  const isPlain = sites.every(
    (square) => streetAt(table.board, square).group === first.group && isHouse(square),
  );
  if (!first || !isPlain || others.some(({ type }) => type !== 'mortgage'))
    return describePlan(table, answer);
  const building = t('Put {count, plural, one {a house} other {# houses}} on the {group} group, for {sum}.', {
    count: sites.length,
    group: isolated(first.group),
    sum: money(
      table.board,
      sites.reduce((sum, square) => sum + streetAt(table.board, square).houseCost, 0),
    ),
  });
  return others.length > 0 ? `${describePlan(table, others)} ${building}` : building;
}

/** For its button. The terms of a deal are shown beside it. */
export function nameOfAnswer({ table, answers }: Puzzle, index: number): string {
  const [answer, deals] = [answers[index], answers.filter(isDeal)];
  const [{ board, decision }, last] = [table, answer[answer.length - 1]];
  const loans = answer.length > 1 ? `${describePlan(table, answer.slice(0, -1))} ` : '';
  if (last.type === 'offer') {
    if (decision.kind === 'trade') return loans + t('Counter-offer', {}, 'button');
    return loans + (deals.length > 1 ? t('Deal {letter}', { letter: 'ABC'[index] }) : t('Make the deal'));
  }
  if (last.type === 'bid') return loans + t('Bid {sum}', { sum: money(board, last.amount) });
  if (last.type === 'pass') return loans + t('Pass', {}, 'decline to buy or bid');
  if (last.type === 'buy' && decision.kind === 'buy')
    return loans + t('Buy for {sum}', { sum: money(board, deedAt(board, decision.square).price) });
  if (answer.length > 1) return describeAnswer(table, answer);
  if (answer[0].type === 'accept') return t('Accept');
  if (answer[0].type === 'reject') return t('Reject');
  return deals.length > 0 && (answer[0].type === 'end' || decision.kind === 'roll')
    ? t('No deal', {}, 'an answer to a puzzle')
    : describePlan(table, answer);
}
