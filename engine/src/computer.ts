// The computer players, the coach, the odds and the simulator's core. See docs/opponents.md.

export { landingOdds, type LandingOdds } from './odds/long-run';
export { nextRollOdds } from './odds/roll';
export { playGame, type GameResult, type Match } from './analysis/play';
export { winChances } from './analysis/playouts';
export { addTallies, playSeries, type Series, type Tally } from './analysis/series';
export { advise, type Advice } from './computer/coach/advise';
export { appraiseOffer } from './computer/coach/appraise';
export { decide } from './computer/decide';
export * from './computer/mind';
export { moodOf, observe, react, type Mood } from './computer/mood';
export { planToRaise } from './computer/raise';
