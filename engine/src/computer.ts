// The computer players, bots, the coach and the odds. Every export is a promise to keep: see docs/engine.md.

export type { GameResult, Match } from './analysis/play';
export { BotError } from './analysis/referee';
export type { Series, Tally } from './analysis/series';
export {
  advise,
  appraiseOffer,
  createLevelBot,
  createMind,
  decide,
  landingOdds,
  moodOf,
  nextRollOdds,
  observe,
  planToRaise,
  react,
  winChances,
} from './arguments/computer';
export { addTallies, playGame, playSeries, playSeriesAsync } from './arguments/matches';
export type { Bot, BotOptions, CreateBot, Entrant, NamedBot } from './computer/bot';
export type { Advice } from './computer/coach/advise';
export {
  CHARACTERS,
  DEALS_REMEMBERED,
  LEVELS,
  MAX_SPIRITS,
  type Character,
  type DecisionContext,
  type Haggle,
  type Level,
  type Mind,
  type Move,
} from './computer/mind';
export type { Mood } from './computer/mood';
export type { LandingOdds } from './odds/long-run';
