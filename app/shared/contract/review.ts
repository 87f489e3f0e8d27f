// The part of the IPC contract that is about reviews.

import type { Table } from '@property-tycoon/engine';
import type { Fortune, Verdict } from '@property-tycoon/engine/analysis';
import * as z from 'zod';
import type { Tally } from '../rate';
import type { Seat } from '../setup';
import { gameRef, storedRef } from './saves';

export const reviewRequestSchemas = {
  'review:read': gameRef,
  'review:form': storedRef,
  'review:cancel': z.undefined(),
};

/** A decision, with the table at which it was made. */
export interface ShownVerdict extends Verdict {
  table: Table;
}

/** How well one person played in one game, counting only what they did themselves. */
export interface Form extends Tally {
  name: string;
  mistakes: number;
}

export interface PersonReview extends Form {
  seat: number;
  /** The costliest first. Any of them may be too close to call a mistake. */
  costliest: ShownVerdict[];
  best: ShownVerdict | null;
}

export interface GameReview {
  /** By seat, whoever played most of the game. */
  seats: Seat[];
  /** By seat: a row before the first action, and one after each. */
  chances: number[][];
  /** The round in which each row stands. */
  rounds: number[];
  fortunes: Fortune[];
  people: PersonReview[];
  /** Everyone's, the costliest first. */
  mistakes: Verdict[];
  /** Why the review stops short of the saved position, if it does. */
  shortfall: string | null;
}

/** Each is null if it was cancelled. */
export interface ReviewReplies {
  'review:read': GameReview | null;
  'review:form': Form[] | null;
}
