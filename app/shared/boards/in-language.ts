// A board is stored as it was written. Any word that is still a bundled board's is translated, only for showing.

import type { Table } from '@property-tycoon/engine';
import { isDeed } from '@property-tycoon/engine/rules';
import sandcastleBay from '../../../assets/boards/sandcastle-bay.json';
import { mapValues } from '../collections';
import { currentLocale, lookUp } from '../language';
import type { Draft } from './draft';
import { storyOf } from './old-orders';

export const BOARD_CONTEXT = 'board';

export function boardWord(text: string): string {
  return lookUp(text, BOARD_CONTEXT);
}

/** The names of deeds are proper names, and stay, but for Sandcastle Bay's and any that is its group's. */
export function reworded<Shown extends Draft>(board: Shown, word: (text: string) => string): Shown {
  const groups = Object.keys(board.groupColours);
  // A group's name is its key, so two must never come to share one.
  const groupWord = (group: string): string =>
    groups.some((other) => other !== group && [other, word(other)].includes(word(group)))
      ? group
      : word(group);
  return {
    ...board,
    name: word(board.name),
    squares: board.squares.map((square, at) => {
      if (square.kind !== 'street') return isDeed(square) ? square : { ...square, name: word(square.name) };
      const isPlain = [square.group, sandcastleBay.squares.at(at)?.name].includes(square.name);
      return { ...square, group: groupWord(square.group), name: isPlain ? word(square.name) : square.name };
    }),
    groupColours: Object.fromEntries(groups.map((group) => [groupWord(group), board.groupColours[group]])),
    deckNames: mapValues(board.deckNames, (name) => word(name)),
    decks: mapValues(board.decks, (cards) =>
      cards.map((card) => ({ ...card, text: word(storyOf(card, board)) })),
    ),
  };
}

/** All of a board's text that a catalogue may translate. */
export function plainWordsOf(board: Draft): string[] {
  const words = new Set<string>();
  reworded(board, (text) => (words.add(text), text));
  return [...words];
}

const shown = new WeakMap<Draft, { locale: string; board: Draft }>();

/** The same copy each time, since drawings and odds are kept by board. */
export function boardInLanguage<Shown extends Draft>(board: Shown): Shown {
  const locale = currentLocale();
  if (shown.get(board)?.locale !== locale) {
    const copy = { locale, board: reworded(board, boardWord) };
    // Nothing is translated twice.
    shown.set(board, copy).set(copy.board, copy);
  }
  return shown.get(board)?.board as Shown;
}

export function tableInLanguage(table: Table): Table {
  return { ...table, board: boardInLanguage(table.board) };
}
