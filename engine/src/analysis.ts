// The coach, the review and the statistics. Any release may change these.

export {
  accountsOf,
  confidenceInterval,
  investmentsOf,
  Z_95,
  type Investment,
  type PlayerAccount,
} from './analysis/accounts';
export { awardsOf, type Award } from './analysis/awards';
export { Ledger, withLastRents } from './analysis/ledger';
export { causeOfAnswer, gameAt, outcomeOf, type Question } from './analysis/puzzles/puzzle';
export { answerBy, answerByAny } from './analysis/puzzles/sitting';
export type { Cause } from './analysis/review/causes';
export { squareForSale } from './analysis/review/episodes';
export { playPair, trialOf, tryOut, type Dispute, type Trial } from './analysis/review/playouts';
export { chancesOf, fortunesOf, type Fortune } from './analysis/review/review';
export { costOf, isMistake, isSuspect, NOTABLE, type Verdict } from './analysis/review/verdict';
export { verdictsOf } from './analysis/review/verdicts';
export { TurningPoints, type TurningPoint } from './analysis/turning-points';
export { coach } from './computer/coach/advise';
export { EVENTS_REMEMBERED } from './computer/coach/deals';
export { chancesOfOffer } from './computer/coach/foresight';
export { evaluate, EVALUATOR_ERROR } from './computer/evaluator/evaluate';
