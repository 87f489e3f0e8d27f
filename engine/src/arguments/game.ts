// The main entry's functions, but for those in `words.ts`.

import { readAction, type Action, type Refusal } from '../model/action';
import type { Game, Table } from '../model/game';
import { isObject } from '../model/problems';
import * as estate from '../rules/estate';
import * as legality from '../rules/legality';
import * as property from '../rules/property';
import * as stepping from '../rules/step';
import * as wealth from '../rules/wealth';
import { checked, isTable, need, needSeat, needSquare, needTable } from './needs';

/** Takes one action, and leaves `game` as it was. */
export function step(game: Game, action: Action): stepping.StepResult {
  need(isTable(game?.table) && isObject(game.chance), 'game', game, 'a game, with its table and its chance');
  const read = readAction(action);
  return typeof read === 'string'
    ? { ok: false, refusal: { code: 'notAnAction', part: read } }
    : stepping.step(game, read);
}

/** Null if the action is allowed now, and otherwise why not. */
export function refusalOf(table: Table, action: Action): Refusal | null {
  needTable(table);
  const read = readAction(action);
  return typeof read === 'string' ? { code: 'notAnAction', part: read } : legality.refusalOf(table, read);
}

/** What a visitor would owe there now. Only a utility's rent needs the dice. */
export const calculateRent = checked(property.calculateRent, (table, square, diceTotal) => {
  needSquare(table, square);
  if (table.board.squares[square].kind === 'utility')
    need(Number.isFinite(diceTotal) && diceTotal >= 0, 'diceTotal', diceTotal, 'a total of dice');
});

/** What the awaited player may do. The least bid stands for all bids, and offers are too many to list. */
export const legalActions = checked(legality.legalActions, needTable);
export const hasMonopoly = checked(property.hasMonopoly, needSquare);
export const canBuildHouse = checked(estate.canBuildHouse, needSquare);
export const canBuildHotel = checked(estate.canBuildHotel, needSquare);
/** The most cash that a player could hold by dealing with the bank alone. */
export const meansOf = checked(wealth.meansOf, needSeat);
export const worthOf = checked(wealth.worthOf, needSeat);
/** Any winners, then the others still in by worth, then those who are out, the latest first. */
export const ranking = checked(wealth.ranking, needTable);
