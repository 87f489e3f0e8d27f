import type { Decision } from '@property-tycoon/engine';
import { and, not, stateIn } from 'xstate';
import { behaviour } from './behaviour';
import type { BeatStage } from './context';

const isRunning = stateIn({ clock: 'RUNNING' });
const isOver = stateIn({ flow: 'GAME_OVER' });
const needsNoWait = and([isRunning, 'beatTakesNoTime']);
const finishBeat = { target: '#NEXT', actions: 'finishBeat' } as const;

/** Shows one event for its time. It never waits on the renderer. */
const beat = behaviour.createStateConfig({
  always: { guard: needsNoWait, ...finishBeat },
  after: { beat: finishBeat },
  on: { SKIP: { guard: isRunning, actions: 'hurry' } },
});

/** A beat that stays up until it is dismissed, if it is meant for a person. */
const notice = behaviour.createStateConfig({
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'beatIsHeld', target: 'held' }, 'playing'] },
    playing: beat,
    held: { on: { DISMISS: { guard: and([isRunning, 'isFresh']), ...finishBeat } } },
  },
});

const computer = behaviour.createStateConfig({
  tags: 'automatic',
  after: { thought: { actions: 'takeComputersAction' } },
});

const person = behaviour.createStateConfig({
  entry: 'stopHurryingOnMyTurn',
  on: { ACT: { guard: and([isRunning, 'isFresh', 'isAllowed']), actions: 'takePersonsActions' } },
});

/** Every action leaves the question, so that its timers start afresh even if there is nothing to show. */
const awaitingAnswer = { initial: 'asking', on: { TAKE: { actions: 'take', target: 'NEXT' } } } as const;
const toComputer = { guard: 'computerIsAwaited', target: 'computer' } as const;

/** Puts the engine's open decision to whoever is awaited. */
const question = behaviour.createStateConfig({
  ...awaitingAnswer,
  states: { asking: { always: [toComputer, 'person'] }, computer, person },
});

const personAgainstTheClock = behaviour.createStateConfig({
  entry: ['stopHurryingOnMyTurn', 'setDeadline'],
  after: { decisionTime: { guard: 'hasDeadline', actions: 'passForLackOfTime' } },
  on: person.on,
});

const shows = (stage: BeatStage) =>
  ({ guard: { type: 'beatBelongsTo', params: stage }, target: stage }) as const;
const asks = (target: string, ...kinds: Decision['kind'][]) =>
  ({ guard: { type: 'decisionIs', params: kinds }, target }) as const;

export const gameMachine = behaviour.createMachine({
  id: 'game',
  type: 'parallel',
  context: ({ input }) => ({ ...input, prompt: input.session.eventCount, hurry: null, skippedFrom: null }),
  on: {
    TAKE: { actions: 'take' },
    PREFER: { actions: 'prefer' },
    REACT: { guard: and([isRunning, 'canBeMoved']), actions: 'react' },
    SKIP_TO_MY_TURN: {
      guard: and([isRunning, not(isOver), not('personIsAtTheirTurn')]),
      actions: 'hurryToMyTurn',
    },
  },
  states: {
    flow: {
      initial: 'NEXT',
      states: {
        /** First whatever is still to be shown, and then the engine's open decision. */
        NEXT: {
          id: 'NEXT',
          always: [
            shows('DICE_ANIMATION'),
            shows('MOVING'),
            shows('LANDED'),
            shows('CARD_DRAW'),
            shows('POPUP_DISPLAY'),
            shows('BANKRUPT'),
            shows('NARRATION'),
            asks('ROLL', 'roll'),
            asks('BUY', 'buy'),
            asks('AUCTION', 'bid'),
            asks('JAIL_CHOICE', 'jail'),
            asks('ACTION_PENDING', 'choice', 'debt'),
            asks('TRADE', 'trade'),
            asks('DEVELOPMENT', 'end'),
            asks('GAME_OVER', 'over'),
          ],
        },
        DICE_ANIMATION: beat,
        MOVING: beat,
        LANDED: beat,
        CARD_DRAW: {
          always: { guard: needsNoWait, target: 'CARD_DISPLAY' },
          after: { cardFlip: 'CARD_DISPLAY' },
          on: { SKIP: { guard: isRunning, target: 'CARD_DISPLAY' } },
        },
        CARD_DISPLAY: notice,
        POPUP_DISPLAY: notice,
        BANKRUPT: notice,
        NARRATION: beat,
        ROLL: question,
        BUY: {
          ...awaitingAnswer,
          states: { asking: { always: [toComputer, 'person'] }, computer, person: personAgainstTheClock },
        },
        AUCTION: {
          ...awaitingAnswer,
          states: {
            asking: { always: [toComputer, { guard: 'bidIsDelegated', target: 'proxy' }, 'person'] },
            computer,
            proxy: { tags: 'automatic', after: { thought: { actions: 'bidOnBehalf' } } },
            person: {
              ...personAgainstTheClock,
              on: {
                ...person.on,
                BID_UP_TO: { guard: and([isRunning, 'isFresh']), actions: 'delegateBid', target: 'proxy' },
              },
            },
          },
        },
        JAIL_CHOICE: question,
        ACTION_PENDING: question,
        TRADE: question,
        DEVELOPMENT: question,
        GAME_OVER: { type: 'final', entry: ['stopClock', 'stopHurrying'] },
      },
    },
    clock: {
      initial: 'RUNNING',
      states: {
        RUNNING: { on: { PAUSE: { guard: not(isOver), target: 'PAUSED' } } },
        PAUSED: { entry: 'stopClock', exit: 'startClock', on: { RESUME: 'RUNNING' } },
      },
    },
    limit: {
      initial: 'NONE',
      states: {
        NONE: { always: { guard: 'hasTimeLimit', target: 'COUNTING' } },
        COUNTING: {
          after: { gameTime: { guard: not('gameIsOver'), actions: 'callTime', target: 'LAST_ROUND' } },
        },
        LAST_ROUND: {},
      },
    },
  },
});
