import type { Board, CardEffect, Square } from '@property-tycoon/engine';
import { counted, money, type Currency } from '@property-tycoon/engine/internal';

/** In a sheet's Type column, these words settle a square's kind. */
export const KIND_NAMES: Record<Square['kind'], string> = {
  go: 'Go',
  street: 'Street',
  station: 'Station',
  utility: 'Utility',
  card: 'Card',
  tax: 'Tax',
  jail: 'Jail',
  freeParking: 'Free Parking',
  goToJail: 'Go to Jail',
};

/** An effect in words that the importer reads back. */
export function describeEffect(
  effect: CardEffect,
  board: Pick<Board, 'squares' | 'deckNames'> & Currency,
): string {
  switch (effect.kind) {
    case 'receive':
      return `Receive ${money(board, effect.amount)} from the bank`;
    case 'pay':
      return `Pay ${money(board, effect.amount)} to the bank`;
    case 'fine':
      return `Pay a ${money(board, effect.amount)} fine to Free Parking`;
    case 'collectFromEach':
      return `Collect ${money(board, effect.amount)} from each player`;
    case 'payEach':
      return `Pay ${money(board, effect.amount)} to each player`;
    case 'advance':
    case 'backTo': {
      const name = board.squares[effect.to - 1]?.name ?? `square ${effect.to}`;
      return `${effect.kind === 'advance' ? 'Advance' : 'Go back'} to ${name}`;
    }
    case 'nearest':
      return `Advance to the nearest ${effect.to}${
        effect.times ? `, and pay ${effect.times} times the ${effect.to === 'station' ? 'rent' : 'dice'}` : ''
      }`;
    case 'back':
      return `Go back ${counted(effect.steps, 'square')}`;
    case 'forward':
      return `Go forward ${counted(effect.steps, 'square')}`;
    case 'missTurns':
      return `Miss ${effect.turns === 1 ? 'a turn' : `${effect.turns} turns`}`;
    case 'repairs':
      return `Pay ${money(board, effect.house)} for each house and ${money(board, effect.hotel)} for each hotel`;
    case 'fineOrDraw':
      return `Pay a ${money(board, effect.amount)} fine, or draw from ${board.deckNames[effect.deck]}`;
    case 'goToJail':
      return 'Go to jail';
    case 'jailCard':
      return 'Get out of jail free';
  }
}
