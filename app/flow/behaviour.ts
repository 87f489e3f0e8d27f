// The guards, actions and delays that the statechart is drawn from.

import { isStuck } from '@property-tycoon/engine/cast';
import {
  assertEvent,
  assign,
  emit,
  enqueueActions,
  fromCallback,
  raise,
  setup,
  type EventObject,
} from 'xstate';
import { lapCanBeSkipped } from '../shared/first-lap';
import type { Intent } from '../shared/intent';
import { MAX_LOG_ENTRIES, type Acted } from '../shared/log';
import { isChallenge } from '../shared/setup';
import type { Situation, Think, ThoughtOutcome } from '../shared/thinking';
import type { Stage } from '../shared/view';
import { callTime } from './advance';
import {
  answerEvent,
  failureOf,
  isAwaited,
  isDelegated,
  proxyMove,
  safeMove,
  taking,
  type AnswerEvent,
} from './answers';
import {
  awaitedSeat,
  beatMs,
  handoverLeft,
  withSession,
  decisionTimeLeft,
  gameTimeLeft,
  paced,
  pauseLeft,
  pauseMs,
  situationOf,
  type FlowContext,
  type FlowInput,
  type Preferences,
} from './context';
import { deafAfterIdleTurn, isIdleTurn, lastChanceMs } from './idle-turn';
import { AFTER_TIME_OUT_MS, CARD_FLIP_MS, HANDOVER_MS, QUIET_MS } from './pace';
import { dueScene, isPopup, stageOf, type Scene } from './scenes';
import { maySit, reseated } from './seats';
import { beatOnShow, isPerson, nextBeat, shownLength } from './session';
import { readerOf } from './showing';
import { takenBack, withCheckpoint } from './take-back';
import { mayAskPrice, mayGesture, withGesture, withQuote } from './talk';

/** Fifty times what the slowest computer takes. After this a safe move is made for it. */
const THOUGHT_DEADLINE_MS = 5000;
/** People who turn down a count-up are left alone for this long. */
const ROUNDS_PLAYED_ON = 20;

type FlowEvent =
  | Exclude<Intent, { type: 'ACT' }>
  | AnswerEvent
  | { type: 'PREFER'; preferences: Preferences }
  | { type: 'THOUGHT'; outcome: ThoughtOutcome }
  | { type: 'SHOW_MESSAGE' }
  /** Something has changed under the open question, so it is put afresh. */
  | { type: 'RECONSIDER' };

/** Whether an event answers the question that is open now, in a way that the rules allow. */
function answersNow(context: FlowContext, event: FlowEvent): boolean {
  if ('by' in event) return event.by !== 'person' || isAwaited(context, event.prompt, event.actions);
  return event.type === 'BID_UP_TO' && isAwaited(context, event.prompt, []);
}

const isDone = ({ type }: { type: string }): boolean => type.startsWith('xstate.done.state.');

export const behaviour = setup({
  types: {
    context: {} as FlowContext,
    events: {} as FlowEvent,
    input: {} as FlowInput,
    emitted: {} as { type: 'fault'; error: unknown },
    tags: {} as 'automatic' | 'asking' | 'held' | 'ending',
  },

  actors: {
    thought: fromCallback<EventObject, Situation & { think: Think }>(
      ({ input: { think, ...situation }, sendBack }) => {
        const report = (outcome: ThoughtOutcome): void => sendBack({ type: 'THOUGHT', outcome });
        try {
          return think(situation, report);
        } catch (error) {
          return report({ error });
        }
      },
    ),
  },

  guards: {
    isDue: ({ context }, place: Scene | Stage) => {
      const scene = dueScene(context.session);
      return scene === place || (Boolean(scene) && stageOf(scene!) === place);
    },
    beatBelongsTo: ({ context: { session } }, scene: Scene) =>
      Boolean(beatOnShow(session)) && (dueScene(session) ?? scene) === scene,
    beatIsPopup: ({ context: { session } }) => Boolean(beatOnShow(session)) && isPopup(beatOnShow(session)!),
    beatIsHeld: ({ context }) => readerOf(context) !== null,
    beatTakesNoTime: ({ context }) => beatMs(context) === 0,
    pauseIsOver: ({ context }) => pauseLeft(context) === 0,
    gameIsNew: ({ context: { session } }) =>
      dueScene(session) === 'ROLL' && session.log.every(({ type }) => type === 'began'),
    logIsFull: ({ context }) => context.session.log.length >= MAX_LOG_ENTRIES,
    computerIsAwaited: ({ context }) => !isPerson(context.session, awaitedSeat(context)),
    personIsAtTheirTurn: ({ context: { session } }) => {
      const { turn, decision } = session.game.table;
      return !beatOnShow(session) && decision.seat === turn && isPerson(session, turn);
    },
    lapCanBeSkipped: ({ context: { session } }) => lapCanBeSkipped(session.setup, session.game.table),
    canBeMoved: ({ context: { session }, event }) =>
      event.type === 'REACT' && mayGesture(session, event.seat),
    mayAskPrice: ({ context, event }) =>
      event.type === 'ASK_PRICE' &&
      isAwaited(context, event.prompt, []) &&
      mayAskPrice(context.session, event.offer),
    answerIsDelegated: ({ context }) => isDelegated(context),
    biddingCanStop: ({ context, event }) =>
      event.type === 'STOP_BIDDING' && typeof context.session.bidLimits[event.seat] === 'number',
    isHandingOver: ({ context }) => Boolean(handoverLeft(context)),
    turnIsIdle: ({ context }) => isIdleTurn(context),
    turnNeedsNoWait: ({ context }) => lastChanceMs(context) === 0,
    canTakeBack: ({ context }) => context.checkpoints.length > 0,
    maySit: ({ context, event }) =>
      event.type === 'CHANGE_SEAT' && maySit(context.session, event.seat, event.occupant),
    wasLeftPaused: ({ context }) => context.session.paused,
    canCallTime: ({ context }) => awaitedSeat(context) !== null && !context.session.game.table.timeUp,
    isChallenge: ({ context }) => isChallenge(context.session.setup),
    hasDeadline: ({ context }) => context.session.deadline !== null,
    hasTimeLimit: ({ context: { session } }) => session.setup.minutes !== null && !session.game.table.timeUp,
    countUpIsDue: ({ context: { session, playsOnUntil } }) => {
      const { table } = session.game;
      return table.round >= playsOnUntil && session.minds.includes(null) && isStuck(table);
    },
    isFresh: ({ context, event }) => 'prompt' in event && event.prompt === context.prompt,
    answerIsDue: ({ context, event }) => answersNow(context, event),
    /** A state is done and none of its successors is due, or it has no event for a legal answer. */
    isUnmatched: ({ context, event }) =>
      isDone(event) || ('by' in event && context.clock.isRunning && answersNow(context, event)),
  },

  delays: {
    beat: ({ context }) => beatMs(context),
    cardFlip: ({ context }) => paced(context, CARD_FLIP_MS),
    pause: ({ context }) => pauseLeft(context),
    proxyPause: ({ context }) => pauseMs(context),
    thoughtDeadline: THOUGHT_DEADLINE_MS,
    handover: ({ context }) => handoverLeft(context) ?? 0,
    lastChance: ({ context }) => lastChanceMs(context),
    decisionTime: ({ context }) => decisionTimeLeft(context) ?? 0,
    gameTime: ({ context }) => gameTimeLeft(context) ?? 0,
  },

  actions: {
    take: assign(({ context, event }) => ('by' in event ? taking(context, event) : {})),
    callTime: assign(({ context }, { why }: Pick<Acted, 'why'>) => ({
      ...callTime(context, Math.round(context.clock.now()), why),
      quote: null,
    })),
    playOn: assign({ playsOnUntil: ({ context }) => context.session.game.table.round + ROUNDS_PLAYED_ON }),
    takeBack: assign(({ context }) => takenBack(context)),
    changeSeat: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_SEAT');
      const session = reseated(context, event.seat, event.occupant);
      const checkpoints = context.checkpoints.filter(({ game }) =>
        isPerson(session, game.table.decision.seat),
      );
      return { session, checkpoints, quote: null };
    }),

    startThinking: assign({ thinkingSince: ({ context }) => context.clock.now() }),
    noteThought: enqueueActions(({ context, event, enqueue }) => {
      const outcome =
        event.type === 'THOUGHT' ? event.outcome : { error: new Error('A computer took too long to think.') };
      const error = failureOf(context, outcome);
      if ('thought' in outcome && !error) return enqueue.assign({ thought: outcome.thought });
      const { table, mind } = situationOf(context);
      enqueue.assign({ thought: { action: safeMove(table), mind } });
      enqueue.emit({ type: 'fault', error });
    }),
    answerForComputer: enqueueActions(({ context, enqueue }) => {
      const { action, remark, mind } = context.thought!;
      const minds = context.session.minds.with(awaitedSeat(context)!, mind);
      enqueue.assign({ ...withSession(context, { minds }), thought: null });
      enqueue.raise(answerEvent([action], { by: 'computer', remark }));
    }),
    answerByProxy: raise(({ context }) => answerEvent([proxyMove(context.session)], { by: 'proxy' })),
    passForLackOfTime: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ deafUntil: context.clock.now() + AFTER_TIME_OUT_MS });
      enqueue.raise(answerEvent([{ type: 'pass', timedOut: true }], { by: 'timer' }));
    }),
    startLastChance: assign({ turnEndsAt: ({ context }) => context.clock.now() + lastChanceMs(context) }),
    keepTurn: assign({ turnIsKept: true }),
    endIdleTurn: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ deafUntil: deafAfterIdleTurn(context) });
      enqueue.raise(answerEvent([{ type: 'end' }], { by: 'idleness' }));
    }),
    notePersonAsked: assign(({ context }) => {
      const { lastAsked, deafUntil, clock } = context;
      const seat = awaitedSeat(context);
      const hasPassed = lastAsked !== null && lastAsked !== seat;
      return {
        lastAsked: seat,
        deafUntil: hasPassed ? Math.max(deafUntil ?? 0, clock.now() + HANDOVER_MS) : deafUntil,
      };
    }),
    waitForQuiet: assign({
      deafUntil: ({ context }) => Math.max(context.deafUntil ?? 0, context.clock.now() + QUIET_MS),
    }),
    listen: assign({ deafUntil: null }),
    reconsider: raise({ type: 'RECONSIDER' }),
    showMessage: raise({ type: 'SHOW_MESSAGE' }),
    reportUnmatched: emit(({ context: { session }, event }) => {
      const due = beatOnShow(session)?.type ?? session.game.table.decision.kind;
      const error = new Error(`The statechart has no way on from "${event.type}", with "${due}" due.`);
      return { type: 'fault' as const, error };
    }),

    finishBeat: assign(({ context }) => {
      const { log, cursor } = context.session;
      const next = nextBeat(log, cursor + 1);
      const wasHeld = readerOf(context) !== null;
      const hurryEnds = context.hurry === 'action' && (next === log.length || wasHeld);
      return {
        ...withSession(context, { cursor: next }),
        news: log[cursor].type === 'rolled' ? null : context.news,
        hurry: hurryEnds ? null : context.hurry,
        prompt: context.prompt + Number(wasHeld),
      };
    }),
    hurry: assign({ hurry: ({ context }) => context.hurry ?? 'action' }),
    hurryToMyTurn: assign(({ context }) =>
      context.hurry === 'turn' ? {} : { hurry: 'turn', skippedFrom: shownLength(context.session) },
    ),
    skipLap: assign({ skipsLap: true }),
    stopHurrying: assign({ hurry: null, skipsLap: false }),
    stopHurryingOnMyTurn: assign(({ context: { session } }) =>
      isPerson(session, session.game.table.turn) ? { hurry: null, skipsLap: false } : {},
    ),

    setDeadline: assign(({ context }) => {
      const { setup, deadline, game } = context.session;
      const isTimed = setup.decisionSeconds > 0 && ['buy', 'bid'].includes(game.table.decision.kind);
      if (deadline !== null || !isTimed) return {};
      return withSession(context, {
        deadline: Math.round(context.clock.now()) + setup.decisionSeconds * 1000,
      });
    }),
    delegateBid: assign(({ context, event }) => {
      assertEvent(event, 'BID_UP_TO');
      const bidLimits = context.session.bidLimits.with(awaitedSeat(context) ?? 0, event.limit);
      return {
        ...withSession(context, { bidLimits, deadline: null }),
        checkpoints: withCheckpoint(context),
        news: null,
      };
    }),
    stopBidding: assign(({ context, event }) => {
      assertEvent(event, 'STOP_BIDDING');
      return withSession(context, { bidLimits: context.session.bidLimits.with(event.seat, null) });
    }),
    notePause: assign(({ context, event }) =>
      withSession(context, { paused: event.type === 'PAUSE' && !event.brief }),
    ),
    react: assign(({ context, event }) => {
      assertEvent(event, 'REACT');
      // A taunt may put its price up.
      const quote =
        context.quote?.offer.to === event.seat && event.gesture === 'taunt' ? null : context.quote;
      return { ...withGesture(context, event.seat, event.gesture), quote };
    }),
    askPrice: assign(({ context, event }) => {
      assertEvent(event, 'ASK_PRICE');
      return withQuote(context, event.offer);
    }),
    prefer: assign(({ event }) => {
      assertEvent(event, 'PREFER');
      return { preferences: event.preferences };
    }),
    stopClock: ({ context }) => context.clock.stop(),
    startClock: ({ context }) => context.clock.start(),
  },
});
