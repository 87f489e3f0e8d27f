// The coach, the review and the statistics. Any release may change these.

export { accountsOf, investmentsOf, type Investment, type PlayerAccount } from './analysis/accounts';
export { awardsOf, type Award } from './analysis/awards';
export { confidenceInterval, Z_95 } from './analysis/confidence';
export { Ledger, withLastRents } from './analysis/ledger';
export { causeOfAnswer, gameAt, outcomeOf, type Question } from './analysis/puzzles/puzzle';
export { answerBy, answerByAny } from './analysis/puzzles/sitting';
export { type Cause } from './analysis/review/causes';
export { squareForSale } from './analysis/review/episodes';
export { playPair, trialOf, tryOut, type Dispute, type Trial } from './analysis/review/playouts';
export { chancesOf, fortunesOf, type Fortune } from './analysis/review/review';
export { costOf, isMistake, isSuspect, NOTABLE, type Verdict } from './analysis/review/verdict';
export { verdictsOf } from './analysis/review/verdicts';
export { TurningPoints, type TurningPoint } from './analysis/turning-points';
export { coach } from './computer/coach/advise';
export { chancesOfOffer } from './computer/coach/appraise';
export { EVENTS_REMEMBERED } from './computer/coach/rebuffs';
export { evaluate, EVALUATOR_ERROR } from './computer/evaluator/evaluate';
