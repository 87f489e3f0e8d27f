// The events that answer a decision, and the answers that the chart gives for a player.

import {
  copyGame,
  isEstateAction,
  leastBid,
  legalActions,
  refusalOf,
  stepInPlace,
  type Action,
  type Game,
  type Table,
} from '@property-tycoon/engine/internal';
import type { Session } from './session';

/** No state takes `CALL_TIME`, which is the clock's business. */
const ANSWER_TYPES = {
  roll: 'ROLL',
  end: 'END_TURN',
  retire: 'RETIRE',
  buy: 'BUY',
  pass: 'PASS',
  bid: 'BID',
  pay: 'PAY',
  draw: 'DRAW',
  card: 'USE_JAIL_CARD',
  stay: 'STAY',
  bankrupt: 'GO_BANKRUPT',
  offer: 'OFFER',
  accept: 'ACCEPT',
  reject: 'REJECT',
  build: 'BUILD',
  unmortgage: 'BUILD',
  unbuild: 'RAISE_CASH',
  mortgage: 'RAISE_CASH',
  sell: 'RAISE_CASH',
  time: 'CALL_TIME',
} as const satisfies Record<Action['type'], string>;

/** A person quotes the prompt that they saw. The others are raised by the chart itself. */
export type Answerer =
  { by: 'person'; prompt: number } | { by: 'computer' | 'proxy' | 'timer'; remark?: string };

export type AnswerEvent = Answerer & {
  type: (typeof ANSWER_TYPES)[Action['type']];
  /** Any work on the estate, and last the action that the event is named for. */
  actions: Action[];
};

export function answerEvent(actions: Action[], answerer: Answerer): AnswerEvent {
  return { ...answerer, type: ANSWER_TYPES[actions[actions.length - 1].type], actions };
}

/** Whether a person may take these in one go: any work on their estate, then at most one answer. */
export function isAllowed(game: Game, actions: Action[]): boolean {
  if (!actions.slice(0, -1).every(isEstateAction)) return false;
  const trial = copyGame(game);
  return actions.every((action) => action.type !== 'time' && !stepInPlace(trial, action));
}

/** The answer of a person who has said "bid for me up to". */
export function proxyBid({ game: { table }, bidLimits }: Session): Action {
  const { decision } = table;
  if (decision.kind !== 'bid') return { type: 'pass' };
  const bid: Action = { type: 'bid', amount: leastBid(table, decision.auction) };
  return bid.amount <= (bidLimits[decision.seat] ?? 0) && !refusalOf(table, bid) ? bid : { type: 'pass' };
}

/** A legal move that gives nothing away, for a computer that has failed to choose one. */
export function safeMove(table: Table): Action {
  return legalActions(table).filter(({ type }) => type !== 'retire' && type !== 'accept')[0];
}
