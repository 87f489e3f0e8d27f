// Each takes a draft and returns another, so that undo needs only to keep the old one.

import type { CardEffect, Square, Street } from '@property-tycoon/engine';
import { namedDeck, namedSquare, withNamedSquare } from '@property-tycoon/engine/rules';
import { unusedColour } from '../../../app/shared/boards/colours';
import { groupsOf, type Draft, type DraftCard } from '../../../app/shared/boards/draft';
import { boardInLanguage, boardWord } from '../../../app/shared/boards/in-language';
import { sameName } from '../../../app/shared/boards/names';
import { pictureUses } from '../../../app/shared/boards/pictures';
import { mapValues } from '../../../app/shared/collections';
import { t } from '../../../app/shared/language';

/** A card's places in its deck, since it may have copies. */
export type Copies = { deck: string; at: number[] };

export const NEW_CARD: DraftCard = { text: '', effect: null };
const NEW_STREET = { price: 100, houseCost: 50, rents: [6, 30, 90, 270, 400, 475, 550] };

export function freeName(stem: string, taken: string[]): string {
  const names = [stem, ...taken.map((_, at) => `${stem} ${at + 2}`)];
  return names.find((name) => !taken.some((other) => sameName(other, name))) ?? stem;
}

function withEveryCard(draft: Draft, change: (card: DraftCard) => DraftCard): Draft {
  return { ...draft, decks: mapValues(draft.decks, (cards) => cards.map(change)) };
}

export function withSquare(draft: Draft, at: number, square: Square): Draft {
  return { ...draft, squares: draft.squares.with(at, square) };
}

/** A spreadsheet holds no pictures, so a board without any keeps those of the one that it replaces. */
export function withPicturesOf(draft: Draft, old: Draft): Draft {
  if (pictureUses(draft).size > 0 || pictureUses(old).size === 0) return draft;
  const named = ({ squares }: Draft, name: string): Square[] =>
    squares.filter((square) => sameName(square.name, name));
  // A square may have been moved or renamed.
  const forerunner = ({ name }: Square, at: number): Square | undefined => {
    const there = old.squares.at(at);
    if (there && sameName(there.name, name)) return there;
    return named(old, name).at(0) ?? (there && named(draft, there.name).length === 0 ? there : undefined);
  };
  const squares = draft.squares.map((one, at) => ({ ...one, picture: forerunner(one, at)?.picture }));
  return { ...draft, squares, picture: old.picture };
}

export function withColour(draft: Draft, group: string, colour: string): Draft {
  return { ...draft, groupColours: { ...draft.groupColours, [group]: colour } };
}

export function withNewGroup(draft: Draft, at: number): Draft {
  const [square, groups] = [draft.squares[at], groupsOf(draft)];
  if (square.kind !== 'street') return draft;
  const group = freeName(t('New group'), groups);
  const colour = unusedColour(groups.map((used) => draft.groupColours[used]));
  return withSquare(withColour(draft, group, colour), at, { ...square, group });
}

export function withNewDeck(draft: Draft): Draft {
  const ids = Object.keys(draft.decks);
  const usable = ['potLuck', 'opportunity', ...ids.map((_, at) => `deck${at + 3}`)];
  const [id] = usable.filter((free) => !ids.includes(free));
  const name = freeName(t('New deck'), Object.values(draft.deckNames));
  return { ...withCards(draft, id, [NEW_CARD]), deckNames: { ...draft.deckNames, [id]: name } };
}

/** A new street starts as a copy of the one before it. */
export function withKind(draft: Draft, at: number, kind: Square['kind']): Draft {
  const old = draft.squares[at];
  // A deed's name is never translated, so it takes the one on show.
  const { name } = ['street', 'station', 'utility'].includes(kind) ? boardInLanguage(draft).squares[at] : old;
  const place = { name, picture: old.picture };
  if (kind === 'street') {
    const streets = (squares: Square[]): Square[] => squares.filter((square) => square.kind === 'street');
    const model = streets(draft.squares.slice(0, at)).at(-1) ?? streets(draft.squares).at(0);
    if (model) return withSquare(draft, at, { ...model, ...place });
    return withNewGroup(withSquare(draft, at, { ...place, kind, group: '', ...NEW_STREET }), at);
  }
  if (kind === 'card') {
    const decked = Object.keys(draft.decks).length > 0 ? draft : withNewDeck(draft);
    return withSquare(decked, at, { ...place, kind, deck: Object.keys(decked.decks)[0] });
  }
  if (kind === 'station' || kind === 'utility')
    return withSquare(draft, at, { ...place, kind, price: 'price' in old ? old.price : 200 });
  return withSquare(draft, at, kind === 'tax' ? { ...place, kind, amount: 100 } : { ...place, kind });
}

/** Lays the squares out anew: a number is one of the old squares. Cards go on leading to the same places. */
function rearranged(draft: Draft, order: (number | Square)[]): Draft {
  const redirected = withEveryCard(draft, (card) => {
    const named = card.effect && namedSquare(card.effect);
    if (!card.effect || !named) return card;
    const was = named - 1;
    if (order.includes(was)) return { ...card, effect: withNamedSquare(card.effect, order.indexOf(was) + 1) };
    const square = boardInLanguage(draft).squares[was].name;
    return { ...card, effect: null, query: t('{square} is no longer on the board', { square }) };
  });
  return { ...redirected, squares: order.map((one) => (typeof one === 'number' ? draft.squares[one] : one)) };
}

export function withSwap(draft: Draft, one: number, other: number): Draft {
  return rearranged(draft, [...draft.squares.keys()].with(one, other).with(other, one));
}

/** Adds or removes squares at the end of each side, so that the corners stay corners. The jail always stays. */
export function withSize(draft: Draft, size: number): Draft {
  const [before, after] = [draft.squares.length / 4, size / 4];
  const empty: Square = { name: t('New square'), kind: 'tax', amount: 0 };
  const sides = [0, 1, 2, 3].map((side): (number | Square)[] => {
    const squares = Array.from({ length: before }, (_, at) => side * before + at);
    const spare = squares.filter((at) => draft.squares[at].kind !== 'jail');
    const removed = after < before ? spare.slice(after - before) : [];
    const added = Array.from({ length: after - before }, () => empty);
    return [...squares.filter((at) => !removed.includes(at)), ...added];
  });
  return rearranged(draft, sides.flat());
}

export function withStreetsOf(draft: Draft, group: string, change: Partial<Street>): Draft {
  const squares = draft.squares.map((square) =>
    square.kind === 'street' && square.group === group ? { ...square, ...change } : square,
  );
  return { ...draft, squares };
}

export function withGroupName(draft: Draft, group: string, name: string): Draft {
  const { [group]: colour, ...others } = draft.groupColours;
  return { ...withStreetsOf(draft, group, { group: name }), groupColours: { ...others, [name]: colour } };
}

export function withCards(draft: Draft, deck: string, cards: DraftCard[]): Draft {
  return { ...draft, decks: { ...draft.decks, [deck]: cards } };
}

/** With no effect to give, a card keeps its query. */
export function withEffect(draft: Draft, { deck, at }: Copies, effect: CardEffect | null): Draft {
  const changed = (card: DraftCard, place: number): DraftCard =>
    effect && at.includes(place) ? { text: card.text, effect } : card;
  return withCards(draft, deck, draft.decks[deck].map(changed));
}

/** Puts new cards in the decks, after their own or in their place. */
export function withAddedCards(draft: Draft, { decks, deckNames }: Draft, replace: boolean): Draft {
  const all = mapValues(decks, (cards, deck) =>
    replace && cards[0] ? cards : [...(draft.decks[deck] ?? []), ...cards],
  );
  return { ...draft, decks: all, deckNames: { ...deckNames, ...draft.deckNames } };
}

/** Squares named after the deck follow a change of its name. */
export function withDeckName(draft: Draft, deck: string, name: string): Draft {
  const old = draft.deckNames[deck];
  const squares = draft.squares.map((square) =>
    square.kind === 'card' && square.deck === deck && square.name === old ? { ...square, name } : square,
  );
  return { ...draft, squares, deckNames: { ...draft.deckNames, [deck]: name } };
}

export function withoutDeck(draft: Draft, deck: string): Draft {
  const without = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).filter(([id]) => id !== deck));
  const query = t('the deck {deck} has been deleted', { deck: boardWord(draft.deckNames[deck]) });
  const orphaned = withEveryCard(draft, (card) =>
    card.effect && namedDeck(card.effect) === deck ? { ...card, effect: null, query } : card,
  );
  return { ...draft, decks: without(orphaned.decks), deckNames: without(draft.deckNames) };
}
