import type { Action } from '@property-tycoon/engine';

/** What a person at the table can ask of the statechart. */
export type Intent =
  | { type: 'ACT'; prompt: number; actions: Action[] }
  | { type: 'BID_UP_TO'; prompt: number; limit: number }
  | { type: 'DISMISS'; prompt: number }
  | { type: 'SKIP' | 'SKIP_TO_MY_TURN' | 'PAUSE' | 'RESUME' }
  | { type: 'REACT'; seat: number; gesture: 'cheer' | 'taunt' };
