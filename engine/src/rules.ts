// The model and the rules, as far as the game itself needs more than the public entry. Any release may change these.

export {
  ESTATE_ACTIONS,
  isEstateAction,
  PLAIN_ACTIONS,
  type EstateAction,
  type OfferAction,
} from './model/action';
export {
  backdropOf,
  BACKDROPS,
  bailOf,
  deedAt,
  isDeed,
  salaryOf,
  signOf,
  streetAt,
  type BackdropName,
  type Currency,
} from './model/board';
export { AVERAGE_ROLL, expectedThrows, isDouble, THROWS, totalOf, TOTALS } from './model/dice';
export type { Payment, PaymentReason } from './model/event';
export {
  copyGame,
  copyTable,
  isInGame,
  MAX_PLAYERS,
  MIN_PLAYERS,
  rivalsOf,
  STATUSES,
  type Auction,
  type Bundle,
  type CardRef,
  type Chance,
  type Charge,
  type Dice,
  type Party,
} from './model/game';
export { hasSmallSums, layoutOf, oncePerBoard } from './model/layout';
export { BOARD_LIMITS, BOARD_RANGES, MAX_MONEY } from './model/limits';
export { OPTIONS, withDefaults } from './model/options';
export { describePath } from './model/problems';
export { randomBelow, seededRandom, shuffled } from './model/random';
export { deckSizeFlaw, flawsOf, sizeFlaw } from './rules/board-flaws';
export {
  EFFECT_KINDS,
  effectEntry,
  effectValue,
  namedDeck,
  namedSquare,
  withNamedSquare,
} from './rules/effects';
export { ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from './rules/jail';
export { leastBid, mayBid } from './rules/market';
export { milestonesOf, type Milestone } from './rules/milestones';
export { unshuffledGame } from './rules/opening';
export { estateFaults, gameFaults, isCard } from './rules/position-faults';
export {
  countBuildings,
  deedsOf,
  deedValue,
  groupHasBuildings,
  heldInSet,
  HOTEL_STOCK,
  hotelStep,
  HOUSE_STOCK,
  mayAcquireDeeds,
  mortgageValue,
  rentAtStep,
  rentWaiver,
  transferInterestOn,
  unbuildClearsGroup,
  unmortgageCost,
  wholeGroupRent,
} from './rules/property';
export { previewEstate, stepInPlace, type EstatePreview } from './rules/step';
export { isLastRound } from './rules/wealth';
