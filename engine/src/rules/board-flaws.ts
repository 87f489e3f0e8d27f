import { isDeed, type Board, type CardEffect } from '../model/board';
import { BOARD_LIMITS } from '../model/limits';
import type { Problem } from '../model/problems';
import { cardSteps } from './cards';
import { effectEntry, namedDeck, namedSquare } from './effects';

export function sizeFlaw(size: number): string | undefined {
  const { minSquares, maxSquares } = BOARD_LIMITS;
  if (size >= minSquares && size <= maxSquares && size % 4 === 0) return undefined;
  return `a board has ${minSquares} to ${maxSquares} squares, in a multiple of four, but this has ${size}`;
}

function* squareFlaws({ squares, groupColours }: Board): Generator<Problem> {
  const jail = squares.findIndex(({ kind }) => kind === 'jail');
  if (!squares.some(isDeed)) yield { path: ['squares'], message: 'the board has nothing to buy' };
  for (const [index, square] of squares.entries()) {
    const path = ['squares', index];
    if (index === 0 && square.kind !== 'go') yield { path, message: 'the first square must be Go' };
    if (index > 0 && square.kind === 'go') yield { path, message: 'only the first square can be Go' };
    if (index > jail && square.kind === 'jail')
      yield { path, message: `the board already has a jail, on square ${jail + 1}` };
    if (square.kind === 'street' && !Object.hasOwn(groupColours, square.group))
      yield { path: [...path, 'group'], message: `the group "${square.group}" has no colour` };
  }
}

/** What the rules would look for, and not find. */
function* missingParts({ squares, decks, stationRents, utilityMultipliers }: Board): Generator<Problem> {
  const has = (wanted: string): boolean => squares.some(({ kind }) => kind === wanted);
  if (!has('jail')) yield { path: ['squares'], message: 'the board has no jail' };
  if (has('station') && stationRents.length === 0)
    yield { path: ['stationRents'], message: 'needs at least one figure' };
  if (has('utility') && utilityMultipliers.length === 0)
    yield { path: ['utilityMultipliers'], message: 'needs at least one figure' };
  for (const [index, square] of squares.entries()) {
    if (square.kind === 'card' && !Object.hasOwn(decks, square.deck))
      yield { path: ['squares', index, 'deck'], message: `there is no deck "${square.deck}"` };
  }
  for (const [id, cards] of Object.entries(decks)) {
    for (const [index, { effect }] of cards.entries()) {
      const [path, square, deck] = [['decks', id, index, 'effect'], namedSquare(effect), namedDeck(effect)];
      if (square !== undefined && !squares[square - 1])
        yield { path, message: `there is no square ${square}` };
      if (deck !== undefined && !Object.hasOwn(decks, deck))
        yield { path, message: `there is no deck "${deck}"` };
    }
  }
}

function* deckFlaws(board: Board): Generator<Problem> {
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
      const message = effectEntry(effect).flaw?.(effect, board);
      if (message) yield { path: [...path, index, 'effect'], message };
    }
  }
}

/** The deck of the square that a card drawn on square `at` moves its player to. */
function deckLandedOn(board: Board, at: number, effect: CardEffect): string | undefined {
  const steps = cardSteps(board, at, effect);
  if (steps === null) return undefined;
  const square = board.squares.at((at + steps) % board.squares.length);
  return square?.kind === 'card' ? square.deck : undefined;
}

/**
 * A deck is drawn in rotation, so an endless chain uses every card of its decks but the jail cards, which
 * leave. Decks with a card that cannot carry a chain on are struck out, until only the endless ones are left.
 */
function endlessDecks(board: Board, nextDeck: typeof deckLandedOn): Problem[] {
  const cardSquares = board.squares.flatMap(({ kind }, at) => (kind === 'card' ? [at] : []));
  let suspects = Object.keys(board.decks);
  const carriesOn = (effect: CardEffect): boolean =>
    cardSquares.some((at) => suspects.includes(nextDeck(board, at, effect) ?? ''));
  for (let before = Infinity; suspects.length < before;) {
    before = suspects.length;
    suspects = suspects.filter((deck) => {
      const rotating = board.decks[deck].filter(({ effect }) => !effectEntry(effect).kept);
      return rotating.length > 0 && rotating.every(({ effect }) => carriesOn(effect));
    });
  }
  return suspects.map((deck) => ({
    path: ['decks', deck],
    message: 'every card can lead to another draw, so a turn might never end',
  }));
}

/** What would break the rules themselves, on a well-formed board. A draw that a player may decline cannot. */
export function fatalFlawsOf(board: Board): Problem[] {
  const missing = [...missingParts(board)];
  return missing.length > 0 ? missing : endlessDecks(board, deckLandedOn);
}

/** All that keeps a well-formed board out of the game. */
export function flawsOf(board: Board): Problem[] {
  const size = sizeFlaw(board.squares.length);
  if (size) return [{ path: ['squares'], message: size }];
  const [missing, cardFlaws] = [[...missingParts(board)], [...deckFlaws(board)]];
  const cardsAreSound = cardFlaws.length === 0 && missing.every(({ path }) => path[0] !== 'decks');
  const endless = cardsAreSound
    ? endlessDecks(board, (_, at, effect) => namedDeck(effect) ?? deckLandedOn(board, at, effect))
    : [];
  return [...squareFlaws(board), ...missing, ...cardFlaws, ...endless];
}
