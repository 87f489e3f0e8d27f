import { BOARD_LIMITS, deckSizeFlaw, sizeFlaw } from '@property-tycoon/engine/rules';
import { spoken } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { checkBulk } from './bulk';
import { describePath } from './json';

/** Refuses the JSON of a board that has too much in it, before its shape is looked at. */
export function checkBoardSize(file: string, board: unknown, within: PropertyKey[] = []): void {
  const { squares, decks } = (board ?? {}) as Record<string, unknown>;
  const refusal = (path: PropertyKey[], cause?: string): RefusedFile =>
    new RefusedFile(file, [`${describePath([...within, ...path])}: ${cause}`]);
  const { maxSquares, cardsInDeck } = BOARD_LIMITS;
  if (Array.isArray(squares) && squares.length > maxSquares)
    throw refusal(['squares'], sizeFlaw(squares.length, spoken()));
  for (const [deck, cards] of typeof decks === 'object' ? Object.entries(decks ?? {}) : []) {
    if (Array.isArray(cards) && cards.length > cardsInDeck)
      throw refusal(['decks', deck], deckSizeFlaw(cards.length, spoken()));
  }
  checkBulk(file, board, within);
}
