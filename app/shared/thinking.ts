import type { Table } from '@property-tycoon/engine';
import type { DecisionContext, Mind, Move } from '@property-tycoon/engine/computer';

/** All that a computer is given to think with. The dice and the decks are not in it. */
export interface Situation {
  table: Table;
  mind: Mind;
  context: DecisionContext;
}

/** A move, and the mind as it is after choosing it. */
export interface Thought extends Move {
  mind: Mind;
}

export type ThoughtOutcome = { thought: Thought } | { error: unknown };

/** Starts a computer thinking, and returns what stops it. `onOutcome` is never called once it is stopped. */
export type Think = (situation: Situation, onOutcome: (outcome: ThoughtOutcome) => void) => () => void;
