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
export * from './model/limits';
export { OPTIONS, withDefaults, type Option } from './model/options';
export { describePath } from './model/problems';
export * from './model/random';
export { flawsOf, sizeFlaw } from './rules/board-flaws';
export { cardSteps } from './rules/cards';
export * from './rules/effects';
export { ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from './rules/jail';
export { leastBid, mayBid } from './rules/market';
export { unshuffledGame } from './rules/opening';
export { gameFaults, isCard } from './rules/position-faults';
export * from './rules/preview';
export * from './rules/property';
export * from './rules/seats';
export * from './rules/soundness';
export { stepInPlace } from './rules/step';
export * from './words/events';
export * from './words/phrases';
