// Puts questions to a level or a bot, which is not shown the answers on offer and so is taken to give the nearest.

import { createLevelBot, type NamedBot } from '../../computer/bot';
import type { Level } from '../../computer/mind';
import { tableAfter } from '../../computer/coach/foresight';
import { isEstateAction, type Action, type OfferAction } from '../../model/action';
import type { Table } from '../../model/game';
import { referee } from '../referee';
import { inGame } from '../series';
import type { Question } from './puzzle';

/** Yields each table that the player is to decide on, so that it can be run with or without waiting. */
type Asking<Result> = Generator<Table, Result, Action>;

/** Its answer to the open decision, and the table that its work on the estate has left. Offers of its own are refused. */
function* replyTo(from: Table): Asking<{ table: Table; action: Action }> {
  for (let table = from; ;) {
    const action = yield table;
    if (isEstateAction(action)) table = tableAfter(table, [action]);
    else if (action.type !== 'offer' || table.decision.kind === 'trade') return { table, action };
    else table = tableAfter(table, [action, { type: 'reject' }]);
  }
}

/** Whether it accepts a deal when the partner offers it. */
function* takes(table: Table, { to, give, get }: OfferAction): Asking<boolean> {
  const seat = table.decision.seat ?? 0;
  const offer = { from: to, to: seat, give: get, get: give };
  const offered: Table = {
    ...table,
    decision: { kind: 'trade', seat, offer, interrupted: { kind: 'end', seat } },
  };
  return (yield* replyTo(offered)).action.type === 'accept';
}

/** In buildings, with a mortgage as half of one. */
function distanceBetween(one: Table, other: Table): number {
  const apart = (square: number): number =>
    Math.abs(one.buildings[square] - other.buildings[square]) +
    (one.mortgaged[square] === other.mortgaged[square] ? 0 : 0.5);
  return one.owners.reduce((sum, _, square) => sum + apart(square), 0);
}

function* nearestAnswer({ table, answers }: Question): Asking<number> {
  const ends = answers.map((answer) => answer[answer.length - 1]);
  if (ends.some(({ type }) => type === 'offer'))
    for (const [index, end] of ends.entries())
      if (end.type !== 'offer' || (yield* takes(table, end))) return index;
  const reply = yield* replyTo(table);
  if (table.decision.kind !== 'end') {
    const isYes = ({ type }: Action): boolean => type === 'accept' || type === 'buy' || type === 'bid';
    return ends.findIndex((end) => isYes(end) === isYes(reply.action));
  }
  const distances = answers.map((answer) =>
    distanceBetween(reply.table, tableAfter(table, answer.slice(0, -1))),
  );
  return distances.indexOf(Math.min(...distances));
}

/** The index of the answer that a level gives. */
export function answerBy(level: Level, question: Question, seed: number): number {
  const bot = createLevelBot(level, { seat: question.table.decision.seat ?? 0, seed });
  const asking = nearestAnswer(question);
  let asked = asking.next();
  while (!asked.done) asked = asking.next(bot.decide(asked.value));
  return asked.value;
}

/** The same for a bot. `number` is its seed, and is what a `BotError` names. */
export async function answerByBot(entrant: NamedBot, question: Question, number: number): Promise<number> {
  const { board, decision } = question.table;
  try {
    const bot = referee(entrant, decision.seat ?? 0, number, board);
    const asking = nearestAnswer(question);
    let asked = asking.next();
    while (!asked.done) asked = asking.next(await bot.ponder(asked.value));
    bot.onGameEnd?.([]);
    return asked.value;
  } catch (error) {
    throw inGame(number, error);
  }
}
