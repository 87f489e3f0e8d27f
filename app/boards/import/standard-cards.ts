import { STANDARD_BOARD, type Card } from '@property-tycoon/engine';
import { namedDeck, namedSquare, withNamedSquare } from '@property-tycoon/engine/rules';
import { nearlySame } from '../../shared/boards/names';
import { inCurrency } from '../../shared/boards/terms';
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

/** A standard deck, reworded for another board. A card that would have nowhere to go is left out. */
export function standardCards(board: Setting, place: Place): Card[] {
  return STANDARD_BOARD.decks[board.deck].flatMap(({ text: usual, effect }): Card[] => {
    const text = inCurrency(usual, STANDARD_BOARD, board);
    const [drawn, square] = [namedDeck(effect), namedSquare(effect)];
    if (drawn !== undefined) {
      const [was, now] = [STANDARD_BOARD.deckNames[drawn], board.deckNames[drawn]];
      if (now === undefined)
        place.warn(t('the standard card that draws from {deck} is left out', { deck: was }));
      return now === undefined
        ? []
        : [{ text: now === was ? text : text.replace(`an ${was} card`, () => `from ${now}`), effect }];
    }
    if (square === undefined) return [{ text, effect }];
    const was = STANDARD_BOARD.squares[square - 1].name;
    const to = counterpart(square, board);
    if (to === undefined) {
      place.warn(t('the standard card that leads to {square} is left out', { square: was }));
      return [];
    }
    const now = board.squares[to - 1].name;
    if (!nearlySame(was, now))
      place.warn(t('the board has no {was}, so the standard card leads to {now}', { was, now }));
    return [{ text: text.replace(`to ${was}`, () => `to ${now}`), effect: withNamedSquare(effect, to) }];
  });
}
