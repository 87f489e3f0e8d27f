import type { Table } from '@property-tycoon/engine';
import type { Quote } from '@property-tycoon/engine/cast';
import type { Mood } from '@property-tycoon/engine/computer';
import type { Beat, Entry } from './log';
import type { Setup } from './setup';
import type { SpokenRemark } from './words/remarks';

/** The states of the statechart's flow. */
export type Stage =
  | 'RESUMING'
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
  | 'DEVELOPMENT'
  | 'TRADE'
  | 'BANKRUPT'
  | 'POPUP_DISPLAY'
  | 'GAME_OVER';

/** An auction as far as it has been shown. */
export interface AuctionView {
  square: number;
  /** By seat, the latest bid. */
  bids: Partial<Record<number, number>>;
  /** The seats that have dropped out. */
  out: number[];
  leader: number | null;
  outcome: 'sold' | 'unsold' | null;
}

/** All that the renderer is told. The dice to come and the order of the decks are not in it. */
export interface GameView {
  id: string;
  setup: Setup;
  /** Whose turn the game opened at. */
  opener: number;
  stage: Stage;
  /** Over, and with nothing left to show. */
  finished: boolean;
  table: Table;
  auction: AuctionView | null;
  /** The card drawn last, and by whom. */
  card: { seat: number; deck: string; card: number } | null;
  /** What is being shown, its place in the log, and for how long. A held one stays until it is dismissed. */
  beat: { event: Beat; place: number; ms: number; held: boolean } | null;
  /** The person whose answer is awaited. Never a computer. */
  asking: number | null;
  /** The person for whom the table waits, to answer or to dismiss a notice. */
  awaited: number | null;
  /** For how long no answer is taken, since the question has only just passed to this person. */
  handoverMs: number | null;
  /** How soon the turn ends by itself, unless it is kept. */
  turnEndsInMs: number | null;
  /** What has just been done to the last question, and whose it was. */
  news: { kind: 'timedOut' | 'tookBack'; seat: number } | null;
  /** The person whose last decision can be taken back. */
  takeBack: number | null;
  /** By seat: how far the game is bidding on a person's behalf. */
  bidLimits: (number | null)[];
  prompt: number;
  paused: boolean;
  /** No end is in sight, so the people are offered a count-up. */
  stuck: boolean;
  gameMsLeft: number | null;
  decisionMsLeft: number | null;
  moods: (Mood | null)[];
  /** The answer to a question about a price, until the next action. */
  quote: (Quote & { remark: SpokenRemark }) | null;
  /** By seat, and null for a person. `patience` is by seat too. */
  manners: ({ heedsGesture: boolean; patience: number[] } | null)[];
  skipping: boolean;
  /** The place in the log from which "Skip to my turn" passed over. */
  skippedFrom: number | null;
  /** Kept back until the game is over, since it foretells the dice. */
  seed: number | null;
}

export interface GameUpdate {
  view: GameView;
  /** The log as far as it has been shown, from the place at which it differs from the last update's. */
  from: number;
  entries: Entry[];
}
