// The computer players, the coach, the odds and the simulator's core. See docs/opponents.md.

export { landingOdds, type LandingOdds } from '../odds/long-run';
export { nextRollOdds } from '../odds/roll';
export { playGame, type GameResult, type Match } from '../analysis/play';
export { winChances } from '../analysis/playouts';
export { addTallies, playSeries, type Series, type Tally } from '../analysis/series';
export { advise, type Advice } from './coach/advise';
export { appraiseOffer } from './coach/appraise';
export { decide } from './decide';
export * from './mind';
export { moodOf, observe, react, type Mood } from './mood';
export { planToRaise } from './raise';
