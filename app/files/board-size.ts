import { BOARD_LIMITS, deckSizeFlaw, sizeFlaw } from '@property-tycoon/engine/rules';
import { spoken } from '../shared/language';
import { checkBulk } from './bulk';
import { refusalAt } from './json';

/** Refuses the JSON of a board that has too much in it, before its shape is looked at. */
export function checkBoardSize(file: string, board: unknown, within: PropertyKey[] = []): void {
  const { squares, decks } = (board ?? {}) as Record<string, unknown>;
  const { maxSquares, cardsInDeck } = BOARD_LIMITS;
  if (Array.isArray(squares) && squares.length > maxSquares)
    throw refusalAt(file, [...within, 'squares'], sizeFlaw(squares.length, spoken()));
  for (const [deck, cards] of typeof decks === 'object' ? Object.entries(decks ?? {}) : []) {
    if (Array.isArray(cards) && cards.length > cardsInDeck)
      throw refusalAt(file, [...within, 'decks', deck], deckSizeFlaw(cards.length, spoken()));
  }
  checkBulk(file, board, within);
}
