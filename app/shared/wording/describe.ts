import type { Board, Card, CardEffect, Square } from '@property-tycoon/engine';
import type { Currency } from '@property-tycoon/engine/rules';
import { inEnglish, phrase, t, type Phrase } from '../language';
import { money } from '../words/phrases';

type Named = Pick<Board, 'squares' | 'deckNames'> & Currency;

export const KIND_NAMES: Record<Square['kind'], Phrase> = {
  go: phrase('Go', 'the first square'),
  street: phrase('Street'),
  station: phrase('Station'),
  utility: phrase('Utility'),
  card: phrase('Card'),
  tax: phrase('Tax'),
  jail: phrase('Jail'),
  freeParking: phrase('Free Parking'),
  goToJail: phrase('Go to Jail'),
};

const WORDS: Record<CardEffect['kind'], Phrase> = {
  receive: phrase('Receive {sum} from the bank'),
  pay: phrase('Pay {sum} to the bank'),
  fine: phrase('Pay a {sum} fine to Free Parking'),
  collectFromEach: phrase('Collect {sum} from each player'),
  payEach: phrase('Pay {sum} to each player'),
  advance: phrase('Advance to {square}'),
  backTo: phrase('Go back to {square}'),
  nearest: phrase(
    '{to, select, station {Advance to the nearest station} other {Advance to the nearest utility}}',
  ),
  back: phrase('Go back {steps, plural, one {# square} other {# squares}}'),
  forward: phrase('Go forward {steps, plural, one {# square} other {# squares}}'),
  missTurns: phrase('{turns, plural, one {Miss a turn} other {Miss # turns}}'),
  repairs: phrase('Pay {house} for each house and {hotel} for each hotel'),
  fineOrDraw: phrase('Pay a {sum} fine, or draw from {deck}'),
  goToJail: phrase('Go to jail'),
  jailCard: phrase('Get out of jail free'),
};
const RAISED = {
  station: phrase('Advance to the nearest station, and pay {times} times the rent'),
  utility: phrase('Advance to the nearest utility, and pay {times} times the dice'),
};

/** An effect in words. The importer reads the English ones back. */
export function describeEffect(effect: CardEffect, board: Named): string {
  const words = WORDS[effect.kind];
  if (effect.kind === 'nearest') return (effect.times ? RAISED[effect.to] : words)(effect);
  if ('to' in effect)
    return words({
      square: board.squares[effect.to - 1]?.name ?? t('square {number}', { number: effect.to }),
    });
  if ('house' in effect)
    return words({ house: money(board, effect.house), hotel: money(board, effect.hotel) });
  if ('deck' in effect)
    return words({ sum: money(board, effect.amount), deck: board.deckNames[effect.deck] });
  return words('amount' in effect ? { sum: money(board, effect.amount) } : effect);
}

/** Its text stays in English, whatever the window's language, since the reader that checks it knows no other. */
export function plainCard(effect: CardEffect, board: Named): Card {
  return { text: `${inEnglish(() => describeEffect(effect, board))}.`, effect };
}
