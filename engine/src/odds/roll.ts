import type { Board } from '../model/board';
import { isDouble, THROWS, totalOf } from '../model/dice';
import { MAX_CARDS_TO_A_THROW, type Table } from '../model/game';
import { layoutOf, oncePerBoard } from '../model/layout';
import { cardSteps, effectEntry } from '../rules/effects';
import { ROLLS_ALLOWED_IN_JAIL } from '../rules/jail';
import { DOUBLES_TO_JAIL } from '../rules/turn';

/** Chances by square, with one more entry after the last square for being sent to jail. */
export type Spread = number[];

/** Where a roll from one square ends. The two spreads add up to 1. */
export interface RollOdds {
  plain: Spread;
  double: Spread;
}

const NEGLIGIBLE = 1e-14;

export function emptySpread(board: Board): Spread {
  return new Array<number>(board.squares.length + 1).fill(0);
}

export function addTo(total: number[], part: number[], weight: number): void {
  for (let index = 0; index < total.length; index++) total[index] += weight * part[index];
}

/** Where a token that lands on `first` comes to rest. Cards are drawn with replacement, and fines are paid. */
function restingPlaces(board: Board, first: number): Spread {
  const size = board.squares.length;
  const resting = emptySpread(board);
  let landing = new Map([[first, 1]]);
  for (let drawn = 0; landing.size > 0; drawn++) {
    const onward = new Map<number, number>();
    for (const [at, chance] of landing) {
      const square = board.squares[at];
      const mayDraw = drawn < MAX_CARDS_TO_A_THROW && chance > NEGLIGIBLE;
      const cards = square.kind === 'card' && mayDraw ? board.decks[square.deck] : [];
      if (cards.length === 0) resting[square.kind === 'goToJail' ? size : at] += chance;
      for (const { effect } of cards) {
        const steps = cardSteps(board, at, effect);
        if (steps === null) {
          resting[effectEntry(effect).jails ? size : at] += chance / cards.length;
        } else {
          const to = (((at + steps) % size) + size) % size;
          onward.set(to, (onward.get(to) ?? 0) + chance / cards.length);
        }
      }
    }
    landing = onward;
  }
  return resting;
}

/** By the square rolled from. */
const rollOddsOf = oncePerBoard((board): RollOdds[] => {
  const resting = board.squares.map((_, square) => restingPlaces(board, square));
  return board.squares.map((_, from) => {
    const roll = { plain: emptySpread(board), double: emptySpread(board) };
    for (const dice of THROWS) {
      const ending = resting[(from + totalOf(dice)) % resting.length];
      addTo(isDouble(dice) ? roll.double : roll.plain, ending, 1 / THROWS.length);
    }
    return roll;
  });
});

/** A spread that ends in jail with the whole chance of `spread`. */
function jailing(spread: Spread): Spread {
  const jailed = new Array<number>(spread.length).fill(0);
  for (let index = 0; index < spread.length; index++) jailed[spread.length - 1] += spread[index];
  return jailed;
}

/** A free player's roll, after so many doubles in this turn. */
export function freeRoll(board: Board, from: number, doubles: number): RollOdds {
  const { plain, double } = rollOddsOf(board)[from];
  return { plain, double: doubles + 1 === DOUBLES_TO_JAIL ? jailing(double) : double };
}

/** A prisoner's roll for a double, after so many misses. */
export function jailRoll(board: Board, misses: number): RollOdds {
  const { plain, double } = rollOddsOf(board)[layoutOf(board).jail];
  return { plain: misses + 1 === ROLLS_ALLOWED_IN_JAIL ? plain : jailing(plain), double };
}

/** By square, where the seat's next roll ends. Being sent to jail, or kept there, counts for the jail square. */
export function nextRollOdds(table: Table, seat: number): number[] {
  const { board, rules } = table;
  const { at, status, jailTurns } = table.players[seat];
  const rollsAgain = table.turn === seat && table.next === 'roll' && status === 'playing';
  const { plain, double } =
    status === 'jailed' && rules.jail === 'doubles'
      ? jailRoll(board, jailTurns % ROLLS_ALLOWED_IN_JAIL)
      : freeRoll(board, at, rollsAgain ? table.doubles : 0);
  const odds = plain.map((chance, square) => chance + double[square]);
  const [jailed] = odds.splice(-1);
  odds[layoutOf(board).jail] += jailed;
  return odds;
}
