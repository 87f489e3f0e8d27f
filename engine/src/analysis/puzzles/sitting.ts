// Puts questions to a level or a bot, which is not shown the answers on offer and so is taken to give the nearest.

import { createLevelBot, type Bot, type Entrant } from '../../computer/bot';
import { tableAfter } from '../../computer/coach/foresight';
import { isEstateAction, type Action, type OfferAction } from '../../model/action';
import type { Table } from '../../model/game';
import { BotError, referee } from '../referee';
import type { Question } from './puzzle';

/** Its answer to the open decision, and the table that its work on the estate has left. Offers of its own are refused. */
function replyOf(bot: Bot, from: Table): { table: Table; action: Action } {
  for (let table = from; ;) {
    const action = bot.decide(table);
    if (isEstateAction(action)) table = tableAfter(table, [action]);
    else if (action.type !== 'offer' || table.decision.kind === 'trade') return { table, action };
    else table = tableAfter(table, [action, { type: 'reject' }]);
  }
}

/** Whether it accepts a deal when the partner offers it. */
function takes(bot: Bot, table: Table, { to, give, get }: OfferAction): boolean {
  const seat = table.decision.seat ?? 0;
  const offer = { from: to, to: seat, give: get, get: give };
  const offered: Table = {
    ...table,
    decision: { kind: 'trade', seat, offer, interrupted: { kind: 'end', seat } },
  };
  return replyOf(bot, offered).action.type === 'accept';
}

/** In buildings, with a mortgage as half of one. */
function distanceBetween(one: Table, other: Table): number {
  const apart = (square: number): number =>
    Math.abs(one.buildings[square] - other.buildings[square]) +
    (one.mortgaged[square] === other.mortgaged[square] ? 0 : 0.5);
  return one.owners.reduce((sum, _, square) => sum + apart(square), 0);
}

function nearestAnswer(bot: Bot, { table, answers }: Question): number {
  const ends = answers.map((answer) => answer[answer.length - 1]);
  if (ends.some(({ type }) => type === 'offer'))
    return ends.findIndex((end) => end.type !== 'offer' || takes(bot, table, end));
  const reply = replyOf(bot, table);
  if (table.decision.kind !== 'end') {
    const isYes = ({ type }: Action): boolean => type === 'accept' || type === 'buy' || type === 'bid';
    return ends.findIndex((end) => isYes(end) === isYes(reply.action));
  }
  const distances = answers.map((answer) =>
    distanceBetween(reply.table, tableAfter(table, answer.slice(0, -1))),
  );
  return distances.indexOf(Math.min(...distances));
}

/** The index of the answer that it gives. `number` is its seed, and is what a `BotError` names. */
export function answerBy(entrant: Entrant, question: Question, number: number): number {
  const { board, decision } = question.table;
  const seat = decision.seat ?? 0;
  if (typeof entrant === 'string')
    return nearestAnswer(createLevelBot(entrant, { seat, seed: number }), question);
  try {
    const bot = referee(entrant, seat, number, board);
    const answer = nearestAnswer(bot, question);
    bot.finish?.();
    return answer;
  } catch (error) {
    throw error instanceof BotError
      ? new BotError(error.bot, error.problem, number, { cause: error.cause })
      : error;
  }
}
