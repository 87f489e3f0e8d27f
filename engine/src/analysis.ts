// The coach, the review and the statistics. Any release may change these.

export { accountsOf, investmentsOf, type Investment, type PlayerAccount } from './analysis/accounts';
export { awardsOf, type Award } from './analysis/awards';
export { confidenceInterval, Z_95 } from './analysis/confidence';
export { Ledger, withLastRents } from './analysis/ledger';
export { reviewGame, type Fortune } from './analysis/review/review';
export { type Verdict } from './analysis/review/verdict';
export { bestDecision, costliestDecisions, isMistake } from './analysis/review/verdicts';
export { TurningPoints, type TurningPoint } from './analysis/turning-points';
export { coach } from './computer/coach/advise';
export { chancesOfOffer } from './computer/coach/appraise';
export { evaluate, EVALUATOR_ERROR } from './computer/evaluator/evaluate';
