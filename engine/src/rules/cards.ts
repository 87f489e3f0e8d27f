import type { Board, CardEffect } from '../model/board';
import type { Play } from '../model/event';
import { MAX_CARDS_TO_A_THROW, type Charge, type Table } from '../model/game';
import { effectEntry } from './effects';

/** Takes the top card. Returns nothing if the throw has led to all that it may, or players hold the whole deck. */
export function takeCard(play: Play, seat: number, deck: string): CardEffect | undefined {
  const drawn = play.table.cardsDrawn ?? 0;
  if (drawn >= MAX_CARDS_TO_A_THROW) return undefined;
  const order = play.chance.decks[deck];
  const card = order.shift();
  if (card === undefined) return undefined;
  play.table.cardsDrawn = drawn + 1;
  const { effect } = play.table.board.decks[deck][card];
  if (effectEntry(effect).kept) play.table.players[seat].jailCards.push({ deck, card });
  else order.push(card);
  play.emit?.({ type: 'cardDrawn', seat, deck, card });
  return effect;
}

/** How far a card moves a token from `at`: negative for backwards, and null for a card that does not walk. */
export function cardSteps(board: Board, at: number, effect: CardEffect): number | null {
  return effectEntry(effect).steps?.(effect, board, at) ?? null;
}

/** What is owed on the deed that a card leads to, where the `usual` rent would be. */
export function cardRent(effect: CardEffect, usual: number, diceTotal: number): number {
  return effectEntry(effect).rent?.(effect, usual, diceTotal) ?? usual;
}

/** The charges that a card drawn by `seat` raises, in the order in which they fall due. */
export function cardCharges(table: Table, seat: number, effect: CardEffect): Charge[] {
  const square = table.players[seat].at;
  const charges = effectEntry(effect).charges?.(effect, table, seat) ?? [];
  return charges.map(({ from, to, amount, reason }) => ({ from, to, amount, reason, square }));
}
