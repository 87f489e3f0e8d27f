// The part of the IPC contract that is about reviews.

import type { Fortune, Trial, Verdict } from '@property-tycoon/engine/analysis';
import * as z from 'zod';
import type { Tally } from '../accuracy';
import type { Seat } from '../setup';
import { gameRef, storedRef } from './saves';

export const reviewRequestSchemas = {
  'review:read': gameRef,
  'review:judge': gameRef,
  'review:confirm': z.undefined(),
  'review:form': storedRef,
  /** Keeps the likeliest mistakes of the game on the table as puzzles, if playouts confirm them. */
  'review:puzzle': z.undefined(),
  'review:cancel': z.undefined(),
};

/** How well one person played in one game, counting only what they did themselves. */
export interface Form extends Tally {
  name: string;
}

/** A person or a computer, and what they decided while they had a seat. */
export interface Decider {
  name: string;
  seat: number;
  isPerson: boolean;
  verdicts: Verdict[];
}

/** By the `crux` of each verdict that has been played out. */
export type Trials = Record<string, Trial>;

/** What is quick to work out, and is shown at once. */
export interface ReviewGraph {
  /** By seat, whoever played most of the game. */
  seats: Seat[];
  /** By seat: a row before the first action, and one after each. */
  chances: number[][];
  /** The round in which each row stands. */
  rounds: number[];
  /** Why the review stops short of the saved position, if it does. */
  shortfall: string | null;
}

export interface Findings {
  fortunes: Fortune[];
  /** People first. */
  deciders: Decider[];
  trials: Trials;
}

/** Each is null if it was cancelled. */
export interface ReviewReplies {
  'review:read': ReviewGraph | null;
  /** With the trials that have been kept. */
  'review:judge': Findings | null;
  /** Plays out the rest, for the game that was last judged. */
  'review:confirm': Trials | null;
  'review:form': Form[] | null;
}
