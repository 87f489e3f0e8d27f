// Puts questions to a level or a bot, which is not shown the answers on offer and so is taken to give the nearest.

import { createLevelBot, type Bot, type Entrant } from '../../computer/bot';
import type { Level } from '../../computer/mind';
import { tableAfter } from '../../computer/rehearsal';
import { isEstateAction, type Action, type OfferAction } from '../../model/action';
import type { Table } from '../../model/game';
import { atOnce, inGame, inTime, referee, type Waiting } from '../referee';
import type { Question } from './puzzle';

type Player = Bot<Action | Promise<Action>>;

/** Its answer to the open decision, and the table that its work on the estate has left. Offers of its own are refused. */
function* replyTo(player: Player, from: Table): Waiting<{ table: Table; action: Action }> {
  for (let table = from; ;) {
    const answer = player.decide(table);
    const action = answer instanceof Promise ? yield answer : answer;
    if (isEstateAction(action)) table = tableAfter(table, [action]);
    else if (action.type !== 'offer' || table.decision.kind === 'trade') return { table, action };
    else table = tableAfter(table, [action, { type: 'reject' }]);
  }
}

/** Whether it accepts a deal when the partner offers it. */
function* takes(player: Player, table: Table, { to, give, get }: OfferAction): Waiting<boolean> {
  const seat = table.decision.seat ?? 0;
  const offer = { from: to, to: seat, give: get, get: give };
  const offered: Table = {
    ...table,
    decision: { kind: 'trade', seat, offer, interrupted: { kind: 'end', seat } },
  };
  return (yield* replyTo(player, offered)).action.type === 'accept';
}

/** In buildings, with a mortgage as half of one. */
function distanceBetween(one: Table, other: Table): number {
  const apart = (square: number): number =>
    Math.abs(one.buildings[square] - other.buildings[square]) +
    (one.mortgaged[square] === other.mortgaged[square] ? 0 : 0.5);
  return one.owners.reduce((sum, _, square) => sum + apart(square), 0);
}

function* nearestAnswer(player: Player, { table, answers }: Question): Waiting<number> {
  const ends = answers.map((answer) => answer[answer.length - 1]);
  if (ends.some(({ type }) => type === 'offer'))
    for (const [index, end] of ends.entries())
      if (end.type !== 'offer' || (yield* takes(player, table, end))) return index;
  const reply = yield* replyTo(player, table);
  if (table.decision.kind !== 'end') {
    const isYes = ({ type }: Action): boolean => type === 'accept' || type === 'buy' || type === 'bid';
    return ends.findIndex((end) => isYes(end) === isYes(reply.action));
  }
  const distances = answers.map((answer) =>
    distanceBetween(reply.table, tableAfter(table, answer.slice(0, -1))),
  );
  return distances.indexOf(Math.min(...distances));
}

function* sitting(entrant: Entrant, question: Question, seed: number): Waiting<number> {
  const { board, decision } = question.table;
  const options = { seat: decision.seat ?? 0, seed };
  const player =
    typeof entrant === 'string' ? createLevelBot(entrant, options) : referee(entrant, options, board, true);
  const answer = yield* nearestAnswer(player, question);
  player.onGameEnd?.([]);
  return answer;
}

/** The index of the answer that a level gives. */
export const answerBy = (level: Level, question: Question, seed: number): number =>
  atOnce(sitting(level, question, seed));

/** The same for a level or a bot. `number` is its seed, and is what a `BotError` names. */
export const answerByAny = (entrant: Entrant, question: Question, number: number): Promise<number> =>
  inTime(inGame(number, sitting(entrant, question, number)));
