import type { Question } from '@property-tycoon/engine/analysis';

export const THEMES = ['offer', 'deal', 'buy', 'bid', 'build'] as const;
export const GRADES = 5;

export type Theme = (typeof THEMES)[number];

export interface Puzzle extends Question {
  id: string;
  /** A player's own mistake has none. */
  theme?: Theme;
  /** By answer: the chance of winning after it, as playouts measured it. */
  chances: number[];
}

export interface BoxedPuzzle extends Puzzle {
  theme: Theme;
  /** From 1 to `GRADES`, the hardest. */
  grade: number;
  /** The index of the most tempting wrong answer. */
  wrong: number;
  /** The kind of its reason, and any group that the reason is about. */
  lessons: string[];
}
