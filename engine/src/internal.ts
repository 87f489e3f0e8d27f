// What the game's own app and renderer use beyond the public engine. It may change in any release.

export * from './analysis/accounts';
export * from './analysis/confidence';
export * from './analysis/turning-points';
export * from '.';
export * from './model/action';
export * from './model/board';
export * from './model/event';
export * from './model/game';
export * from './model/layout';
export * from './model/random';
export { cardSteps } from './rules/cards';
export { ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from './rules/jail';
export { leastBid, mayBid } from './rules/market';
export { unshuffledGame } from './rules/opening';
export * from './rules/preview';
export * from './rules/property';
export * from './rules/seats';
export * from './rules/soundness';
export { stepInPlace } from './rules/step';
export * from './words/events';
export * from './words/phrases';
