export const BOARD_LIMITS = {
  fewestSquares: 16,
  mostSquares: 60,
  decks: 8,
  cardsInDeck: 100,
  nameLength: 60,
  cardLength: 300,
  multiplier: 1000,
} as const;
