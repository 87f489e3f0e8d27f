import { salaryOf, type Board, type CardEffect } from '../model/board';
import { AVERAGE_ROLL } from '../model/dice';
import { effectEntry } from '../rules/effects';
import { landingsPerTurn, turnOddsOf } from './long-run';

/** What the computer players know of a board's odds. Counts are of landings in one turn, doubles included. */
export interface Traffic {
  /** By square, in the long run. */
  visits: number[];
  /** By the square that a turn starts on, then by square. */
  ahead: number[][];
  /** Salary and cards, less taxes, in an average turn. */
  wage: number;
}

/** What a card pays out by itself: negative for a cost. */
function cardCash(effect: CardEffect): number {
  return effectEntry(effect).income?.(effect) ?? 0;
}

function survey(board: Board): Traffic {
  const size = board.squares.length;
  const visits = landingsPerTurn(board);
  const rolls = visits.reduce((sum, count) => sum + count);
  // A trip to jail forfeits about half a lap.
  let wage = salaryOf(board) * ((rolls * AVERAGE_ROLL) / size - visits[size] / 2);
  for (const [index, square] of board.squares.entries()) {
    if (square.kind === 'tax') wage -= visits[index] * square.amount;
    if (square.kind !== 'card') continue;
    const cards = board.decks[square.deck];
    for (const { effect } of cards) wage += (visits[index] * cardCash(effect)) / cards.length;
  }
  return { visits, ahead: turnOddsOf(board).map(({ landings }) => landings), wage };
}

const known = new WeakMap<Board, Traffic>();

export function trafficOf(board: Board): Traffic {
  let traffic = known.get(board);
  if (!traffic) known.set(board, (traffic = survey(board)));
  return traffic;
}
