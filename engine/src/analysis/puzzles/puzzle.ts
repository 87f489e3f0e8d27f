// A decision with a few answers on offer, of which playouts have shown one to be clearly the best.

import { carriedOut, decksOf, isChancy, settled, usualMove } from '../../computer/coach/foresight';
import type { Action } from '../../model/action';
import type { GameEvent } from '../../model/event';
import { copyTable, type Game, type Table } from '../../model/game';
import { seededRandom, shuffled } from '../../model/random';
import { stepInPlace } from '../../rules/step';
import { causeOfGain, causeOfLoss, type Cause } from '../review/causes';

export interface Question {
  table: Table;
  /** Each is the awaited player's actions. An offer at the end stands for the deal done. */
  answers: Action[][];
  /** An index of `answers`. */
  right: number;
}

/** The review falls back on these when it has nothing to point to. */
const VAGUE: Cause['code'][] = ['placed', 'poorer', 'keptCash', 'spent'];

/** A game at a copy of the table, with fresh dice and decks. */
export function gameAt(table: Table, seed: number): Game {
  const random = seededRandom(seed);
  const decks = Object.entries(decksOf(table)).map(
    ([deck, cards]) => [deck, shuffled(random, cards)] as const,
  );
  return { table: copyTable(table), chance: { random, decks: Object.fromEntries(decks), scriptedDice: [] } };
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

/** Why an answer does worse than the right one, or why the right one does better than `wrong`, if a plain fact shows it. */
export function causeOfAnswer(
  { table, answers, right }: Question,
  answer: number,
  wrong: number,
): Cause | undefined {
  const { table: after, events } = outcomeOf(table, answers[answer]);
  const other = outcomeOf(table, answers[answer === right ? wrong : right]).table;
  const [got, would] = [settled(after).table, settled(other).table];
  const fork = { seat: table.decision.seat ?? 0, before: table, events, after, got, would };
  const cause = answer === right ? causeOfGain(fork) : causeOfLoss(fork);
  return VAGUE.includes(cause.code) ? undefined : cause;
}
