import { salaryOf, type Board } from '../model/board';
import { AVERAGE_ROLL } from '../model/dice';
import { layoutOf, oncePerBoard } from '../model/layout';
import type { Rules } from '../model/options';
import { effectEntry } from '../rules/effects';
import { ROLLS_ALLOWED_IN_JAIL } from '../rules/jail';
import { DOUBLES_TO_JAIL } from '../rules/turn';
import { addTo, emptySpread, freeRoll, jailRoll, type Spread } from './roll';

export interface LandingOdds {
  /** The jail square's entry is for Just Visiting. */
  squares: number[];
  inJail: number;
}

const SETTLED = 1e-10;
const MAX_PASSES = 5000;

/** How often a turn ends a roll on each square, and where the turn as a whole ends. */
interface TurnOdds {
  landings: Spread;
  ending: Spread;
}

function turnOdds(board: Board, from: number): TurnOdds {
  const size = board.squares.length;
  const landings = emptySpread(board);
  const ending = emptySpread(board);
  let rolling: number[] = board.squares.map((_, square) => (square === from ? 1 : 0));
  for (let doubles = 0; doubles < DOUBLES_TO_JAIL; doubles++) {
    const again = emptySpread(board);
    for (let at = 0; at < size; at++) {
      const chance = rolling[at];
      if (chance === 0) continue;
      const { plain, double } = freeRoll(board, at, doubles);
      addTo(landings, plain, chance);
      addTo(ending, plain, chance);
      addTo(again, double, chance);
    }
    addTo(landings, again, 1);
    ending[size] += again[size];
    rolling = again.slice(0, size);
  }
  return { landings, ending };
}

/** By the square that the turn starts on. */
const turnOddsOf = oncePerBoard((board) => board.squares.map((_, from) => turnOdds(board, from)));

/** The odds of a whole stay in jail, spent rolling for a double. */
function stayOdds(board: Board): TurnOdds {
  const size = board.squares.length;
  const landings = emptySpread(board);
  const ending = emptySpread(board);
  let inside = 1;
  for (let misses = 0; misses < ROLLS_ALLOWED_IN_JAIL; misses++) {
    const { plain, double } = jailRoll(board, misses);
    const last = misses + 1 === ROLLS_ALLOWED_IN_JAIL;
    for (const spread of [plain, double]) addTo(landings, spread, inside);
    for (const spread of last ? [plain, double] : [double]) addTo(ending, spread, inside);
    inside *= plain[size];
  }
  return { landings, ending };
}

/** Landings in an average turn: the steady state of the Markov chain from one turn's start to the next. */
function landingsPerTurn(board: Board, rollsInJail = false): Spread {
  const turns = [...turnOddsOf(board)];
  turns.push(rollsInJail ? stayOdds(board) : turns[layoutOf(board).jail]);
  let starts: Spread = turns.map((_, from) => (from === 0 ? 1 : 0));
  for (let pass = 0, change = 1; change > SETTLED && pass < MAX_PASSES; pass++) {
    // Half stays put, so that a board whose cards force a cycle settles too.
    const next = starts.map((chance) => chance / 2);
    for (let from = 0; from < turns.length; from++) addTo(next, turns[from].ending, starts[from] / 2);
    change = Math.max(...next.map((chance, from) => Math.abs(chance - starts[from])));
    starts = next;
  }
  const total = emptySpread(board);
  for (const [from, { landings }] of turns.entries()) addTo(total, landings, starts[from]);
  return total;
}

/**
 * The long-run chance that a roll ends on each square. Prisoners pay bail at once, unless they `stay`,
 * which changes the odds only where the rules have them roll for a double.
 */
export function landingOdds(board: Board, rules: Rules, stay = false): LandingOdds {
  const landings = landingsPerTurn(board, stay && rules.jail === 'doubles');
  const rolls = landings.reduce((sum, count) => sum + count);
  const odds = landings.map((count) => count / rolls);
  return { squares: odds.slice(0, -1), inJail: odds[odds.length - 1] };
}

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
