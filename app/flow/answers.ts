// The events that answer a decision, and the answers that the chart gives for a player.

import { legalActions, refusalOf, type Action, type Game, type Table } from '@property-tycoon/engine';
import type { DealRemark } from '@property-tycoon/engine/cast';
import { copyGame, isEstateAction, leastBid, stepInPlace } from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../shared/first-lap';
import { winnersOf } from '../shared/season/goal';
import { challengeOf } from '../shared/season/season';
import type { ThoughtOutcome } from '../shared/thinking';
import { advance, type Playing } from './advance';
import { awaitedSeat, type FlowContext } from './context';
import { keepsTurn } from './idle-turn';
import { beatOnShow, isPerson, type Session } from './session';
import { revealsChance, withCheckpoint } from './take-back';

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
type Answerer =
  { by: 'person'; prompt: number } | { by: 'computer' | 'proxy' | 'timer' | 'idleness'; remark?: DealRemark };

export type AnswerEvent = Answerer & {
  type: (typeof ANSWER_TYPES)[Action['type']];
  /** Any work on the estate, and last the action that the event is named for. */
  actions: Action[];
};

export function answerEvent(actions: Action[], answerer: Answerer): AnswerEvent {
  return { ...answerer, type: ANSWER_TYPES[actions[actions.length - 1].type], actions };
}

/** Whether a person may take these in one go: any work on their estate, then at most one answer. */
function isAllowed(game: Game, actions: Action[]): boolean {
  if (!actions.slice(0, -1).every(isEstateAction)) return false;
  const trial = copyGame(game);
  return actions.every((action) => action.type !== 'time' && !stepInPlace(trial, action));
}

/** Whether the chart answers for the awaited person: up to their limit in an auction, or on their first lap. */
export function isDelegated({ session, skipsLap, rollsOn }: FlowContext): boolean {
  const { decision } = session.game.table;
  if (decision.kind === 'roll' || decision.kind === 'end')
    return (skipsLap || rollsOn) && lapCanBeSkipped(session.setup, session.game.table);
  return decision.kind === 'bid' && typeof session.bidLimits[decision.seat] === 'number';
}

/** Whether a person is being asked this very question, and the rules allow these actions. */
export function isAwaited(context: FlowContext, prompt: number, actions: Action[]): boolean {
  const { session } = context;
  const isAsked = !beatOnShow(session) && isPerson(session, awaitedSeat(context)) && !isDelegated(context);
  return (
    isAsked && context.deafUntil === null && prompt === context.prompt && isAllowed(session.game, actions)
  );
}

/** A challenge ends as soon as its goal is won or lost. `after` is what came of `actions`, which were taken `before`. */
function judged(before: Playing, actions: Action[], after: Playing, at: number): Playing {
  const { setup, game, log } = after.session;
  const challenge = challengeOf(setup);
  const winners = challenge && winnersOf(challenge, game.table, log);
  if (!winners) return after;
  // The end takes the place of ending the last turn, so that no round is begun beyond the limit.
  const isLastTurn = actions[0].type === 'end';
  return advance(isLastTurn ? before : after, { type: 'acted', at, action: { type: 'time', winners } });
}

/** What comes of an answer that the rules allow. */
export function taking(context: FlowContext, answer: AnswerEvent): Partial<FlowContext> {
  const { by, actions } = answer;
  const at = Math.round(context.clock.now());
  const remark = by === 'computer' ? answer.remark : undefined;
  const played = actions.reduce<Playing>(
    (playing, action) => advance(playing, { type: 'acted', at, action }, remark),
    context,
  );
  const { session, stills } = judged(context, actions, played, at);
  const isOwn = by !== 'computer' && by !== 'proxy';
  const entries = session.log.slice(context.session.log.length);
  const checkpoints = isOwn ? withCheckpoint(context) : context.checkpoints;
  return {
    session,
    stills,
    checkpoints: entries.some(revealsChance) ? [] : checkpoints,
    rollsOn: by === 'person' ? context.preferences.autoEndTurn : context.rollsOn,
    turnIsKept: keepsTurn(context.turnIsKept, by === 'person', entries),
    news: by === 'timer' ? { kind: 'timedOut', seat: awaitedSeat(context)! } : isOwn ? null : context.news,
    quote: null,
    prompt: context.prompt + 1,
    skippedFrom: by === 'person' && context.hurry !== 'turn' ? null : context.skippedFrom,
  };
}

/** Two standing bids would otherwise climb against each other a pound at a time. */
const MIN_RAISE_BETWEEN_PROXIES = 10;

/** The answer of a person who has left it to the chart. */
export function proxyMove({ game: { table }, bidLimits }: Session): Action {
  const { decision } = table;
  if (decision.kind === 'roll' || decision.kind === 'end') return { type: decision.kind };
  if (decision.kind !== 'bid') return { type: 'pass' };
  const { highBid, highBidder } = decision.auction;
  const least = leastBid(table, decision.auction);
  const most = Math.min(bidLimits[decision.seat] ?? 0, table.players[decision.seat].cash);
  if (least > most) return { type: 'pass' };
  const isAgainstProxy = highBidder !== null && bidLimits[highBidder] !== null;
  return {
    type: 'bid',
    amount: isAgainstProxy ? Math.max(least, Math.min(most, highBid + MIN_RAISE_BETWEEN_PROXIES)) : least,
  };
}

/** Why a thought cannot be acted on, if it cannot. */
export function failureOf({ session }: FlowContext, outcome: ThoughtOutcome): unknown {
  if ('error' in outcome) return outcome.error;
  const { action } = outcome.thought;
  const refusal = action.type === 'time' ? 'notAnAnswer' : refusalOf(session.game.table, action)?.code;
  return refusal && new Error(`A computer tried "${action.type}", which was refused: ${refusal}.`);
}

/** A legal move that gives nothing away, for a computer that has failed to choose one. */
export function safeMove(table: Table): Action {
  return legalActions(table).filter(({ type }) => type !== 'retire' && type !== 'accept')[0];
}
