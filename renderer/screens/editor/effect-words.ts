import { money, t, type CardEffect } from '@property-tycoon/engine/internal';
import type { Draft } from '../../../app/shared/boards/draft';

/** An effect in the player's language. It is only ever shown: `plain-card.ts` writes what goes on a card. */
export function effectInWords(effect: CardEffect, draft: Draft): string {
  const sum = money(draft, 'amount' in effect ? effect.amount : 0);
  switch (effect.kind) {
    case 'receive':
      return t('Receive {sum} from the bank', { sum });
    case 'pay':
      return t('Pay {sum} to the bank', { sum });
    case 'fine':
      return t('Pay a {sum} fine to Free Parking', { sum });
    case 'collectFromEach':
      return t('Collect {sum} from each player', { sum });
    case 'payEach':
      return t('Pay {sum} to each player', { sum });
    case 'advance':
    case 'backTo': {
      const square = draft.squares[effect.to - 1]?.name ?? t('Square {number}', { number: effect.to });
      return effect.kind === 'advance'
        ? t('Advance to {square}', { square })
        : t('Go back to {square}', { square });
    }
    case 'nearest': {
      const times = effect.times ?? 0;
      return effect.to === 'station'
        ? t(
            '{times, plural, =0 {Advance to the nearest station} other {Advance to the nearest station, and pay # times the rent}}',
            { times },
          )
        : t(
            '{times, plural, =0 {Advance to the nearest utility} other {Advance to the nearest utility, and pay # times the dice}}',
            { times },
          );
    }
    case 'back':
      return t('Go back {steps, plural, one {# square} other {# squares}}', { steps: effect.steps });
    case 'forward':
      return t('Go forward {steps, plural, one {# square} other {# squares}}', { steps: effect.steps });
    case 'missTurns':
      return t('{turns, plural, one {Miss a turn} other {Miss # turns}}', { turns: effect.turns });
    case 'repairs':
      return t('Pay {house} for each house and {hotel} for each hotel', {
        house: money(draft, effect.house),
        hotel: money(draft, effect.hotel),
      });
    case 'fineOrDraw':
      return t('Pay a {sum} fine, or draw from {deck}', { sum, deck: draft.deckNames[effect.deck] });
    case 'goToJail':
      return t('Go to jail');
    case 'jailCard':
      return t('Get out of jail free');
  }
}
