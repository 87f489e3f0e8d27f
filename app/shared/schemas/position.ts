// A position as people write it: in a scenario, or as a prepared opening.

import { MAX_PLAYERS, MIN_PLAYERS } from '@property-tycoon/engine/rules';
import { presetSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { diceSchema, someRulesSchema } from './engine';

const money = z.int().min(0);
const seats = `a game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players`;

export const deedsSchema = z.record(
  z.string(),
  z.union(
    [z.int().min(0), z.enum(['hotel', 'mortgaged'])],
    'expected a number of houses, "hotel" or "mortgaged"',
  ),
);

export const positionSchema = z.strictObject({
  rules: z
    .preprocess(
      (rules) => (typeof rules === 'string' ? { preset: rules } : rules),
      someRulesSchema.extend({
        preset: z
          .enum(presetSchema.enum, {
            error: ({ input }) => `${JSON.stringify(input)} is not one of ${presetSchema.options.join(', ')}`,
          })
          .optional(),
      }),
    )
    .default({}),
  players: z
    .array(
      z.strictObject({
        name: z.string().min(1, 'a name cannot be empty'),
        cash: money.optional(),
        at: z.int().default(1),
        lapped: z.boolean().default(true),
        deeds: deedsSchema.default({}),
        jailCards: z.array(z.string()).default([]),
      }),
    )
    .min(MIN_PLAYERS, seats)
    .max(MAX_PLAYERS, seats),
  pot: money.default(0),
  dice: z.array(diceSchema).default([]),
  decks: z.record(z.string(), z.array(z.int())).default({}),
});

export type Position = z.output<typeof positionSchema>;
