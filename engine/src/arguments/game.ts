// The main entry's functions. Each checks its arguments, which the engine's own calls are spared.

import { IN_ENGLISH } from '../language/language';
import { malformedPart, type Action, type Refusal } from '../model/action';
import type { Board, CardEffect } from '../model/board';
import type { GameEvent } from '../model/event';
import type { Game, Table } from '../model/game';
import { isObject } from '../model/problems';
import { EFFECT_KINDS } from '../rules/effects';
import * as estate from '../rules/estate';
import * as legality from '../rules/legality';
import * as property from '../rules/property';
import * as stepping from '../rules/step';
import * as wealth from '../rules/wealth';
import { wordEffect } from '../words/effects';
import { wordEvent } from '../words/events';
import { wordRefusal } from '../words/refusals';
import { need, needBoard, needEvent, needNumber, needOneOf, needSeat, needSquare, needTable } from './needs';

function malformation(action: Action): Refusal | null {
  const part = malformedPart(action);
  return part === null ? null : { code: 'notAnAction', part };
}

/** Takes one action, and leaves `game` as it was. */
export function step(game: Game, action: Action): stepping.StepResult {
  need(isObject(game) && isObject(game.chance), 'game', game, 'a game, with its table and its chance');
  needTable(game.table, 'game.table');
  const refusal = malformation(action);
  return refusal ? { ok: false, refusal } : stepping.step(game, action);
}

/** Null if the action is allowed now, and otherwise why not. */
export function refusalOf(table: Table, action: Action): Refusal | null {
  needTable(table);
  return malformation(action) ?? legality.refusalOf(table, action);
}

/** What the awaited player may do. The least bid stands for all bids, and offers are too many to list. */
export function legalActions(table: Table): Action[] {
  needTable(table);
  return legality.legalActions(table);
}

/** A refusal as one sentence of English, addressed to the awaited player. */
export function explainRefusal(table: Table, refusal: Refusal): string {
  needTable(table);
  const words = isObject(refusal) && wordRefusal(IN_ENGLISH, table, refusal);
  need(Boolean(words), 'refusal', refusal, 'a refusal');
  return words as string;
}

/** An event as a line of the log in English, or null if it needs none. Any moment of the game will do for `table`. */
export function describeEvent(table: Table, event: GameEvent): string | null {
  needTable(table);
  needEvent(event);
  const words = wordEvent(IN_ENGLISH, table, event);
  need(words !== undefined, 'event.type', event.type, 'a type of event');
  return words;
}

/** What a card does, in English. */
export function describeEffect(board: Board, effect: CardEffect): string {
  needBoard(board);
  needOneOf('effect.kind', effect?.kind, EFFECT_KINDS);
  return wordEffect(IN_ENGLISH, effect, board);
}

/** What a visitor would owe there now. Only a utility's rent needs the dice. */
export function calculateRent(table: Table, square: number, diceTotal: number): number {
  needSquare(table, square);
  if (table.board.squares[square].kind === 'utility') {
    needNumber('diceTotal', diceTotal);
    need(diceTotal >= 0, 'diceTotal', diceTotal, 'a total of dice');
  }
  return property.calculateRent(table, square, diceTotal);
}

export function hasMonopoly(table: Table, square: number): boolean {
  needSquare(table, square);
  return property.hasMonopoly(table, square);
}

export function canBuildHouse(table: Table, square: number): boolean {
  needSquare(table, square);
  return estate.canBuildHouse(table, square);
}

export function canBuildHotel(table: Table, square: number): boolean {
  needSquare(table, square);
  return estate.canBuildHotel(table, square);
}

/** The most cash that a player could hold by dealing with the bank alone. */
export function meansOf(table: Table, seat: number): number {
  needSeat(table, seat);
  return wealth.meansOf(table, seat);
}

export function worthOf(table: Table, seat: number): number {
  needSeat(table, seat);
  return wealth.worthOf(table, seat);
}

/** Those still in by worth, then those who are out, the latest first. */
export function ranking(table: Table): wealth.Standing[] {
  needTable(table);
  return wealth.ranking(table);
}
