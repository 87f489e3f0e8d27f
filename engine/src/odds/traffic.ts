import { salaryOf } from '../model/board';
import { AVERAGE_ROLL } from '../model/dice';
import { oncePerBoard } from '../model/layout';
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

export const trafficOf = oncePerBoard((board): Traffic => {
  const size = board.squares.length;
  const visits = landingsPerTurn(board);
  const rolls = visits.reduce((sum, count) => sum + count);
  // A trip to jail forfeits about half a lap.
  let wage = salaryOf(board) * ((rolls * AVERAGE_ROLL) / size - visits[size] / 2);
  for (const [index, square] of board.squares.entries()) {
    if (square.kind === 'tax') wage -= visits[index] * square.amount;
    if (square.kind !== 'card') continue;
    const cards = board.decks[square.deck];
    for (const { effect } of cards) {
      const income = effectEntry(effect).income?.(effect) ?? 0;
      wage += (visits[index] * income) / cards.length;
    }
  }
  return { visits, ahead: turnOddsOf(board).map(({ landings }) => landings), wage };
});
