// The main entry's English. It is apart, so that a page that says it in other languages need not load zod.

import { IN_ENGLISH } from '../language/language';
import type { Refusal } from '../model/action';
import type { Board, CardEffect } from '../model/board';
import type { GameEvent } from '../model/event';
import type { Table } from '../model/game';
import { isObject } from '../model/problems';
import { checkEffect, checkEvent } from '../schemas/checks';
import { wordEffect } from '../words/effects';
import { wordEvent } from '../words/events';
import { wordRefusal } from '../words/refusals';
import { need, needBoard, needSeat, needSquare, needTable } from './needs';

/** A refusal as one sentence of English, addressed to the awaited player. */
export function explainRefusal(table: Table, refusal: Refusal): string {
  needTable(table);
  need(isObject(refusal), 'refusal', refusal, 'a refusal');
  if ('seat' in refusal) needSeat(table, refusal.seat);
  if ('square' in refusal) needSquare(table, refusal.square);
  const words = wordRefusal(IN_ENGLISH, table, refusal);
  need(words !== undefined, 'refusal', refusal, 'a refusal');
  return words;
}

/** An event as a line of the log in English, or null if it needs none. Any moment of the game will do for `table`. */
export function describeEvent(table: Table, event: GameEvent): string | null {
  needTable(table);
  checkEvent(table, event);
  return wordEvent(IN_ENGLISH, table, event);
}

/** What a card does, in English. */
export function describeEffect(board: Board, effect: CardEffect): string {
  needBoard(board);
  checkEffect(effect);
  return wordEffect(IN_ENGLISH, effect, board);
}
