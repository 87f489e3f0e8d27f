// What players.json holds of a player's puzzles.

import { STANDARD_BOARD, type Action } from '@property-tycoon/engine';
import { gameAt } from '@property-tycoon/engine/analysis';
import { gameFaults, MAX_PLAYERS, MIN_PLAYERS, stepInPlace } from '@property-tycoon/engine/rules';
import { indexSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { actionsSchema } from '../intent';
import { boardSchema, rulesSchema, schemasOfSize } from '../schemas/engine';
import { MOST_MISTAKES, MOST_SOLVED, ownPuzzle, TOP_RUNG, type Mistake, type Progress } from './progress';
import type { Puzzle } from './puzzle';

export const puzzleIdSchema = z.string().max(40);
const due = indexSchema;
const chance = z.number().min(0).max(1);

const mistakeShape = z.strictObject({
  id: puzzleIdSchema,
  due,
  game: z.string().max(100),
  board: boardSchema.optional(),
  rules: rulesSchema,
  table: z.looseObject({ players: z.array(z.unknown()).min(MIN_PLAYERS).max(MAX_PLAYERS) }),
  answers: z.tuple([actionsSchema, actionsSchema]),
  right: z.literal([0, 1]),
  chances: z.tuple([chance, chance]),
});

function isPlayable({ table, answers }: Puzzle): boolean {
  const isLegal = (actions: Action[]): boolean => {
    const game = gameAt(table, 0);
    return actions.every((action) => !stepInPlace(game, action));
  };
  return gameFaults(gameAt(table, 0)).length === 0 && answers.every(isLegal);
}

/** One that cannot be played is dropped, since to refuse it would cost the household all its progress. */
function mistakesIn(stored: unknown): Mistake[] {
  const shape = mistakeShape.safeParse(stored).data;
  if (!shape) return [];
  const { squares } = shape.board ?? STANDARD_BOARD;
  const table = schemasOfSize(shape.table.players.length, squares.length).table.safeParse(shape.table).data;
  return table && isPlayable(ownPuzzle({ ...shape, table })) ? [{ ...shape, table }] : [];
}

export const progressSchema = z.strictObject({
  tried: indexSchema.default(0),
  last: puzzleIdSchema.default(''),
  rung: z.int().min(0).max(TOP_RUNG).default(0),
  run: indexSchema.default(0),
  bestRun: indexSchema.default(0),
  solved: z.array(puzzleIdSchema).max(MOST_SOLVED).default([]),
  missed: z
    .array(z.strictObject({ id: puzzleIdSchema, due }))
    .max(MOST_SOLVED)
    .default([]),
  mistakes: z
    .array(z.unknown())
    .max(MOST_MISTAKES)
    .transform((all) => all.flatMap(mistakesIn))
    .default([]),
}) satisfies z.ZodType<Progress>;
