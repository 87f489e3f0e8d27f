import type { Board, CardEffect } from '../model/board';
import type { Play } from '../model/event';
import { BANK, type Charge, type Party, type Table } from '../model/game';
import { finePayee } from './money';
import { countBuildings } from './property';
import { rivalsOf } from './seats';

/** Takes the top card. Returns nothing if every card of the deck is in players' hands. */
export function takeCard(play: Play, seat: number, deck: string): CardEffect | undefined {
  const order = play.chance.decks[deck];
  const card = order.shift();
  if (card === undefined) return undefined;
  const { effect } = play.table.board.decks[deck][card];
  if (effect.kind === 'jailCard') play.table.players[seat].jailCards.push({ deck, card });
  else order.push(card);
  play.emit?.({ type: 'cardDrawn', seat, deck, card });
  return effect;
}

/** How far a card moves a token from `at`: negative for backwards, and null for a card that does not walk. */
export function cardSteps(board: Board, at: number, effect: CardEffect): number | null {
  const size = board.squares.length;
  switch (effect.kind) {
    case 'advance':
      return (effect.to - 1 - at + size) % size || size;
    case 'backTo':
      return -((at - (effect.to - 1) + size) % size || size);
    case 'back':
      return -effect.steps;
    case 'nearest':
      for (let steps = 1; steps <= size; steps++) {
        if (board.squares[(at + steps) % size].kind === effect.to) return steps;
      }
      return null;
    default:
      return null;
  }
}

/** The charges that a card drawn by `seat` raises, in the order in which they fall due. */
export function cardCharges(table: Table, seat: number, effect: CardEffect): Charge[] {
  const square = table.players[seat].at;
  const charge = (from: number, to: Party, amount: number, reason: Charge['reason']): Charge => ({
    from,
    to,
    amount,
    reason,
    square,
  });
  switch (effect.kind) {
    case 'pay':
      return [charge(seat, BANK, effect.amount, 'card')];
    case 'fine':
      return [charge(seat, finePayee(table), effect.amount, 'fine')];
    case 'repairs': {
      const { houses, hotels } = countBuildings(table, seat);
      return [charge(seat, BANK, houses * effect.house + hotels * effect.hotel, 'repairs')];
    }
    case 'collectFromEach':
      return rivalsOf(table, seat).map((rival) => charge(rival, seat, effect.amount, 'card'));
    case 'payEach':
      return rivalsOf(table, seat).map((rival) => charge(seat, rival, effect.amount, 'card'));
    default:
      return [];
  }
}
