import { STANDARD_BOARD } from '@property-tycoon/engine';
import { understand } from '../../../app/shared/wording/understand';

const setting = { ...STANDARD_BOARD, deck: 'potLuck', firstPosition: 1 };

/** A card is written "text", or "text => action". */
export function read(card, board = {}) {
  const [text, action = ''] = card.split(' => ');
  return understand({ text, action }, { ...setting, ...board });
}

/** "pay 20" if that is certain, "pay 20?" if it is only proposed, and "?" with no proposal. */
export const brief = ({ effect = {}, fault }) => Object.values(effect).join(' ') + (fault ? '?' : '');

/** Those of the cards that give something else, with what they give. */
export const misread = (expected, cards, board = {}) =>
  cards.map((card) => [card, brief(read(card, board))]).filter(([, got]) => got !== expected);
