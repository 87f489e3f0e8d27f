import type { Board, Card } from '@property-tycoon/engine';
import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import { tidyText, unCamelled } from '../../shared/boards/names';
import type { Pictures } from '../../shared/boards/pictures';
import { t } from '../../shared/language';
import type { WrittenCard } from '../../shared/wording/understand';
import type { Place } from '../sheets/report';

/** A board without its cards. */
export interface Plan extends Omit<Board, 'decks' | 'deckNames'> {
  pictures?: Pictures;
  /** A spreadsheet's decks have no ids yet. It has none of these, and a card square's `deck` is the name. */
  deckNames?: Board['deckNames'];
  /** The number that the source gives to Go. */
  firstPosition: number;
  /** Where a part of the board came from, by its path in the board's JSON. */
  placeOf(path: PropertyKey[]): Place;
}

/** A deck as a file gives it. */
export interface Pile {
  name: string | undefined;
  id?: string;
  place: Place;
  cards: ((WrittenCard | Card) & { place: Place })[];
}

export const stemOf = (file: string): string => file.replace(/^.*[\\/]|\.\w{1,5}$/g, '');

export function boardNameFrom(file: string): string {
  const words = unCamelled(stemOf(file).replace(/[_-]+/g, ' ')).replace(/^[a-z]/, (one) => one.toUpperCase());
  return tidyText(words.slice(0, BOARD_LIMITS.nameLength)) || t('My board');
}
