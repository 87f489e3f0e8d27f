// The guards, actions and delays that the statechart is drawn from.

import { refusalOf, type Action } from '@property-tycoon/engine';
import { react } from '@property-tycoon/engine/computer';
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
import { answerEvent, isAllowed, proxyBid, safeMove, type AnswerEvent } from './answers';
import {
  beatMs,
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
import { CARD_FLIP_MS, THOUGHT_MS } from './pace';
import { recentAfter } from './recent';
import { dueScene, isPopup, stageOf, type Scene } from './scenes';
import { advance, isPerson, moodsOf, type RecordEntry, type Session } from './session';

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

export type FlowReport = { type: 'acted'; entries: RecordEntry[] } | { type: 'fault'; error: unknown };

function awaitedSeat({ session }: FlowContext): number | null {
  return session.game.table.decision.seat;
}

function withSession(context: FlowContext, changes: Partial<Session>): Pick<FlowContext, 'session'> {
  return { session: { ...context.session, ...changes } };
}

function isDelegated({ session }: FlowContext): boolean {
  return typeof session.bidLimits[session.game.table.decision.seat ?? 0] === 'number';
}

/** Whether an event answers the question that is open now, in a way that the rules allow. */
function answersNow(context: FlowContext, event: FlowEvent): boolean {
  if ('by' in event && event.by !== 'person') return true;
  if (!('by' in event) && event.type !== 'BID_UP_TO') return false;
  const { session, prompt } = context;
  const isAsked =
    session.beats.length === 0 && isPerson(session, awaitedSeat(context)) && !isDelegated(context);
  return (
    isAsked && event.prompt === prompt && (!('actions' in event) || isAllowed(session.game, event.actions))
  );
}

function applied(context: FlowContext, actions: Action[]): { session: Session; entries: RecordEntry[] } {
  let { session } = context;
  const entries = actions.map((action) => {
    const advanced = advance(session, action, Math.round(context.clock.now()));
    session = advanced.session;
    return advanced.entry;
  });
  return { session, entries };
}

/** Why a thought cannot be acted on, if it cannot. */
function failureOf({ session }: FlowContext, outcome: ThoughtOutcome): unknown {
  if ('error' in outcome) return outcome.error;
  const { action } = outcome.thought;
  const refusal = action.type === 'time' ? 'notAnAnswer' : refusalOf(session.game.table, action)?.code;
  return refusal && new Error(`A computer tried "${action.type}", which was refused: ${refusal}.`);
}

export const behaviour = setup({
  types: {
    context: {} as FlowContext,
    events: {} as FlowEvent,
    input: {} as FlowInput,
    emitted: {} as FlowReport,
    tags: {} as 'automatic' | 'asking' | 'held',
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
    pauseIsOver: ({ context }) => pauseLeft(context) === 0,
    gameIsNew: ({ context: { session } }) => session.eventCount === 0 && dueScene(session) === 'ROLL',
    computerIsAwaited: ({ context }) => !isPerson(context.session, awaitedSeat(context)),
    personIsAtTheirTurn: ({ context: { session } }) => {
      const { turn, decision } = session.game.table;
      return session.beats.length === 0 && decision.seat === turn && isPerson(session, turn);
    },
    canBeMoved: ({ context: { session }, event }) =>
      event.type === 'REACT' && session.setup.moods && Boolean(session.minds[event.seat]),
    bidIsDelegated: ({ context }) => isDelegated(context),
    hasDeadline: ({ context }) => context.session.deadline !== null,
    hasTimeLimit: ({ context: { session } }) => session.setup.minutes !== null && !session.game.table.timeUp,
    gameIsOver: ({ context }) => awaitedSeat(context) === null,
    isFresh: ({ context, event }) => 'prompt' in event && event.prompt === context.prompt,
    answerIsDue: ({ context, event }) => answersNow(context, event),
    /** A state is done and none of its successors is due, or it has no event for a legal answer. */
    isUnmatched: ({ context, event }) =>
      event.type.startsWith('xstate.done.state.') ||
      ('by' in event && context.clock.isRunning && answersNow(context, event)),
  },

  delays: {
    beat: ({ context }) => beatMs(context),
    cardFlip: ({ context }) => paced(context, CARD_FLIP_MS),
    pause: ({ context }) => pauseLeft(context),
    proxyPause: ({ context }) => paced(context, THOUGHT_MS),
    thoughtDeadline: THOUGHT_DEADLINE_MS,
    decisionTime: ({ context }) => decisionTimeLeft(context) ?? 0,
    gameTime: ({ context }) => gameTimeLeft(context) ?? 0,
  },

  actions: {
    take: enqueueActions(({ context, event, enqueue }) => {
      if (!('by' in event)) return;
      const { session, entries } = applied(context, event.actions);
      const hasCaughtUp = event.by === 'person' && context.hurry !== 'turn';
      enqueue.assign({
        session: 'remark' in event && event.remark ? { ...session, remark: event.remark } : session,
        prompt: context.prompt + 1,
        skippedFrom: hasCaughtUp ? null : context.skippedFrom,
      });
      enqueue.emit({ type: 'acted', entries });
    }),
    callTime: enqueueActions(({ context, enqueue }) => {
      const { session, entries } = applied(context, [{ type: 'time' }]);
      enqueue.assign({ session });
      enqueue.emit({ type: 'acted', entries });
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
      const { action, reason, mind } = context.thought!;
      const minds = context.session.minds.with(awaitedSeat(context)!, mind);
      enqueue.assign({ ...withSession(context, { minds }), thought: null });
      enqueue.raise(answerEvent([action], { by: 'computer', remark: reason }));
    }),
    answerByProxy: raise(({ context }) => answerEvent([proxyBid(context.session)], { by: 'proxy' })),
    passForLackOfTime: raise(answerEvent([{ type: 'pass' }], { by: 'timer' })),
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
      return withSession(context, { bidLimits, deadline: null });
    }),
    react: assign(({ context, event }) => {
      assertEvent(event, 'REACT');
      const { setup, game, beats } = context.session;
      const minds = structuredClone(context.session.minds);
      react(minds[event.seat]!, event.gesture, game.table);
      const mood = moodsOf({ setup, minds })[event.seat];
      return withSession(context, {
        minds,
        beats: beats.map((beat) => ({ ...beat, moods: beat.moods.with(event.seat, mood) })),
      });
    }),
    prefer: assign(({ event }) => {
      assertEvent(event, 'PREFER');
      return { preferences: event.preferences };
    }),
    stopClock: ({ context }) => context.clock.stop(),
    startClock: ({ context }) => context.clock.start(),
  },
});
