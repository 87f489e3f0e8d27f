import { BOARD_LIMITS, deckSizeFlaw, sizeFlaw } from '@property-tycoon/engine/rules';
import { spoken, t } from '../shared/language';
import { refusalAt } from './json';

/** Twice what the largest board holds. */
const MAX_VALUES = 20_000;
const CHARACTERS_TO_A_VALUE = 100;
const MAX_DEPTH = 16;

/**
 * Refuses JSON of absurd size before a schema sees it, since a schema lists every fault at a kilobyte each.
 * The blame goes to the list or the text that weighs most.
 */
export function checkBulk(file: string, json: unknown, within: PropertyKey[] = []): void {
  const path = [...within];
  let total = 0;
  let heaviest = { weight: 0, place: within, size: 0, unit: '' };
  const weigh = (weight: number, size: number, unit: string): void => {
    if (weight > heaviest.weight) heaviest = { weight, place: [...path], size, unit };
    if ((total += weight) > MAX_VALUES)
      throw refusalAt(
        file,
        heaviest.place,
        t('far too large, with {size, number} {unit, select, characters {characters} other {entries}}', {
          size: heaviest.size,
          unit: heaviest.unit,
        }),
      );
  };
  const visit = (value: unknown): void => {
    if (typeof value === 'string') weigh(value.length / CHARACTERS_TO_A_VALUE, value.length, 'characters');
    if (typeof value !== 'object' || value === null) return;
    if (path.length > MAX_DEPTH)
      throw refusalAt(file, path.slice(0, within.length + 1), t('nested far too deeply'));
    const { length } = Array.isArray(value) ? value : Object.keys(value);
    weigh(length, length, 'entries');
    for (const [key, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      visit(item);
      path.pop();
    }
  };
  visit(json);
}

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
