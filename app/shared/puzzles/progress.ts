// How far a player has got with the puzzles, and which comes next.

import { STANDARD_BOARD, type Action, type Board, type Rules } from '@property-tycoon/engine';
import type { StoredTable } from '@property-tycoon/engine/schemas';
import { GRADES, type BoxedPuzzle, type Puzzle, type Theme } from './puzzle';

export const MOST_MISTAKES = 20;
export const MOST_SOLVED = 2000;
const RUNGS_TO_A_GRADE = 4;
export const TOP_RUNG = GRADES * RUNGS_TO_A_GRADE - 1;
/** So a player settles where two answers in three are right, and a guesser stays at the bottom. */
const [RUNGS_UP, RUNGS_DOWN] = [1, 2];
/** A puzzle that was missed comes back after this many others. */
const WAIT = 8;
/** Among all the themes, one puzzle in this many may be a mistake of the player's own. */
const ONE_MISTAKE_IN = 3;

interface Waiting {
  id: string;
  /** The count of puzzles `tried` at which it comes back. */
  due: number;
}

/** A decision that the player got wrong in a game. It holds nobody's name, and no picture. */
export interface Mistake extends Waiting {
  /** The id of the game that it was made in. */
  game: string;
  /** Left out if it is the standard one. */
  board?: Board;
  rules: Rules;
  table: StoredTable;
  answers: [Action[], Action[]];
  right: 0 | 1;
  chances: [number, number];
}

export interface Progress {
  tried: number;
  /** The id of the last that was tried. */
  last: string;
  /** On the ladder of grades. */
  rung: number;
  /** Right answers in a row, and the most that there have been. */
  run: number;
  bestRun: number;
  solved: string[];
  /** From the box. */
  missed: Waiting[];
  mistakes: Mistake[];
}

export type Topic = Theme | 'all' | 'mistakes';

export function gradeOf({ rung }: Progress): number {
  return 1 + Math.floor(rung / RUNGS_TO_A_GRADE);
}

export function mistakeIn({ mistakes }: Progress, game: string | undefined): Mistake | undefined {
  return mistakes.find((mistake) => mistake.game === game);
}

export function ownPuzzle({ due, game, board = STANDARD_BOARD, rules, table, ...puzzle }: Mistake): Puzzle {
  const players = table.players.map((player, seat) => ({ ...player, name: `${seat + 1}` }));
  return { ...puzzle, table: { ...table, board, rules, players } };
}

/** Changes `progress` in place. Only a first try at a puzzle from the box moves the player on the ladder. */
export function noteAnswer(progress: Progress, id: string, isRight: boolean): void {
  const isOther = (one: Waiting): boolean => one.id !== id;
  const waiting = [...progress.mistakes, ...progress.missed].find((one) => one.id === id);
  const wasSolved = progress.solved.includes(id);
  if (!waiting && !wasSolved)
    progress.rung = Math.max(0, Math.min(TOP_RUNG, progress.rung + (isRight ? RUNGS_UP : -RUNGS_DOWN)));
  progress.tried++;
  progress.last = id;
  progress.run = isRight ? progress.run + 1 : 0;
  progress.bestRun = Math.max(progress.bestRun, progress.run);
  if (wasSolved) return;
  if (isRight) {
    progress.solved = [...progress.solved, id].slice(-MOST_SOLVED);
    progress.missed = progress.missed.filter(isOther);
    progress.mistakes = progress.mistakes.filter(isOther);
  } else if (waiting) waiting.due = progress.tried + WAIT;
  else progress.missed = [...progress.missed, { id, due: progress.tried + WAIT }].slice(-MOST_SOLVED);
}

function leastBy<Item>(items: Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((one, other) => measure(one) - measure(other)).at(0);
}

/** A number from 0 to 1 that looks random, and is always the same for a text. */
export function scatter(text: string): number {
  const mixed = [...text].reduce(
    (sum, letter) => Math.imul(sum ^ (sum >>> 15) ^ letter.charCodeAt(0), 0x9e3779b1),
    0,
  );
  return (mixed >>> 0) / 2 ** 32;
}

/** The same until it has been answered, so there is no looking for an easier one. Once all are solved, they go round again. */
export function nextPuzzle(box: BoxedPuzzle[], progress: Progress, topic: Topic): Puzzle | undefined {
  const { tried, last, solved, missed, mistakes } = progress;
  const mistake = leastBy(mistakes, ({ due }) => due);
  const isItsTurn = topic === 'all' && tried % ONE_MISTAKE_IN === 0 && mistake && mistake.due <= tried;
  if (topic === 'mistakes' || isItsTurn) return mistake && ownPuzzle(mistake);
  const puzzles = box.filter(({ theme }) => topic === 'all' || theme === topic);
  const { lessons: taught = [], theme: lastTheme } = box.find(({ id }) => id === last) ?? {};
  const repeats = ({ lessons }: BoxedPuzzle): boolean => lessons.some((lesson) => taught.includes(lesson));
  const dueOf = ({ id }: BoxedPuzzle): number | undefined => missed.find((one) => one.id === id)?.due;
  const waiting = puzzles.filter((puzzle) => dueOf(puzzle) !== undefined);
  const untried = puzzles.filter((puzzle) => !waiting.includes(puzzle) && !solved.includes(puzzle.id));
  // A change of lesson is worth straying a grade for, and a change of theme is not.
  const distance = (puzzle: BoxedPuzzle): number =>
    2 * Math.abs(puzzle.grade - gradeOf(progress)) +
    (repeats(puzzle) ? 4 : 0) +
    Number(puzzle.theme === lastTheme) +
    scatter(`${tried} ${puzzle.id}`);
  return (
    waiting.find((puzzle) => (dueOf(puzzle) ?? 0) <= tried && !repeats(puzzle)) ??
    leastBy(untried, distance) ??
    leastBy(waiting, (puzzle) => dueOf(puzzle) ?? 0) ??
    leastBy(puzzles, (puzzle) => Number(repeats(puzzle)) + scatter(`${tried} ${puzzle.id}`))
  );
}
