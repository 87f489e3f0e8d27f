// The computer players, bots, the coach and the odds. Every export is a promise to keep: see docs/engine.md.

export { CHARACTERS, type Character } from './model/character';
export { landingOdds, type LandingOdds } from './odds/long-run';
export { nextRollOdds } from './odds/roll';
export { playGame, type GameResult, type Match } from './analysis/play';
export { BotError } from './analysis/referee';
export { addTallies, playSeries, type Series, type Tally } from './analysis/series';
export {
  createLevelBot,
  type Bot,
  type BotOptions,
  type CreateBot,
  type Entrant,
  type NamedBot,
} from './computer/bot';
export { advise, type Advice } from './computer/coach/advise';
export { appraiseOffer } from './computer/coach/appraise';
export { winChances } from './computer/coach/ruling';
export { decide } from './computer/decide';
export {
  createMind,
  DEALS_REMEMBERED,
  LEVELS,
  MAX_SPIRITS,
  type DecisionContext,
  type Haggle,
  type Level,
  type Mind,
  type Move,
} from './computer/mind';
export { moodOf, observe, react, type Mood } from './computer/mood';
export { planToRaise } from './computer/raise';
