// Makes the box from the finds that were proved twice: balanced against habits, graded, and packed.

import { packed } from '../../app/shared/puzzles/box';
import { GRADES, THEMES, type BoxedPuzzle } from '../../app/shared/puzzles/puzzle';
import { SEAT_LEVELS } from '../../app/shared/setup';
import { answerBy } from '../../engine/src/analysis/puzzles/sitting';
import { edgesOn, edgesOver, HABIT_NAMES, MOST_EDGE } from './habits';
import type { Find } from './mine';

/** In a small theme, a habit's edge is held to this share of it too. */
const MOST_SHARE = 0.1;
const ROUNDS_TO_A_POINT = 100;

/** Drops whichever find does most to feed a habit, until none pays. */
function balanced(finds: Find[]): Find[] {
  const excessOf = (some: Find[]): number =>
    edgesOver(some).reduce(
      (sum, edge) => sum + Math.max(0, edge - Math.min(MOST_EDGE, MOST_SHARE * some.length)),
      0,
    );
  if (excessOf(finds) === 0) return finds;
  const excesses = finds.map((_, index) => excessOf(finds.toSpliced(index, 1)));
  return balanced(finds.toSpliced(excesses.lastIndexOf(Math.min(...excesses)), 1));
}

interface Measured extends Omit<BoxedPuzzle, 'grade'> {
  difficulty: number;
}

/** Its difficulty is the share of the levels that fail it, less its margin. A late board, being fuller, adds a little. */
function measured(find: Find, number: number): Measured {
  const { table, right, chances } = find;
  const given = SEAT_LEVELS.map((level) => answerBy(level, find, number));
  const takers = (answer: number): number => given.filter((one) => one === answer).length;
  const wrongs = [...chances.keys()].toSpliced(right, 1).sort((one, other) => chances[other] - chances[one]);
  const [wrong] = wrongs.toSorted((one, other) => takers(other) - takers(one));
  const margin = chances[right] - chances[wrongs[0]];
  return {
    ...find,
    wrong,
    difficulty: 1 - takers(right) / SEAT_LEVELS.length - margin + table.round / ROUNDS_TO_A_POINT,
  };
}

/** Each is ranked among those with the same kind of answer, so that no habit pays at any grade either. */
function graded(puzzles: Measured[]): BoxedPuzzle[] {
  const kindOf = ({ answers, right }: Measured): boolean => right === answers.length - 1;
  return puzzles.map((one) => {
    const alike = puzzles
      .filter((other) => kindOf(other) === kindOf(one))
      .sort((easier, harder) => easier.difficulty - harder.difficulty);
    const { id, theme, table, answers, right, wrong, chances, lessons } = one;
    // Letting the last street of a group go is too much to ask of a beginner.
    const isParadox =
      (theme === 'buy' || theme === 'bid') && edgesOn(one)[HABIT_NAMES.indexOf('shunning a group')] > 0;
    const grade = Math.max(
      isParadox ? 2 : 1,
      1 + Math.floor((GRADES * (alike.indexOf(one) + 0.5)) / alike.length),
    );
    return { id, theme, grade, lessons, right, wrong, chances, answers, table };
  });
}

/** The text of `assets/puzzles.json`, with a puzzle on each line. */
export function boxOf(finds: Find[]): string {
  const puzzles = THEMES.flatMap((theme) =>
    graded(balanced(finds.filter((find) => find.theme === theme)).map(measured)),
  );
  return `[\n${puzzles.map((puzzle) => JSON.stringify(packed(puzzle))).join(',\n')}\n]\n`;
}
