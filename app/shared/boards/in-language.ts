// A board is stored as it was written. The bundled boards' plain words are translated only for showing.

import type { Board, Table } from '@property-tycoon/engine';
import { isDeed } from '@property-tycoon/engine/rules';
import { mapValues } from '../collections';
import { currentLocale, lookUp } from '../language';

export const BOARD_CONTEXT = 'board';

/** The names of deeds are proper names, and stay, unless a street goes by the name of its group. */
function reworded(board: Board, word: (text: string) => string): Board {
  const groups = Object.keys(board.groupColours);
  // A group's name is its key, so two must never come to share one.
  const groupWord = new Set(groups.map(word)).size === groups.length ? word : (name: string) => name;
  return {
    ...board,
    name: word(board.name),
    squares: board.squares.map((square) => {
      if (square.kind === 'street') {
        const group = groupWord(square.group);
        return { ...square, group, name: square.name === square.group ? group : square.name };
      }
      return isDeed(square) ? square : { ...square, name: word(square.name) };
    }),
    groupColours: Object.fromEntries(groups.map((group) => [groupWord(group), board.groupColours[group]])),
    deckNames: mapValues(board.deckNames, (name) => word(name)),
    decks: mapValues(board.decks, (cards) => cards.map((card) => ({ ...card, text: word(card.text) }))),
  };
}

/** All of a board's text that a catalogue may translate. */
export function plainWordsOf(board: Board): string[] {
  const words = new Set<string>();
  reworded(board, (text) => (words.add(text), text));
  return [...words];
}

const shown = new WeakMap<Board, { locale: string; board: Board }>();

/** The same copy each time, since drawings and odds are kept by board. */
export function boardInLanguage(board: Board): Board {
  const locale = currentLocale();
  if (shown.get(board)?.locale !== locale)
    shown.set(board, { locale, board: reworded(board, (text) => lookUp(text, BOARD_CONTEXT)) });
  return shown.get(board)?.board ?? board;
}

export function tableInLanguage(table: Table): Table {
  return { ...table, board: boardInLanguage(table.board) };
}
