import { cardSteps, isDeed, type Board, type CardEffect } from '@property-tycoon/engine/internal';
import { BOARD_LIMITS } from '../board-limits';

/** Something to say about one part of a board. The path leads to it as in the board's JSON. */
export interface Remark {
  path: (string | number)[];
  message: string;
}

export function sizeFlaw(size: number): string | undefined {
  const { minSquares, maxSquares } = BOARD_LIMITS;
  if (size >= minSquares && size <= maxSquares && size % 4 === 0) return undefined;
  return `a board has ${minSquares} to ${maxSquares} squares, in a multiple of four, but this has ${size}`;
}

function* squareFlaws({ squares, decks, groupColours }: Board): Generator<Remark> {
  const jail = squares.findIndex(({ kind }) => kind === 'jail');
  if (jail < 0) yield { path: ['squares'], message: 'the board has no jail' };
  if (!squares.some(isDeed)) yield { path: ['squares'], message: 'the board has nothing to buy' };
  for (const [index, square] of squares.entries()) {
    const path = ['squares', index];
    if (index === 0 && square.kind !== 'go') yield { path, message: 'the first square must be Go' };
    if (index > 0 && square.kind === 'go') yield { path, message: 'only the first square can be Go' };
    if (index > jail && square.kind === 'jail')
      yield { path, message: `the board already has a jail, on square ${jail + 1}` };
    if (square.kind === 'card' && !Object.hasOwn(decks, square.deck))
      yield { path: [...path, 'deck'], message: `there is no deck "${square.deck}"` };
    if (square.kind === 'street' && !Object.hasOwn(groupColours, square.group))
      yield { path: [...path, 'group'], message: `the group "${square.group}" has no colour` };
  }
}

function effectFlaw({ squares, decks }: Board, effect: CardEffect): string | undefined {
  if ((effect.kind === 'advance' || effect.kind === 'backTo') && effect.to > squares.length)
    return `there is no square ${effect.to}`;
  if (effect.kind === 'back' && effect.steps >= squares.length) return 'goes back a whole lap or more';
  if (effect.kind === 'nearest' && !squares.some(({ kind }) => kind === effect.to))
    return `the board has no ${effect.to}`;
  if (effect.kind === 'fineOrDraw' && !Object.hasOwn(decks, effect.deck))
    return `there is no deck "${effect.deck}"`;
  return undefined;
}

function* deckFlaws(board: Board): Generator<Remark> {
  const decks = Object.entries(board.decks);
  if (decks.length > BOARD_LIMITS.decks)
    yield { path: ['decks'], message: `a board has at most ${BOARD_LIMITS.decks} decks` };
  for (const [deck, cards] of decks) {
    const path = ['decks', deck];
    if (!Object.hasOwn(board.deckNames, deck)) yield { path, message: 'the deck has no name' };
    if (cards.length === 0 || cards.length > BOARD_LIMITS.cardsInDeck)
      yield {
        path,
        message: `a deck has 1 to ${BOARD_LIMITS.cardsInDeck} cards, but this has ${cards.length}`,
      };
    for (const [index, { effect }] of cards.entries()) {
      const message = effectFlaw(board, effect);
      if (message) yield { path: [...path, index, 'effect'], message };
    }
  }
}

/** The deck that a card drawn on square `at` has its player draw from next. */
function nextDeck(board: Board, at: number, effect: CardEffect): string | undefined {
  if (effect.kind === 'fineOrDraw') return effect.deck;
  const steps = cardSteps(board, at, effect);
  if (steps === null) return undefined;
  const square = board.squares.at((at + steps) % board.squares.length);
  return square?.kind === 'card' ? square.deck : undefined;
}

/**
 * A deck is drawn in rotation, so an endless chain uses every card of its decks but the jail cards, which
 * leave. Decks with a card that cannot carry a chain on are struck out, until only the endless ones are left.
 */
function endlessDecks(board: Board): string[] {
  const cardSquares = board.squares.flatMap(({ kind }, at) => (kind === 'card' ? [at] : []));
  let suspects = Object.keys(board.decks);
  const carriesOn = (effect: CardEffect): boolean =>
    cardSquares.some((at) => suspects.includes(nextDeck(board, at, effect) ?? ''));
  for (let before = Infinity; suspects.length < before;) {
    before = suspects.length;
    suspects = suspects.filter((deck) => {
      const rotating = board.decks[deck].filter(({ effect }) => effect.kind !== 'jailCard');
      return rotating.length > 0 && rotating.every(({ effect }) => carriesOn(effect));
    });
  }
  return suspects;
}

/** What stops a well-formed board from being played. */
export function flawsOf(board: Board): Remark[] {
  const size = sizeFlaw(board.squares.length);
  if (size) return [{ path: ['squares'], message: size }];
  const cardFlaws = [...deckFlaws(board)];
  const endless = cardFlaws.length > 0 ? [] : endlessDecks(board);
  return [
    ...squareFlaws(board),
    ...cardFlaws,
    ...endless.map((deck) => ({
      path: ['decks', deck],
      message: 'every card can lead to another draw, so a turn might never end',
    })),
  ];
}
