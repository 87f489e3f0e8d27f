import type { CardEffect, Square } from '@property-tycoon/engine';

/** What a card's words are matched against. */
export interface Setting {
  squares: Square[];
  deckNames: Record<string, string>;
  /** The deck that the card is in. */
  deck: string;
  /** The number that the sheet gives to Go. */
  firstPosition: number;
}

export type MoneyKind = 'receive' | 'pay' | 'fine' | 'collectFromEach' | 'payEach';

/** What one cell says of a card. */
export interface Reading {
  effect?: CardEffect;
  /** Part of an effect, as in "Player moves token" or "Player pays money to the bank". */
  hint?: 'move' | 'repairs' | MoneyKind;
  /** The direction or the other party is not stated, so the card's text may supply it. */
  loose?: boolean;
  backwards?: boolean;
  /** Why what it says cannot be played. */
  fault?: string;
  /** A liberty taken in reading it. */
  remark?: string;
}
