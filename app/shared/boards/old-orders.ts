// Before version 3, a stock card's text ended in its order, which the editor rewrote to follow the effect.
// Stored boards keep those texts, so the story is picked out here.

import { STANDARD_BOARD, type Board, type CardEffect } from '@property-tycoon/engine';
import { effectValue, namedDeck, namedSquare, signOf } from '@property-tycoon/engine/rules';
import dayTrip from '../../../assets/boards/day-trip.json';
import { mapValues } from '../collections';
import type { Draft, DraftCard } from './draft';

/* eslint-disable no-restricted-syntax -- stored English, which is only compared */
const OLD_ORDERS = [
  'Collect {amount}.',
  'Collect {amount} from each player.',
  'Every other player gives you {amount}.',
  'Pay {amount}.',
  'Pay {amount} for calamine lotion.',
  'Pay each player {amount}.',
  'Pay {house} for each house and {hotel} for each hotel.',
  'Pay a {amount} fine.',
  'Pay a {amount} fine, or draw a {place} card.',
  'Pay a {amount} fine, or draw an {place} card.',
  'Pay a {amount} fine, or draw from {place}.',
  'Advance to {place}.',
  'Advance to {place}, collecting your salary if you pass Go.',
  'Advance to the nearest station.',
  'Go back to {place}.',
  'Go back {steps} squares.',
  'Go straight to jail, with no salary.',
  'Keep this card, and use it to leave jail.',
];
/* eslint-enable no-restricted-syntax */

const STOCK = [STANDARD_BOARD, dayTrip as Board].flatMap((board) =>
  Object.values(board.decks).flatMap((cards) => cards.map((card) => ({ ...card, board }))),
);

function oldOrdersFor(effect: CardEffect | null, { squares, deckNames }: Draft): string[] {
  if (!effect) return [];
  const place = squares[(namedSquare(effect) ?? 0) - 1]?.name ?? deckNames[namedDeck(effect) ?? ''];
  return OLD_ORDERS.map((order) =>
    order.replace(/\{(\w+)\}/g, (_, field: string) =>
      String(field === 'place' ? place : effectValue(effect, field)),
    ),
  );
}

/** A card's text, less an order that the game once wrote there. Any words of the author's keep it whole. */
export function storyOf({ text, effect }: DraftCard, board: Draft): string {
  const stock = STOCK.find((card) => text.startsWith(`${card.text} `));
  if (!stock) return text;
  const bare = (order: string): string =>
    order.replaceAll(signOf(board), '').replace(/[\p{Sc},\s\u2068\u2069]/gu, '');
  const orders = [...oldOrdersFor(effect, board), ...oldOrdersFor(stock.effect, stock.board)];
  return orders.map(bare).includes(bare(text.slice(stock.text.length))) ? stock.text : text;
}

/** An old order that a change has made false is dropped, since it would pass for the author's own words. */
export function withoutStaleOrders(before: Draft, after: Draft): Draft {
  const stories = new Map(
    Object.values(before.decks).flatMap((cards) => cards.map((card) => [card.text, storyOf(card, before)])),
  );
  const mended = (card: DraftCard): DraftCard =>
    storyOf(card, after) === card.text ? { ...card, text: stories.get(card.text) ?? card.text } : card;
  return { ...after, decks: mapValues(after.decks, (cards) => cards.map(mended)) };
}
