import { STANDARD_BOARD, type Card } from '@property-tycoon/engine';
import { namedDeck, namedSquare, withNamedSquare } from '@property-tycoon/engine/rules';
import { nearlySame } from '../../shared/boards/names';
import { t } from '../../shared/language';
import type { Setting } from '../../shared/wording/places';
import type { Place } from '../sheets/report';

/** The square that stands in for one of the standard board's: its namesake, or the nearest of its kind. */
function counterpart(to: number, { squares }: Setting): number | undefined {
  const { name, kind } = STANDARD_BOARD.squares[to - 1];
  const namesake = squares.findIndex((square) => square.kind === kind && nearlySame(square.name, name));
  if (namesake >= 0) return namesake + 1;
  const ideal = (to * squares.length) / STANDARD_BOARD.squares.length;
  const alike = squares.flatMap((square, at) => (square.kind === kind ? [at + 1] : []));
  return alike.sort((a, b) => Math.abs(a - ideal) - Math.abs(b - ideal))[0];
}

/** A standard deck, fitted to another board. A card that would have nowhere to go is left out. */
export function standardCards(board: Setting, place: Place): Card[] {
  return STANDARD_BOARD.decks[board.deck].flatMap(({ text, effect }): Card[] => {
    const [drawn, square] = [namedDeck(effect), namedSquare(effect)];
    const to = square && counterpart(square, board);
    if ((square && !to) || (drawn && !Object.hasOwn(board.deckNames, drawn))) {
      place.warn(t('a standard card that needs a square or a deck which the board lacks is left out'));
      return [];
    }
    if (!square || !to) return [{ text, effect }];
    const [was, now] = [STANDARD_BOARD.squares[square - 1], board.squares[to - 1]];
    if (was.kind !== 'go' && !nearlySame(was.name, now.name))
      place.warn(t('the standard cards lead to this board’s squares, in place of those that it lacks'));
    return [{ text, effect: withNamedSquare(effect, to) }];
  });
}
