/** For a board that sets none of its own. A game asks `salaryOf` and `bailOf`. */
const SALARY = 200;
const BAIL = 50;

export const BACKDROPS = ['town', 'seafront', 'railway', 'sands', 'crescent', 'pier', 'hotel'] as const;

export type BackdropName = (typeof BACKDROPS)[number];

interface Place {
  name: string;
  /** The id of a picture. The engine only carries it. */
  picture?: string;
}

export interface Street extends Place {
  kind: 'street';
  group: string;
  price: number;
  houseCost: number;
  /** Base, one to five houses, hotel. */
  rents: number[];
}

export type Deed = Street | (Place & { kind: 'station' | 'utility'; price: number });

export type Square =
  | Deed
  | (Place & { kind: 'card'; deck: string })
  | (Place & { kind: 'tax'; amount: number })
  | (Place & { kind: 'go' | 'jail' | 'freeParking' | 'goToJail' });

/** A card's numeric `to` counts from 1, as people write it. Everywhere else a square is an index from 0. */
export type CardEffect =
  | { kind: 'receive' | 'pay' | 'fine' | 'collectFromEach' | 'payEach'; amount: number }
  | { kind: 'advance' | 'backTo'; to: number }
  /** With `times`, a station charges that multiple of its rent, and a utility that multiple of the dice. */
  | { kind: 'nearest'; to: 'station' | 'utility'; times?: number }
  | { kind: 'back' | 'forward'; steps: number }
  | { kind: 'missTurns'; turns: number }
  | { kind: 'repairs'; house: number; hotel: number }
  | { kind: 'fineOrDraw'; amount: number; deck: string }
  | { kind: 'goToJail' | 'jailCard' | 'nothing' };

export interface Card {
  /** The author's story, which may be empty. The order beneath it is written from the effect. */
  text: string;
  effect: CardEffect;
}

/** A board never changes during a game, so copies of a game share it. */
export interface Board {
  name: string;
  squares: Square[];
  /** By the number held, from one. The last entry serves for any more. */
  stationRents: number[];
  utilityMultipliers: number[];
  decks: Record<string, Card[]>;
  deckNames: Record<string, string>;
  /** Street group to `#rrggbb`. */
  groupColours: Record<string, string>;
  /** The pay for passing or reaching Go forwards. */
  salary?: number;
  bail?: number;
  /** The sign that is written with every sum, such as "€" or "kr". */
  currency?: string;
  /** Where the sign stands. Without this, each language puts it on its own side. */
  currencySide?: 'before' | 'after';
  /** The poster inside the ring of squares. The engine only carries it. */
  backdrop?: BackdropName;
  /** The id of a picture that takes the backdrop's place. */
  picture?: string;
}

/** All that is needed to write a sum. Any board will do. */
export type Currency = Pick<Board, 'currency' | 'currencySide'>;

export function signOf({ currency = '£' }: Currency): string {
  return currency;
}

export function salaryOf({ salary = SALARY }: Pick<Board, 'salary'>): number {
  return salary;
}

export function bailOf({ bail = BAIL }: Pick<Board, 'bail'>): number {
  return bail;
}

export function backdropOf({ backdrop = 'town' }: Pick<Board, 'backdrop'>): BackdropName {
  return backdrop;
}

/** A board that is only played need not name its decks. */
export function deckNameOf({ deckNames }: Pick<Board, 'deckNames'>, deck: string): string {
  return deckNames?.[deck] ?? deck;
}

export function isDeed(square: Square | undefined): square is Deed {
  return square?.kind === 'street' || square?.kind === 'station' || square?.kind === 'utility';
}

/** The deed on a square that is known to hold one. */
export function deedAt(board: Board, square: number): Deed {
  return board.squares[square] as Deed;
}

export function priceOf(board: Board, deeds: number[]): number {
  return deeds.reduce((sum, square) => sum + deedAt(board, square).price, 0);
}

/** The street on a square that is known to hold one. */
export function streetAt(board: Board, square: number): Street {
  return board.squares[square] as Street;
}
