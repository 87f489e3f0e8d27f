// The guards, actions and delays that the statechart is drawn from.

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
import type { Intent } from '../shared/intent';
import type { Question, Think, ThoughtOutcome } from '../shared/thinking';
import type { Stage } from '../shared/view';
import {
  answerEvent,
  failureOf,
  isAwaited,
  isDelegated,
  proxyBid,
  safeMove,
  taking,
  type AnswerEvent,
} from './answers';
import {
  awaitedSeat,
  beatMs,
  handoverLeft,
  milestoneMs,
  withSession,
  decisionTimeLeft,
  gameTimeLeft,
  paced,
  pauseLeft,
  questionOf,
  shownEventCount,
  type FlowContext,
  type FlowInput,
  type Preferences,
} from './context';
import { AFTER_TIME_OUT_MS, CARD_FLIP_MS, HANDOVER_MS, QUIET_MS, THOUGHT_MS } from './pace';
import { recentAfter } from './recent';
import { dueScene, isPopup, stageOf, type Scene } from './scenes';
import { maySit, withOccupant } from './seats';
import { isPerson, type RecordEntry, type Session } from './session';
import { takenBack, withCheckpoint } from './take-back';
import { mayAskPrice, mayGesture, withGesture, withQuote } from './talk';

/** Fifty times what the slowest computer takes. After this a safe move is made for it. */
const THOUGHT_DEADLINE_MS = 5000;

export type FlowEvent =
  | Exclude<Intent, { type: 'ACT' }>
  | AnswerEvent
  | { type: 'PREFER'; preferences: Preferences }
  | { type: 'THOUGHT'; outcome: ThoughtOutcome }
  | { type: 'SHOW_MESSAGE' }
  /** Something has changed under the open question, so it is put afresh. */
  | { type: 'RECONSIDER' };

export type FlowReport =
  | { type: 'acted'; entries: RecordEntry[] }
  /** The last `actions` are undone, which leaves `session`. */
  | { type: 'tookBack'; actions: number; session: Session }
  | { type: 'fault'; error: unknown };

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
    emitted: {} as FlowReport,
    tags: {} as 'automatic' | 'asking' | 'held' | 'milestone',
  },

  actors: {
    thought: fromCallback<EventObject, Question & { think: Think }>(
      ({ input: { think, ...question }, sendBack }) => {
        const report = (outcome: ThoughtOutcome): void => sendBack({ type: 'THOUGHT', outcome });
        try {
          return think(question, report);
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
      session.beats.length > 0 && (dueScene(session) ?? scene) === scene,
    beatIsPopup: ({ context: { session } }) => session.beats.length > 0 && isPopup(session.beats[0].event),
    beatIsHeld: ({ context }) => context.session.beats[0].showing === 'held',
    beatTakesNoTime: ({ context }) => beatMs(context) === 0,
    milestoneTakesNoTime: ({ context }) => milestoneMs(context) === 0,
    pauseIsOver: ({ context }) => pauseLeft(context) === 0,
    gameIsNew: ({ context: { session } }) => session.eventCount === 0 && dueScene(session) === 'ROLL',
    computerIsAwaited: ({ context }) => !isPerson(context.session, awaitedSeat(context)),
    personIsAtTheirTurn: ({ context: { session } }) => {
      const { turn, decision } = session.game.table;
      return session.beats.length === 0 && decision.seat === turn && isPerson(session, turn);
    },
    canBeMoved: ({ context: { session }, event }) =>
      event.type === 'REACT' && mayGesture(session, event.seat),
    mayAskPrice: ({ context, event }) =>
      event.type === 'ASK_PRICE' &&
      isAwaited(context, event.prompt, []) &&
      mayAskPrice(context.session, event.offer),
    bidIsDelegated: ({ context }) => isDelegated(context),
    biddingCanStop: ({ context, event }) =>
      event.type === 'STOP_BIDDING' && typeof context.session.bidLimits[event.seat] === 'number',
    isHandingOver: ({ context }) => Boolean(handoverLeft(context)),
    canTakeBack: ({ context }) => context.checkpoints.length > 0,
    maySit: ({ context, event }) =>
      event.type === 'CHANGE_SEAT' && maySit(context.session, event.seat, event.occupant),
    wasLeftPaused: ({ context }) => context.session.paused,
    canCallTime: ({ context }) => awaitedSeat(context) !== null && !context.session.game.table.timeUp,
    hasDeadline: ({ context }) => context.session.deadline !== null,
    hasTimeLimit: ({ context: { session } }) => session.setup.minutes !== null && !session.game.table.timeUp,
    isFresh: ({ context, event }) => 'prompt' in event && event.prompt === context.prompt,
    answerIsDue: ({ context, event }) => answersNow(context, event),
    /** A state is done and none of its successors is due, or it has no event for a legal answer. */
    isUnmatched: ({ context, event }) =>
      isDone(event) || ('by' in event && context.clock.isRunning && answersNow(context, event)),
    // Until an action is taken, the order of events is the file's word and not the engine's.
    savedEventsStray: ({ context, event }) => isDone(event) && context.actionsTaken === 0,
  },

  delays: {
    beat: ({ context }) => beatMs(context),
    milestone: ({ context }) => milestoneMs(context),
    cardFlip: ({ context }) => paced(context, CARD_FLIP_MS),
    pause: ({ context }) => pauseLeft(context),
    proxyPause: ({ context }) => paced(context, THOUGHT_MS),
    thoughtDeadline: THOUGHT_DEADLINE_MS,
    handover: ({ context }) => handoverLeft(context) ?? 0,
    decisionTime: ({ context }) => decisionTimeLeft(context) ?? 0,
    gameTime: ({ context }) => gameTimeLeft(context) ?? 0,
  },

  actions: {
    take: enqueueActions(({ context, event, enqueue }) => {
      if (!('by' in event)) return;
      const { changes, entries } = taking(context, event.actions, event);
      const hasCaughtUp = event.by === 'person' && context.hurry !== 'turn';
      enqueue.assign({
        ...changes,
        prompt: context.prompt + 1,
        skippedFrom: hasCaughtUp ? null : context.skippedFrom,
      });
      enqueue.emit({ type: 'acted', entries });
    }),
    callTime: enqueueActions(({ context, enqueue }) => {
      const { changes, entries } = taking(context, [{ type: 'time' }]);
      enqueue.assign(changes);
      enqueue.emit({ type: 'acted', entries });
    }),
    takeBack: enqueueActions(({ context, enqueue }) => {
      const back = takenBack(context);
      const { session, actionsTaken } = back;
      enqueue.assign(back);
      enqueue.emit({ type: 'tookBack', actions: context.actionsTaken - actionsTaken, session });
      // The clock does not go back.
      if (!context.session.game.table.timeUp || session.game.table.timeUp) return;
      const { changes, entries } = taking({ ...context, ...back }, [{ type: 'time' }]);
      enqueue.assign(changes);
      enqueue.emit({ type: 'acted', entries });
    }),
    changeSeat: assign(({ context, event }) => {
      assertEvent(event, 'CHANGE_SEAT');
      const seated = (session: Session): Session => withOccupant(session, event.seat, event.occupant);
      const checkpoints = context.checkpoints
        .map((checkpoint) => ({ ...checkpoint, session: seated(checkpoint.session) }))
        .filter(({ session }) => isPerson(session, session.game.table.decision.seat));
      return { session: seated(context.session), checkpoints, quote: null };
    }),

    startThinking: assign({ thinkingSince: ({ context }) => context.clock.now() }),
    noteThought: enqueueActions(({ context, event, enqueue }) => {
      const outcome =
        event.type === 'THOUGHT' ? event.outcome : { error: new Error('A computer took too long to think.') };
      const error = failureOf(context, outcome);
      if ('thought' in outcome && !error) return enqueue.assign({ thought: outcome.thought });
      const { table, mind } = questionOf(context);
      enqueue.assign({ thought: { action: safeMove(table), mind } });
      enqueue.emit({ type: 'fault', error });
    }),
    answerForComputer: enqueueActions(({ context, enqueue }) => {
      const { action, remark, mind } = context.thought!;
      const minds = context.session.minds.with(awaitedSeat(context)!, mind);
      enqueue.assign({ ...withSession(context, { minds }), thought: null });
      enqueue.raise(answerEvent([action], { by: 'computer', remark }));
    }),
    answerByProxy: raise(({ context }) => answerEvent([proxyBid(context.session)], { by: 'proxy' })),
    passForLackOfTime: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ deafUntil: context.clock.now() + AFTER_TIME_OUT_MS });
      enqueue.raise(answerEvent([{ type: 'pass', timedOut: true }], { by: 'timer' }));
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
    finish: raise({ type: 'FINISH' }),
    reconsider: raise({ type: 'RECONSIDER' }),
    showMessage: raise({ type: 'SHOW_MESSAGE' }),
    reportUnmatched: emit(({ context: { session }, event }) => {
      const due = session.beats.at(0)?.event.type ?? session.game.table.decision.kind;
      const error = new Error(`The statechart has no way on from "${event.type}", with "${due}" due.`);
      return { type: 'fault' as const, error };
    }),

    finishBeat: assign(({ context }) => {
      const [finished, ...beats] = context.session.beats;
      const hurryEnds = context.hurry === 'action' && (beats.length === 0 || finished.showing === 'held');
      return {
        ...withSession(context, { beats }),
        recent: recentAfter(context.recent, finished.event),
        news: finished.event.type === 'rolled' ? null : context.news,
        hurry: hurryEnds ? null : context.hurry,
        prompt: context.prompt + (finished.showing === 'held' ? 1 : 0),
      };
    }),
    hurry: assign({ hurry: ({ context }) => context.hurry ?? 'action' }),
    hurryToMyTurn: assign(({ context }) =>
      context.hurry === 'turn' ? {} : { hurry: 'turn', skippedFrom: shownEventCount(context.session) },
    ),
    stopHurrying: assign({ hurry: null }),
    stopHurryingOnMyTurn: assign({
      hurry: ({ context }) =>
        isPerson(context.session, context.session.game.table.turn) ? null : context.hurry,
    }),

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
      return { session: withGesture(context.session, event.seat, event.gesture), quote };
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
