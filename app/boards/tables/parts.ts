import { sizeFlaw, t, type Board, type Card } from '@property-tycoon/engine/internal';
import { BOARD_LIMITS } from '../../shared/board-limits';
import { tidyText } from '../../shared/boards/names';
import type { Pictures } from '../../shared/boards/pictures';
import type { WrittenCard } from '../../shared/wording/understand';
import type { Place } from '../sheets/report';
import type { Sheet } from '../sheets/sheet';

/** A board without its cards. Until decks are matched, a card square's `deck` is the deck's name. */
export interface Plan extends Omit<Board, 'decks' | 'deckNames'> {
  pictures?: Pictures;
  /** The ids that decks already have, by name. */
  deckIds: Map<string, string>;
  /** The number that the source gives to Go. */
  firstPosition: number;
  /** False if some squares could not be read, and stand-ins hold their places. */
  sound: boolean;
  /** Where a part of the board came from, by its path in the board's JSON. */
  placeOf(path: PropertyKey[]): Place;
}

/** A deck as a file gives it. */
export interface Pile {
  name: string | undefined;
  id?: string;
  sheet?: Sheet;
  place: Place;
  cards: ((WrittenCard | Card) & { place: Place })[];
}

/** The plan of a board that is already in the game's own form. */
export function planOf(board: Omit<Board, 'decks'>, placeOf: Plan['placeOf']): Plan {
  const deckIds = new Map<string, string>();
  const squares = board.squares.map((square) => {
    if (square.kind !== 'card') return square;
    deckIds.set(board.deckNames[square.deck], square.deck);
    return { ...square, deck: board.deckNames[square.deck] };
  });
  return { ...board, squares, deckIds, firstPosition: 1, sound: !sizeFlaw(squares.length), placeOf };
}

export function stemOf(file: string): string {
  return file.replace(/^.*[\\/]/, '').replace(/\.\w{1,5}$/, '');
}

export function boardNameFrom(file: string): string {
  const words = stemOf(file)
    .replace(/[_-]+|(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/^[a-z]/, (initial) => initial.toUpperCase());
  return tidyText(words.slice(0, BOARD_LIMITS.nameLength)) || t('My board');
}
