import { STANDARD_BOARD, type Card } from '@property-tycoon/engine';
import { BOARD_LIMITS, namedDeck, namedSquare, withNamedSquare } from '@property-tycoon/engine/rules';
import { boardWord } from '../../shared/boards/in-language';
import { keyOf, nearlySame, sameName } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import { phrase, t } from '../../shared/language';
import { usualDeck, type Setting } from '../../shared/wording/places';
import type { Place } from '../sheets/report';
import { deckNamed } from '../tables/card-tables';
import type { Pile, Plan } from '../tables/parts';

export interface Deck {
  id: string;
  name: string;
  /** What the plan's squares call it, if any draws from it. */
  drawnAs?: string;
  /** Nothing, if the files leave its cards out. */
  pile?: Pile;
}

const TWICE = phrase('the deck {name} is also given at {place}');
const UNDRAWN = phrase('no square draws from a deck called {name}');
const UNTITLED = phrase('nothing says which deck these cards are in');
const FIRST_IDS = Object.keys(STANDARD_BOARD.decks);

/** The ids of decks with these names, in the order in which the board meets them. Some may be `fixed` already. */
export function deckIdsFor(names: string[], fixed: (string | undefined)[] = []): string[] {
  const ids = names.map((_, at) => fixed[at]);
  for (const [index, id] of FIRST_IDS.entries()) {
    const at = names.findIndex((name, place) => !ids[place] && usualDeck(name) === index);
    if (at >= 0 && !ids.includes(id)) ids[at] = id;
  }
  const spare = [...FIRST_IDS, ...names.map((_, at) => `deck${at + 3}`)].filter((id) => !ids.includes(id));
  return ids.map((id) => id ?? spare.shift() ?? '');
}

/** Pairs the decks that the squares draw from with the piles that the files give. */
export function matchDecks(plan: Plan, found: Pile[], purpose: 'own' | 'standard' | 'addition'): Deck[] {
  const onSquares = plan.squares.flatMap((square) => (square.kind === 'card' ? [square.deck] : []));
  const drawn = purpose === 'addition' ? Object.keys(plan.deckNames ?? {}) : [...new Set(onSquares)];
  const nameOf = (drawnAs: string): string => plan.deckNames?.[drawnAs] ?? drawnAs;
  let spare = found;
  const piles = new Map<string, Pile>();
  const pair = (matches: (pile: Pile, deck: string, drawnAs: string) => unknown, doubtful = false): void => {
    for (const drawnAs of drawn.filter((one) => !piles.has(one))) {
      const deck = nameOf(drawnAs);
      const pile = spare.find((one) => matches(one, deck, drawnAs));
      if (!pile) continue;
      piles.set(drawnAs, pile);
      spare = spare.filter((other) => other !== pile);
      const about = { name: pile.name ?? '', deck: boardWord(deck) };
      if (doubtful) pile.place.warn(t('the {name} cards are taken to be for the {deck} squares', about));
    }
  };
  pair(({ name }, deck) => name && sameName(name, deck));
  pair(({ id }, _, drawnAs) => plan.deckNames && id === drawnAs);
  pair(({ name = '' }, deck) => deckNamed(name, [deck, boardWord(deck)]));
  pair(({ name = '' }, deck) => usualDeck(name) >= 0 && usualDeck(name) === usualDeck(deck));
  if (spare.length === drawn.length - piles.size && purpose !== 'addition') pair(({ name }) => name, true);

  const [unserved] = drawn.filter((deck) => !piles.has(deck));
  const labels = Object.fromEntries(drawn.map((deck) => [`:${deck}`, boardWord(nameOf(deck))]));
  const form = { choices: { ...labels, own: t('A deck of their own') }, guess: unserved && `:${unserved}` };
  const namesakes = groupBy(found, ({ name = '' }) => keyOf(name));
  spare = spare.filter((pile) => {
    const { name = '', place } = pile;
    const twin = name ? namesakes.get(keyOf(name))?.find((other) => other !== pile) : undefined;
    if (name && !twin && !unserved && purpose !== 'addition') return true;
    const cause = twin ? TWICE : name ? UNDRAWN : UNTITLED;
    const answer = place.ask(cause({ name, place: twin?.place.name ?? '' }), form);
    const earlier = piles.get(answer?.slice(1) ?? '');
    if (answer?.startsWith(':'))
      piles.set(answer.slice(1), { ...(earlier ?? pile), cards: [...(earlier?.cards ?? []), ...pile.cards] });
    return answer === 'own';
  });
  const decks = drawn.map((drawnAs): Omit<Deck, 'id'> => {
    const [pile, was] = [piles.get(drawnAs), nameOf(drawnAs)];
    // New cards for the standard board bring their deck's name with them.
    const isNew = purpose === 'standard' && pile?.name && !deckNamed(pile.name, [was, boardWord(was)]);
    return { name: (isNew && pile.name) || was, drawnAs, pile };
  });
  for (const pile of spare)
    decks.push({ name: pile.name ?? t('Deck {number}', { number: decks.length + 1 }), pile });
  // One too many is enough for the board to be refused.
  decks.splice(Math.max(drawn.length, BOARD_LIMITS.decks + 1));
  const given = decks.map(({ drawnAs, pile }) => (plan.deckNames && drawnAs) ?? pile?.id);
  const fixed = given.map((id, at) => (given.indexOf(id) === at ? id : undefined));
  const names = decks.map(({ name }) => name);
  const ids = deckIdsFor(names, fixed);
  const rank = ({ id }: Deck): number => (FIRST_IDS.includes(id) ? FIRST_IDS.indexOf(id) : FIRST_IDS.length);
  return decks.map((deck, at) => ({ ...deck, id: ids[at] })).sort((a, b) => rank(a) - rank(b));
}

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
