// The public engine. Every export here is a promise to keep: see docs/engine.md before adding one.

export { STANDARD_BOARD } from './boards/standard';
export type { Action, Refusal } from './model/action';
export type { Board, Card, CardEffect, Deed, Square, Street } from './model/board';
export type { GameEvent } from './model/event';
export { BANK, POT, type Decision, type Game, type Offer, type Player, type Table } from './model/game';
export { PRESETS, type PresetName, type Rules } from './model/options';
export { BoardError, GameError, RulesError, type Problem } from './model/problems';
export { canBuildHotel, canBuildHouse } from './rules/estate';
export { legalActions, refusalOf } from './rules/legality';
export type { GameOptions } from './rules/opening';
export { calculateRent, hasMonopoly } from './rules/property';
export { step, type StepResult } from './rules/step';
export { meansOf, ranking, worthOf, type Standing } from './rules/wealth';
export { checkBoard, checkGame, checkRules, createGame } from './schemas/checks';
export { describeEffect } from './words/effects';
export { describeEvent } from './words/events';
export { explainRefusal } from './words/refusals';
