import type { GameEvent, Table } from '@property-tycoon/engine';
import type { Mood } from '@property-tycoon/engine/computer';
import type { Setup } from './setup';

/** The states of the statechart's flow. */
export type Stage =
  | 'ROLL'
  | 'DICE_ANIMATION'
  | 'MOVING'
  | 'LANDED'
  | 'BUY'
  | 'AUCTION'
  | 'CARD_DRAW'
  | 'CARD_DISPLAY'
  | 'JAIL_CHOICE'
  | 'ACTION_PENDING'
  | 'TRADE'
  | 'POPUP_DISPLAY'
  | 'NARRATION'
  | 'BANKRUPT'
  | 'DEVELOPMENT'
  | 'GAME_OVER';

/** All that the renderer is told. The dice to come and the order of the decks are not in it. */
export interface GameView {
  id: string;
  setup: Setup;
  stage: Stage;
  table: Table;
  /** The event being shown, and for how long. A held one stays until it is dismissed. */
  beat: { event: GameEvent; ms: number; held: boolean } | null;
  /** The person whose answer is awaited. Never a computer. */
  asking: number | null;
  prompt: number;
  paused: boolean;
  gameMsLeft: number | null;
  decisionMsLeft: number | null;
  moods: (Mood | null)[];
  remark: string | null;
  skipping: boolean;
  skippedFrom: number | null;
  /** Kept back until the game is over, since it foretells the dice. */
  seed: number | null;
}

export interface GameUpdate {
  view: GameView;
  /** The events shown since the last update, and the place in the game's log of the first. */
  events: GameEvent[];
  firstEvent: number;
}
