import { TestGame } from '../../support/test-game';

const rolled = (position, options = {}) => new TestGame({ position, ...options }).act('roll');
const BUYING = { dice: [[1, 2]] };
const DRAWING = { players: [{ at: 5 }], dice: [[1, 2]] };
const RENTING = { players: [{}, { deeds: { 'Gangsters Paradise': 0 } }], dice: [[1, 2]] };
const BROKE = { ...RENTING, players: [{ cash: 1 }, RENTING.players[1]] };
const OFFER = { type: 'offer', to: 1, give: { deeds: [], cash: 90 }, get: { deeds: [3], cash: 0 } };

/** A game brought to each stage, and the intents that the stage takes. */
export const STAGES = {
  ROLL: { reach: () => new TestGame(), takes: ['roll', 'retire'] },
  DICE_ANIMATION: { reach: () => rolled(BUYING), takes: ['SKIP'] },
  MOVING: { reach: () => rolled(BUYING).untilStage('MOVING'), takes: ['SKIP'] },
  LANDED: { reach: () => rolled(BUYING).untilStage('LANDED'), takes: ['SKIP'] },
  BUY: { reach: () => rolled(BUYING).untilWaiting(), takes: ['buy', 'pass'] },
  AUCTION: {
    reach: () => rolled(BUYING).untilWaiting().act('pass').untilWaiting(),
    takes: ['pass', 'bid', 'BID_UP_TO'],
  },
  CARD_DRAW: { reach: () => rolled(DRAWING).untilStage('CARD_DRAW'), takes: ['SKIP'] },
  CARD_DISPLAY: { reach: () => rolled(DRAWING).untilWaiting(), takes: ['DISMISS'] },
  POPUP_DISPLAY: { reach: () => rolled(RENTING).untilWaiting(), takes: ['DISMISS'] },
  JAIL_CHOICE: {
    reach: () => rolled({ players: [{ at: 28 }], dice: [[1, 2]] }).untilWaiting(),
    takes: ['pay', 'stay'],
  },
  ACTION_PENDING: { reach: () => rolled(BROKE).untilWaiting(), takes: ['bankrupt'] },
  BANKRUPT: { reach: () => rolled(BROKE).untilWaiting().act('bankrupt'), takes: ['SKIP'] },
  TRADE: { reach: () => new TestGame({ position: RENTING }).act(OFFER), takes: ['accept', 'reject'] },
  DEVELOPMENT: {
    reach: () => rolled(BUYING).untilWaiting().act('buy').untilWaiting(),
    takes: ['end', 'retire'],
  },
  GAME_OVER: { reach: () => new TestGame().act('retire').until(({ finished }) => finished), takes: [] },
};
