import type { Action } from '@property-tycoon/engine';
import type { OfferAction } from '@property-tycoon/engine/rules';
import type { Occupant } from './setup';

/** What a person at the table can ask of the statechart. */
export type Intent =
  | { type: 'ACT'; prompt: number; actions: Action[] }
  | { type: 'BID_UP_TO'; prompt: number; limit: number }
  | { type: 'STOP_BIDDING'; seat: number }
  | { type: 'DISMISS'; prompt: number }
  | { type: 'SKIP' | 'SKIP_TO_MY_TURN' | 'STOP_SKIPPING' | 'RESUME' | 'TAKE_BACK' | 'FINISH' | 'PLAY_ON' }
  /** Skips to my turn, throwing for me, until I pass Go or have a choice to make. */
  | { type: 'SKIP_LAP' }
  /** Stops a turn from ending by itself. */
  | { type: 'KEEP_TURN' }
  /** A brief pause lasts as long as a dialog, so a game saved in it does not come back paused. */
  | { type: 'PAUSE'; brief?: boolean }
  | { type: 'CHANGE_SEAT'; seat: number; occupant: Occupant }
  /** "What would you take?", of the offer's deeds and cards. */
  | { type: 'ASK_PRICE'; prompt: number; offer: OfferAction }
  | { type: 'REACT'; seat: number; gesture: 'cheer' | 'taunt' };
