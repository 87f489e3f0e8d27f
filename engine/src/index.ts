// The public engine. Every export here is a promise to keep: see docs/engine.md before adding one.

export {
  calculateRent,
  canBuildHotel,
  canBuildHouse,
  hasMonopoly,
  legalActions,
  meansOf,
  ranking,
  refusalOf,
  step,
  worthOf,
} from './arguments/game';
export { describeEffect, describeEvent, explainRefusal } from './arguments/words';
export { STANDARD_BOARD } from './boards/standard';
export type { Action, Refusal } from './model/action';
export type { Board, Card, CardEffect, Deed, Square, Street } from './model/board';
export type { GameEvent } from './model/event';
export { BANK, POT, type Decision, type Game, type Offer, type Player, type Table } from './model/game';
export { PRESETS, type PresetName, type Rules } from './model/options';
export { ArgumentError, BoardError, GameError, RulesError, type Problem } from './model/problems';
export type { GameOptions } from './rules/opening';
export type { StepResult } from './rules/step';
export type { Standing } from './rules/wealth';
export { checkBoard, checkGame, checkRules, createGame } from './schemas/checks';
