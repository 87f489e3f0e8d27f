import { IN_ENGLISH, type Language } from '../language/language';
import { isDeed, type Board } from '../model/board';
import { BOARD_LIMITS } from '../model/limits';
import type { Problem } from '../model/problems';
import { effectEntry, namedDeck, namedSquare } from './effects';

export function sizeFlaw(size: number, { t } = IN_ENGLISH): string | undefined {
  const { minSquares, maxSquares } = BOARD_LIMITS;
  if (size >= minSquares && size <= maxSquares && size % 4 === 0) return undefined;
  return t('a board has {minSquares} to {maxSquares} squares, in a multiple of four, but this has {size}', {
    minSquares,
    maxSquares,
    size,
  });
}

export function deckSizeFlaw(count: number, { t } = IN_ENGLISH): string {
  return t('a deck has 1 to {most} cards, but this has {count}', { most: BOARD_LIMITS.cardsInDeck, count });
}

function* squareFlaws({ squares, groupColours }: Board, { t }: Language): Generator<Problem> {
  const jail = squares.findIndex(({ kind }) => kind === 'jail');
  if (!squares.some(isDeed)) yield { path: ['squares'], message: t('the board has nothing to buy') };
  for (const [index, square] of squares.entries()) {
    const path = ['squares', index];
    if (index === 0 && square.kind !== 'go') yield { path, message: t('the first square must be Go') };
    if (index > 0 && square.kind === 'go') yield { path, message: t('only the first square can be Go') };
    if (index > jail && square.kind === 'jail')
      yield { path, message: t('the board already has a jail, on square {number}', { number: jail + 1 }) };
    if (square.kind === 'street' && !Object.hasOwn(groupColours, square.group))
      yield {
        path: [...path, 'group'],
        message: t('the group "{group}" has no colour', { group: square.group }),
      };
  }
}

/** What the rules would look for, and not find. */
export function* missingParts(
  { squares, decks, stationRents, utilityMultipliers }: Board,
  { t } = IN_ENGLISH,
): Generator<Problem> {
  const has = (wanted: string): boolean => squares.some(({ kind }) => kind === wanted);
  if (!has('jail')) yield { path: ['squares'], message: t('the board has no jail') };
  if (has('station') && stationRents.length === 0)
    yield { path: ['stationRents'], message: t('needs at least one figure') };
  if (has('utility') && utilityMultipliers.length === 0)
    yield { path: ['utilityMultipliers'], message: t('needs at least one figure') };
  for (const [index, square] of squares.entries()) {
    if (square.kind === 'card' && !Object.hasOwn(decks, square.deck))
      yield {
        path: ['squares', index, 'deck'],
        message: t('there is no deck "{deck}"', { deck: square.deck }),
      };
  }
  for (const [id, cards] of Object.entries(decks)) {
    for (const [index, { effect }] of cards.entries()) {
      const [path, square, deck] = [['decks', id, index, 'effect'], namedSquare(effect), namedDeck(effect)];
      if (square !== undefined && !squares[square - 1])
        yield { path, message: t('there is no square {square}', { square }) };
      if (deck !== undefined && !Object.hasOwn(decks, deck))
        yield { path, message: t('there is no deck "{deck}"', { deck }) };
    }
  }
}

function* deckFlaws(board: Board, language: Language): Generator<Problem> {
  const { t } = language;
  const decks = Object.entries(board.decks);
  if (decks.length > BOARD_LIMITS.decks)
    yield { path: ['decks'], message: t('a board has at most {decks} decks', { decks: BOARD_LIMITS.decks }) };
  for (const [deck, cards] of decks) {
    const path = ['decks', deck];
    if (!Object.hasOwn(board.deckNames, deck)) yield { path, message: t('the deck has no name') };
    if (cards.length === 0 || cards.length > BOARD_LIMITS.cardsInDeck)
      yield { path, message: deckSizeFlaw(cards.length, language) };
    for (const [index, { effect }] of cards.entries()) {
      const message = effectEntry(effect).flaw?.(effect, board, language);
      if (message) yield { path: [...path, index, 'effect'], message };
    }
  }
}

/** All that keeps a well-formed board out of the game. */
export function* flawsOf(board: Board, language = IN_ENGLISH): Generator<Problem> {
  const size = sizeFlaw(board.squares.length, language);
  if (size) yield { path: ['squares'], message: size };
  else for (const flaws of [squareFlaws, missingParts, deckFlaws]) yield* flaws(board, language);
}
