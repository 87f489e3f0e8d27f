export interface Range {
  least: number;
  most: number;
}

export const MAX_MONEY = 1_000_000;

/** What the game's editor and files allow. The rules themselves can play larger and smaller boards. */
export const BOARD_LIMITS = {
  minSquares: 16,
  maxSquares: 60,
  decks: 8,
  cardsInDeck: 100,
  nameLength: 60,
  currencyLength: 4,
  cardLength: 300,
  multiplier: 1000,
} as const;

/** Far more than one turn's cards can cost. */
export const MAX_TURNS_TO_MISS = 1000;

/** Base, one to five houses, hotel. */
export const RENT_STEPS = 7;

/** Each sort of number on a board. */
export const BOARD_RANGES = {
  money: { least: 0, most: MAX_MONEY },
  price: { least: 1, most: MAX_MONEY },
  multiplier: { least: 0, most: BOARD_LIMITS.multiplier },
  steps: { least: 1, most: BOARD_LIMITS.maxSquares },
  times: { least: 1, most: BOARD_LIMITS.multiplier },
  turns: { least: 1, most: 10 },
  square: { least: 1, most: BOARD_LIMITS.maxSquares },
} satisfies Record<string, Range>;
