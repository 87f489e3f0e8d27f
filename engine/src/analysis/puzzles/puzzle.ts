// A decision with a few answers on offer, of which playouts have shown one to be clearly the best.

import { carriedOut, settled, usualMove } from '../../computer/coach/foresight';
import { freshChance, isChancy } from '../../computer/rehearsal';
import type { Action } from '../../model/action';
import type { GameEvent } from '../../model/event';
import { copyTable, type Game, type Table } from '../../model/game';
import { seededRandom } from '../../model/random';
import { stepInPlace } from '../../rules/step';
import { causeOfLoss, type Cause } from '../review/causes';

export interface Question {
  table: Table;
  /** Each is the awaited player's actions. An offer at the end stands for the deal done. */
  answers: Action[][];
  /** An index of `answers`. */
  right: number;
}

/** A game at a copy of the table, with fresh dice and decks. */
export function gameAt(table: Table, seed: number): Game {
  return { table: copyTable(table), chance: freshChance(table, seededRandom(seed)) };
}

/** What comes of an answer, with any auction bid out as Expert would. It stops short of a throw or a card. */
export function outcomeOf(from: Table, answer: Action[]): { table: Table; events: GameEvent[] } {
  const events: GameEvent[] = [];
  const play = { ...gameAt(from, 0), emit: (event: GameEvent) => void events.push(event) };
  const { table } = play;
  for (const action of carriedOut(answer)) if (!isChancy(table, action)) stepInPlace(play, action);
  while (table.decision.kind === 'bid') stepInPlace(play, usualMove(table));
  return { table, events };
}

/** What the review would say of a wrong answer. */
export function causeOfAnswer({ table, answers, right }: Question, wrong: number): Cause {
  const { table: after, events } = outcomeOf(table, answers[wrong]);
  const [got, would] = [after, outcomeOf(table, answers[right]).table].map((one) => settled(one).table);
  return causeOfLoss({ seat: table.decision.seat ?? 0, before: table, events, after, got, would });
}
