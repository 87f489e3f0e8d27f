// What the states of machine.ts are made of: how each shows its events, and puts its question.

/* eslint-disable @typescript-eslint/explicit-function-return-type -- XState checks a state by its inferred type. */

import { and, not, stateIn } from 'xstate';
import type { Acted } from '../shared/log';
import type { Stage } from '../shared/view';
import { behaviour } from './behaviour';
import { isTeachersMove, situationOf } from './context';
import type { Scene } from './scenes';
import { teach } from './teacher';

export const isRunning = stateIn({ clock: 'RUNNING' });
export const needsNoWait = and([isRunning, 'beatTakesNoTime']);
export const isAnswerDue = and([isRunning, 'answerIsDue']);

export const isDue = (scene: Scene | Stage) => ({ type: 'isDue', params: scene }) as const;

/** Takes the answer, and goes to the state that it always leads to. With none named, the state carries on. */
export const answer = (stage?: Stage) =>
  ({ guard: isAnswerDue, actions: 'take', target: stage ? `#${stage}` : '.next' }) as const;

/** A state's successors, each with the reason for it. The engine has already chosen between them. */
export const leadsTo = (reasons: Partial<Record<Stage, string>>) =>
  Object.entries(reasons).map(
    ([stage, description]) => ({ guard: isDue(stage as Stage), target: `#${stage}`, description }) as const,
  );

export const callsTime = (why?: Acted['why']) =>
  [{ type: 'callTime', params: { why } }, 'reconsider'] as const;

const SKIP = { guard: isRunning, actions: 'hurry' } as const;

const moveOn = (target: string) => ({ target, actions: 'finishBeat' }) as const;

/** Shows one beat for its time, and never waits on the renderer. */
const playing = (next: string) =>
  behaviour.createStateConfig({
    always: { guard: needsNoWait, ...moveOn(next) },
    after: { beat: moveOn(next) },
    on: { SKIP },
  });

/** Shows one event, which stays up until it is dismissed if it is meant for a person. */
export const notice = behaviour.createStateConfig({
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'beatIsHeld', target: 'held' }, 'playing'] },
    playing: playing('read'),
    held: {
      tags: 'held',
      on: { DISMISS: { guard: and([isRunning, 'isFresh']), ...moveOn('read') }, RECONSIDER: 'opening' },
    },
    read: { type: 'final' },
  },
});

const nextEvent = (scene: Scene) =>
  [
    { guard: and([isDue(scene), 'beatIsPopup']), target: 'popup' },
    { guard: { type: 'beatBelongsTo', params: scene }, target: 'playing' },
  ] as const;

const telling = {
  playing: playing('next'),
  popup: behaviour.createStateConfig({ entry: 'showMessage' }),
  done: { type: 'final' },
} as const;

/** Shows the events that belong to a scene, and is then done. */
export const shows = (scene: Scene) =>
  behaviour.createStateConfig({
    initial: 'next',
    states: { next: { always: [...nextEvent(scene), 'done'] }, ...telling },
  });

/** The thought is an actor, so leaving this state for any reason ends it. */
const computer = behaviour.createStateConfig({
  tags: 'automatic',
  initial: 'thinking',
  entry: 'startThinking',
  on: { RECONSIDER: 'next' },
  states: {
    thinking: {
      invoke: {
        src: 'thought',
        input: ({ context }) => ({
          think: isTeachersMove(context) ? teach : context.think,
          ...situationOf(context),
        }),
      },
      on: { THOUGHT: { actions: 'noteThought', target: 'decided' } },
      after: { thoughtDeadline: { actions: 'noteThought', target: 'decided' } },
    },
    decided: {
      always: { guard: and([isRunning, 'pauseIsOver']), target: 'moving' },
      after: { pause: 'moving' },
    },
    moving: { entry: 'answerForComputer' },
  },
});

const proxy = behaviour.createStateConfig({
  tags: 'automatic',
  after: { proxyPause: { actions: 'answerByProxy' } },
  on: { RECONSIDER: 'next' },
});

/** A click or a key that was meant for the last question falls in the handover, and only prolongs it. */
const person = behaviour.createStateConfig({
  tags: 'asking',
  initial: 'turningTo',
  entry: ['stopHurryingOnMyTurn', 'notePersonAsked'],
  on: { RECONSIDER: 'next' },
  states: {
    turningTo: { always: [{ guard: 'isHandingOver', target: 'handover' }, 'listening'] },
    handover: {
      after: { handover: 'listening' },
      on: { SKIP: { guard: isRunning, actions: 'waitForQuiet', target: 'handover', reenter: true } },
    },
    listening: {
      entry: ['listen', 'setDeadline'],
      always: { guard: and([isRunning, 'turnIsIdle']), target: 'ending' },
      after: { decisionTime: { guard: 'hasDeadline', actions: 'passForLackOfTime' } },
    },
    // Answers are still taken. After a pause the wait begins again.
    ending: {
      tags: 'ending',
      entry: 'startLastChance',
      always: [
        { guard: not(and([isRunning, 'turnIsIdle'])), target: 'listening' },
        { guard: 'turnNeedsNoWait', target: 'ended' },
      ],
      after: { lastChance: 'ended' },
      on: { KEEP_TURN: { actions: 'keepTurn' } },
    },
    ended: { entry: 'endIdleTurn' },
  },
});

/** Shows the events that belong to a scene, and puts its decision to whoever is awaited. */
export const asks = (scene: Scene) =>
  behaviour.createStateConfig({
    initial: 'next',
    states: {
      next: {
        always: [
          ...nextEvent(scene),
          { guard: and([isDue(scene), 'computerIsAwaited']), target: 'computer' },
          { guard: and([isDue(scene), 'answerIsDelegated']), target: 'proxy' },
          { guard: isDue(scene), target: 'person' },
          'done',
        ],
      },
      ...telling,
      computer,
      proxy,
      person,
    },
  });
