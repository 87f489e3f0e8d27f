// A record, cut into the stretches that are judged as one: a sale, a haggle, or work on an estate with its answer.

import { isEstateAction, type Action } from '../../model/action';
import type { GameEvent } from '../../model/event';
import { copyGame, copyTable, type Game, type Table } from '../../model/game';
import { stepInPlace } from '../../rules/step';

export interface Step {
  /** Its place in the record, from 1. */
  place: number;
  /** As it stood before the action. */
  table: Table;
  seat: number;
  action: Action;
  /** How many events came before it. */
  heard: number;
}

export interface Episode {
  steps: Step[];
  after: Table;
}

export function squareForSale({ decision }: Table): number | undefined {
  if (decision.kind === 'buy') return decision.square;
  return decision.kind === 'bid' ? decision.auction.square : undefined;
}

/** Nobody chooses to roll, or to run out of time. */
export function isLuck({ decision }: Table, { type }: Action): boolean {
  return type === 'time' || (type === 'roll' && decision.kind === 'roll');
}

/** Whether the offer at `index` ends in a deal, through any counter-offers. */
function comesOff(actions: Action[], index: number): boolean {
  while (actions[index]?.type === 'offer') index++;
  return actions[index]?.type === 'accept';
}

function goesOn({ table, action, place }: Step, after: Table, actions: Action[]): boolean {
  const next = actions.at(place);
  if (!next || isLuck(table, action) || isLuck(after, next)) return false;
  const square = squareForSale(table);
  if (square !== undefined) return squareForSale(after) === square;
  // Cash that is raised for a deal is part of it.
  if (isEstateAction(action)) return next.type !== 'offer' || comesOff(actions, place);
  return after.decision.kind === 'trade';
}

/** The record must be legal from `opening`. Its events are added to `events` as they happen. */
export function* episodesOf(opening: Game, actions: Action[], events: GameEvent[]): Generator<Episode> {
  const play = { ...copyGame(opening), emit: (event: GameEvent) => void events.push(event) };
  let steps: Step[] = [];
  let table = copyTable(play.table);
  for (const [index, action] of actions.entries()) {
    const [{ seat }, heard] = [table.decision, events.length];
    if (stepInPlace(play, action) || seat === null)
      throw new Error(`Action ${index + 1} of the record is refused.`);
    const step = { place: index + 1, table, seat, action, heard };
    steps.push(step);
    table = copyTable(play.table);
    if (goesOn(step, table, actions)) continue;
    yield { steps, after: table };
    steps = [];
  }
}
