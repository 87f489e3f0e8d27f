import type { Board, Problem, Street } from '@property-tycoon/engine';
import { isDeed } from '@property-tycoon/engine/rules';
import { t } from '../language';
import { money } from '../words/phrases';
import { groupsOf } from './draft';
import { sameName } from './names';
import { strayRent } from './rents';

function* squareWarnings(board: Board): Generator<Problem> {
  const { squares } = board;
  for (const [at, square] of squares.entries()) {
    const twin = squares.findIndex((other) => isDeed(other) && sameName(other.name, square.name));
    if (isDeed(square) && twin < at)
      yield {
        path: ['squares', at, 'name'],
        message: t('square {number} has the same name', { number: twin + 1 }),
      };
    if (square.kind === 'tax' && square.amount === 0)
      yield { path: ['squares', at, 'amount'], message: t('this tax charges nothing') };
    if (square.kind !== 'street') continue;
    const fall = square.rents.findIndex((rent, step) => step > 0 && rent < square.rents[step - 1]);
    if (fall > 0)
      yield { path: ['squares', at, 'rents', fall], message: t('the rent falls when a building is added') };
    if (square.rents[0] > square.price)
      yield { path: ['squares', at, 'rents', 0], message: t('the base rent is more than the price') };
    const stray = strayRent(square);
    if (stray && fall < 0 && square.rents[0] <= square.price) {
      const [rent, usual] = [square.rents[stray.step], stray.usual].map((sum) => money(board, sum));
      yield {
        path: ['squares', at, 'rents', stray.step],
        message:
          square.rents[stray.step] > stray.usual
            ? t('a rent of {rent} is very high for its price, which suggests {usual}', { rent, usual })
            : t('a rent of {rent} is very low for its price, which suggests {usual}', { rent, usual }),
      };
    }
  }
}

/** What is playable, but more likely a slip than a choice. */
export function warningsOf(board: Board): Problem[] {
  const { squares, decks } = board;
  const remarks = [...squareWarnings(board)];
  const hasLargerGroups = squares.filter(({ kind }) => kind === 'street').length > groupsOf(board).length;
  for (const group of groupsOf(board)) {
    const members = squares.flatMap((square, at) =>
      square.kind === 'street' && square.group === group ? [at] : [],
    );
    const costs = members.map((at) => (squares[at] as Street).houseCost);
    const odd = costs.findIndex((cost) => cost !== costs[0]);
    if (odd > 0)
      remarks.push({
        path: ['squares', members[odd], 'houseCost'],
        message: t('the streets of the group {group} have different house costs', { group }),
      });
    if (members.length === 1 && hasLargerGroups)
      remarks.push({
        path: ['squares', members[0], 'group'],
        message: t('it is the only street in the group {group}', { group }),
      });
  }
  const drawn = [...squares, ...Object.values(decks).flatMap((cards) => cards.map(({ effect }) => effect))];
  for (const deck of Object.keys(decks))
    if (!drawn.some((source) => 'deck' in source && source.deck === deck))
      remarks.push({ path: ['decks', deck], message: t('no square draws from this deck') });
  return remarks;
}
