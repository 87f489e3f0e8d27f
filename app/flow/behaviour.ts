// The guards, actions and delays that the statechart is drawn from.

import type { Action, Decision } from '@property-tycoon/engine';
import { react } from '@property-tycoon/engine/computer';
import { assertEvent, assign, enqueueActions, raise, setup } from 'xstate';
import { computerAnswer, isAllowed, proxyBid } from './answers';
import {
  beatMs,
  decisionTimeLeft,
  gameTimeLeft,
  paced,
  shownEventCount,
  stageOf,
  type BeatStage,
  type FlowContext,
  type FlowInput,
  type Preferences,
} from './context';
import type { Intent } from '../shared/intent';
import { CARD_FLIP_MS, THOUGHT_MS } from './pace';
import { advance, isPerson, moodsOf, type RecordEntry, type Session } from './session';

export type FlowEvent =
  | Intent
  | { type: 'PREFER'; preferences: Preferences }
  /** Raised by the machine alone, with actions known to be legal. */
  | { type: 'TAKE'; actions: Action[]; remark?: string };

export type FlowReport = { type: 'acted'; entries: RecordEntry[] } | { type: 'fault'; error: unknown };

function awaitedSeat({ session }: FlowContext): number | null {
  return session.game.table.decision.seat;
}

function withSession(context: FlowContext, changes: Partial<Session>): Pick<FlowContext, 'session'> {
  return { session: { ...context.session, ...changes } };
}

export const behaviour = setup({
  types: {
    context: {} as FlowContext,
    events: {} as FlowEvent,
    input: {} as FlowInput,
    emitted: {} as FlowReport,
  },

  guards: {
    beatBelongsTo: ({ context: { session } }, stage: BeatStage) =>
      session.beats.length > 0 && stageOf(session.beats[0].event) === stage,
    beatIsHeld: ({ context }) => context.session.beats[0].showing === 'held',
    beatTakesNoTime: ({ context }) => beatMs(context) === 0,
    decisionIs: ({ context }, kinds: Decision['kind'][]) =>
      kinds.includes(context.session.game.table.decision.kind),
    computerIsAwaited: ({ context }) => !isPerson(context.session, awaitedSeat(context)),
    personIsAtTheirTurn: ({ context: { session } }) => {
      const { turn, decision } = session.game.table;
      return session.beats.length === 0 && decision.seat === turn && isPerson(session, turn);
    },
    canBeMoved: ({ context: { session }, event }) =>
      event.type === 'REACT' && session.setup.moods && Boolean(session.minds[event.seat]),
    bidIsDelegated: ({ context }) => typeof context.session.bidLimits[awaitedSeat(context) ?? 0] === 'number',
    hasDeadline: ({ context }) => context.session.deadline !== null,
    hasTimeLimit: ({ context: { session } }) => session.setup.minutes !== null && !session.game.table.timeUp,
    gameIsOver: ({ context }) => awaitedSeat(context) === null,
    isFresh: ({ context, event }) => 'prompt' in event && event.prompt === context.prompt,
    isAllowed: ({ context, event }) => event.type === 'ACT' && isAllowed(context.session.game, event.actions),
  },

  delays: {
    beat: ({ context }) => beatMs(context),
    cardFlip: ({ context }) => paced(context, CARD_FLIP_MS),
    thought: ({ context }) => paced(context, THOUGHT_MS),
    decisionTime: ({ context }) => decisionTimeLeft(context) ?? 0,
    gameTime: ({ context }) => gameTimeLeft(context) ?? 0,
  },

  actions: {
    take: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'TAKE');
      let { session } = context;
      const entries = event.actions.map((action) => {
        const advanced = advance(session, action, Math.round(context.clock.now()));
        session = advanced.session;
        return advanced.entry;
      });
      const isAnswer = event.actions[0].type !== 'time';
      enqueue.assign({
        session: { ...session, remark: event.remark ?? session.remark },
        prompt: context.prompt + (isAnswer ? 1 : 0),
      });
      enqueue.emit({ type: 'acted', entries });
    }),
    takePersonsActions: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'ACT');
      if (context.hurry !== 'turn') enqueue.assign({ skippedFrom: null });
      enqueue.raise({ type: 'TAKE', actions: event.actions });
    }),
    takeComputersAction: enqueueActions(({ context, enqueue }) => {
      const { action, reason, minds, fault } = computerAnswer(
        context.session,
        context.preferences.offersMuted,
      );
      enqueue.assign(withSession(context, { minds }));
      enqueue.raise({ type: 'TAKE', actions: [action], remark: reason });
      if (fault) enqueue.emit({ type: 'fault', error: fault });
    }),
    bidOnBehalf: raise(({ context }) => ({ type: 'TAKE' as const, actions: [proxyBid(context.session)] })),
    passForLackOfTime: raise({ type: 'TAKE', actions: [{ type: 'pass' }] }),
    callTime: raise({ type: 'TAKE', actions: [{ type: 'time' }] }),

    finishBeat: assign(({ context }) => {
      const [finished, ...beats] = context.session.beats;
      const hurryEnds = context.hurry === 'action' && (beats.length === 0 || finished.showing === 'held');
      return {
        ...withSession(context, { beats }),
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
      const { setup, deadline } = context.session;
      if (deadline !== null || setup.decisionSeconds === 0) return {};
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
