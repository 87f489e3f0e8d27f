import type { Question } from '@property-tycoon/engine/analysis';

export const THEMES = ['offer', 'deal', 'buy', 'bid', 'build'] as const;
export const GRADES = 5;

export type Theme = (typeof THEMES)[number];

export interface Puzzle extends Question {
  id: string;
  /** The index of the most tempting wrong answer. */
  wrong: number;
  /** By answer: the chance of winning that it loses beside the right one, as playouts measured it. */
  costs: number[];
}

export interface BoxedPuzzle extends Puzzle {
  theme: Theme;
  /** From 1 to `GRADES`, the hardest. */
  grade: number;
}
