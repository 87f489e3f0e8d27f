// The flow of a game. The engine decides what happens, and these states show it and ask for what comes next.

import { and, not, stateIn } from 'xstate';
import { behaviour } from './behaviour';
import { freshContext } from './context';
import {
  answer,
  asks,
  callsTime,
  isAnswerDue,
  isDue,
  isRunning,
  leadsTo,
  needsNoWait,
  notice,
  shows,
} from './parts';
import { RESUMED_STAGES } from './scenes';

const isFinished = stateIn({ flow: { GAME_OVER: 'ended' } });

/** When all that follows from a throw is settled. */
const turnGoesOn = { ROLL: 'a double', DEVELOPMENT: 'no double' } as const;

const TAKE_BACK = {
  guard: and([isRunning, 'canTakeBack']),
  actions: 'takeBack',
  target: 'RESUMING',
} as const;

const PLAYING = behaviour.createStateConfig({
  initial: 'ROLL',
  states: {
    ROLL: {
      id: 'ROLL',
      ...asks('ROLL'),
      on: {
        ROLL: answer('DICE_ANIMATION'),
        BUILD: answer(),
        RAISE_CASH: answer(),
        OFFER: answer('TRADE'),
        RETIRE: answer('BANKRUPT'),
      },
      onDone: leadsTo({ JAIL_CHOICE: 'a prisoner’s turn' }),
    },
    DICE_ANIMATION: {
      id: 'DICE_ANIMATION',
      ...shows('DICE_ANIMATION'),
      onDone: leadsTo({ MOVING: 'thrown', JAIL_CHOICE: 'a third double, or a throw in jail' }),
    },
    MOVING: { id: 'MOVING', ...shows('MOVING'), onDone: leadsTo({ LANDED: 'arrived' }) },
    LANDED: {
      id: 'LANDED',
      ...shows('LANDED'),
      onDone: leadsTo({
        BUY: 'a deed for sale',
        AUCTION: 'cannot afford it',
        CARD_DRAW: 'a card square',
        JAIL_CHOICE: 'Go to Jail',
        ACTION_PENDING: 'rent or tax',
        ...turnGoesOn,
      }),
    },
    BUY: {
      id: 'BUY',
      ...asks('BUY'),
      on: { BUY: answer('ACTION_PENDING'), PASS: answer('AUCTION'), RAISE_CASH: answer() },
    },
    AUCTION: {
      id: 'AUCTION',
      initial: 'bidding',
      states: {
        bidding: {
          ...asks('AUCTION.bidding'),
          on: {
            BID: answer(),
            PASS: answer(),
            RAISE_CASH: answer(),
            BID_UP_TO: { guard: isAnswerDue, actions: 'delegateBid', target: '.next' },
          },
          onDone: [
            { guard: isDue('AUCTION.sold'), target: 'sold', description: 'one bidder left' },
            { guard: isDue('AUCTION.unsold'), target: 'unsold', description: 'no bids' },
            { target: 'closed', description: 'auctions are off' },
          ],
        },
        sold: { ...shows('AUCTION.sold'), onDone: 'closed' },
        unsold: { ...shows('AUCTION.unsold'), onDone: 'closed' },
        closed: { type: 'final' },
      },
      onDone: leadsTo({ AUCTION: 'a bankrupt’s next deed', ACTION_PENDING: 'more is owed', ...turnGoesOn }),
    },
    CARD_DRAW: {
      id: 'CARD_DRAW',
      always: { guard: needsNoWait, target: 'CARD_DISPLAY' },
      after: { cardFlip: { target: 'CARD_DISPLAY', description: 'turned over' } },
      on: { SKIP: { guard: isRunning, target: 'CARD_DISPLAY' } },
    },
    CARD_DISPLAY: {
      id: 'CARD_DISPLAY',
      initial: 'card',
      states: { card: { ...notice, onDone: 'next' }, ...shows('CARD_DISPLAY').states },
      onDone: leadsTo({
        MOVING: 'a move',
        JAIL_CHOICE: 'go to jail',
        ACTION_PENDING: 'a payment, or a choice',
        ...turnGoesOn,
      }),
    },
    JAIL_CHOICE: {
      id: 'JAIL_CHOICE',
      ...asks('JAIL_CHOICE'),
      on: {
        PAY: answer(),
        USE_JAIL_CARD: answer(),
        STAY: answer(),
        BUILD: answer(),
        OFFER: answer('TRADE'),
        ROLL: answer('DICE_ANIMATION'),
        RAISE_CASH: answer(),
      },
      onDone: leadsTo({
        ROLL: 'freed, or the next turn',
        MOVING: 'freed by a throw',
        DEVELOPMENT: 'a miss',
        ACTION_PENDING: 'cannot pay the bail',
      }),
    },
    ACTION_PENDING: {
      id: 'ACTION_PENDING',
      ...asks('ACTION_PENDING'),
      on: {
        PAY: answer(),
        DRAW: answer(),
        RAISE_CASH: answer(),
        OFFER: answer('TRADE'),
        GO_BANKRUPT: answer('BANKRUPT'),
      },
      onDone: leadsTo({ CARD_DRAW: 'another card', JAIL_CHOICE: 'bail raised', ...turnGoesOn }),
    },
    DEVELOPMENT: {
      id: 'DEVELOPMENT',
      ...asks('DEVELOPMENT'),
      on: {
        END_TURN: answer('ROLL'),
        BUILD: answer(),
        RAISE_CASH: answer(),
        OFFER: answer('TRADE'),
        RETIRE: answer('BANKRUPT'),
      },
    },
    TRADE: {
      id: 'TRADE',
      ...asks('TRADE'),
      on: { ACCEPT: answer(), REJECT: answer(), OFFER: answer() },
      onDone: leadsTo({ ROLL: 'back', DEVELOPMENT: 'back', ACTION_PENDING: 'back', JAIL_CHOICE: 'back' }),
    },
    BANKRUPT: {
      id: 'BANKRUPT',
      ...shows('BANKRUPT'),
      onDone: leadsTo({
        AUCTION: 'the estate is sold',
        ROLL: 'the next throw',
        DEVELOPMENT: 'in another’s turn',
        ACTION_PENDING: 'more is owed',
      }),
    },
    interrupted: { type: 'history' },
  },
  always: leadsTo({ GAME_OVER: 'the game ends' }),
  on: {
    SHOW_MESSAGE: 'POPUP_DISPLAY',
    TAKE_BACK,
    '*': { guard: 'isUnmatched', target: 'FAULT', description: 'anything else' },
  },
});

export const gameMachine = behaviour.createMachine({
  id: 'game',
  type: 'parallel',
  context: ({ input }) => freshContext(input),
  on: {
    PREFER: { actions: 'prefer' },
    REACT: { guard: and([isRunning, 'canBeMoved']), actions: ['react', 'reconsider'] },
    ASK_PRICE: { guard: and([isRunning, 'mayAskPrice']), actions: 'askPrice' },
    CHANGE_SEAT: { guard: 'maySit', actions: ['changeSeat', 'reconsider'] },
    STOP_BIDDING: { guard: 'biddingCanStop', actions: ['stopBidding', 'reconsider'] },
    STOP_SKIPPING: { actions: ['stopHurrying', 'reconsider'] },
    SKIP_LAP: {
      guard: and([isRunning, 'lapCanBeSkipped']),
      actions: ['hurryToMyTurn', 'skipLap', 'reconsider'],
    },
    FINISH: { guard: and(['canCallTime', not('isChallenge')]), actions: callsTime() },
    SKIP_TO_MY_TURN: {
      guard: and([isRunning, not(isFinished), not('personIsAtTheirTurn')]),
      actions: 'hurryToMyTurn',
    },
  },
  states: {
    flow: {
      initial: 'INITIALIZING',
      states: {
        INITIALIZING: {
          always: [
            { guard: 'gameIsNew', target: '#ROLL', description: 'a new game' },
            { target: 'RESUMING', description: 'a saved game' },
          ],
        },
        RESUMING: {
          ...shows('RESUMING'),
          onDone: [
            ...leadsTo(Object.fromEntries(RESUMED_STAGES.map((stage) => [stage, 'where it stood']))),
            { target: 'FAULT', description: 'anything else' },
          ],
        },
        PLAYING,
        POPUP_DISPLAY: {
          ...notice,
          on: { TAKE_BACK },
          onDone: { target: 'PLAYING.interrupted', description: 'dismissed' },
        },
        GAME_OVER: {
          id: 'GAME_OVER',
          initial: 'announcing',
          states: {
            announcing: { ...shows('GAME_OVER'), onDone: 'ended' },
            ended: { type: 'final', entry: ['stopClock', 'stopHurrying'] },
          },
        },
        FAULT: { type: 'final', entry: ['stopClock', 'reportUnmatched'] },
      },
    },
    clock: {
      initial: 'RUNNING',
      states: {
        RUNNING: {
          always: { guard: 'wasLeftPaused', target: 'PAUSED', description: 'left paused' },
          on: { PAUSE: { guard: not(isFinished), actions: 'notePause', target: 'PAUSED' } },
        },
        PAUSED: {
          entry: 'stopClock',
          exit: 'startClock',
          on: { RESUME: { actions: 'notePause', target: 'RUNNING' } },
        },
      },
    },
    limit: {
      initial: 'NONE',
      always: { guard: and(['logIsFull', 'canCallTime']), actions: callsTime('length') },
      states: {
        NONE: {
          always: [
            { guard: 'hasTimeLimit', target: 'COUNTING', description: 'a timed game' },
            { guard: 'countUpIsDue', target: 'STUCK', description: 'no end in sight' },
          ],
        },
        STUCK: {
          always: { guard: not('countUpIsDue'), target: 'NONE', description: 'a trade, or an answer' },
          on: { PLAY_ON: { actions: 'playOn' } },
        },
        COUNTING: {
          after: {
            gameTime: {
              guard: 'canCallTime',
              actions: callsTime('clock'),
              target: 'LAST_ROUND',
              description: 'time is up',
            },
          },
        },
        LAST_ROUND: {},
      },
    },
  },
});
