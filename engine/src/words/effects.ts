import { IN_ENGLISH, message, type Language, type Message } from '../language/language';
import { deckNameOf, type Board, type Card, type CardEffect, type Currency } from '../model/board';
import { isolated, money } from './phrases';

/** As much of a board as an order can mention. */
type Named = Pick<Board, 'squares' | 'deckNames'> & Currency;

/** Each is true under any rules, so a fine does not say who gets it. */
const ORDERS: Record<CardEffect['kind'], Message> = {
  receive: message('Receive {sum} from the bank'),
  pay: message('Pay {sum} to the bank'),
  fine: message('Pay a {sum} fine'),
  collectFromEach: message('Collect {sum} from each player'),
  payEach: message('Pay {sum} to each player'),
  advance: message('Advance to {square}'),
  backTo: message('Go back to {square}'),
  nearest: message(
    '{to, select, station {Advance to the nearest station} other {Advance to the nearest utility}}',
  ),
  back: message('Go back {steps, plural, one {# square} other {# squares}}'),
  forward: message('Go forward {steps, plural, one {# square} other {# squares}}'),
  missTurns: message('{turns, plural, one {Miss a turn} other {Miss # turns}}'),
  repairs: message('Pay {house} for each house and {hotel} for each hotel'),
  fineOrDraw: message('Pay a {sum} fine, or draw from {deck}'),
  goToJail: message('Go straight to jail'),
  jailCard: message('Keep this card, and use it to leave jail'),
  nothing: message('Nothing happens on the board'),
};
const RAISED = {
  station: message('Advance to the nearest station, and pay {times} times the rent'),
  utility: message('Advance to the nearest utility, and pay {times} times the dice'),
};

/** The order that stands beneath a card's story. */
export function wordEffect(language: Language, effect: CardEffect, board: Named): string {
  const { t } = language;
  const order = ORDERS[effect.kind];
  const sum = (amount: number): string => money(language, board, amount);
  if (effect.kind === 'nearest') return (effect.times ? RAISED[effect.to] : order)(language, effect);
  if ('to' in effect) {
    const name = board.squares[effect.to - 1]?.name ?? t('square {number}', { number: effect.to });
    return order(language, { square: isolated(name) });
  }
  if ('house' in effect) return order(language, { house: sum(effect.house), hotel: sum(effect.hotel) });
  if ('deck' in effect)
    return order(language, { sum: sum(effect.amount), deck: isolated(deckNameOf(board, effect.deck)) });
  return order(language, 'amount' in effect ? { sum: sum(effect.amount) } : effect);
}

/** A card's two parts. A story that is only the order, as those of earlier releases may be, is not told twice. */
export function wordCard(
  language: Language,
  { text, effect }: Card,
  board: Named,
): { story: string; order: string } {
  const order = wordEffect(language, effect, board);
  const isOrder = [order, wordEffect(IN_ENGLISH, effect, board)].some(
    (words) => words.replaceAll('\u00a0', ' ') === text.replace(/\.$/, ''),
  );
  return { story: isOrder ? '' : text, order };
}

const STEMS = /\d+|(?<!\p{L})\p{L}{1,3}/gu;

/** A card as the end of a sentence: its story in quotation marks, and then its order. */
export function quoteCard(language: Language, card: Card, board: Named): string {
  const { t } = language;
  const { story, order } = wordCard(language, card, board);
  // A story that only gives the order, perhaps with other words in its middle, is left to the card.
  const [told, ordered] = [story, order].map((words) => words.toLowerCase().match(STEMS) ?? [words]);
  const isAlike =
    told[0] === ordered[0] && told.at(-1) === ordered.at(-1) && told.length <= ordered.length + 1;
  const isTold = story && told.some((stem) => !ordered.includes(stem) && (!isAlike || /\d/.test(stem)));
  return isTold ? t('“{story}” {order}.', { story: isolated(story), order }) : `${order}.`;
}
