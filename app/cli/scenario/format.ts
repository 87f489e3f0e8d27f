import type { Decision } from '@property-tycoon/engine';
import { MAX_PLAYERS, MIN_PLAYERS, STATUSES } from '@property-tycoon/engine/rules';
import { exactly, presetSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { diceSchema, someRulesSchema } from '../../shared/schemas/engine';

const money = z.int().min(0);
const deeds = z.record(
  z.string(),
  z.union(
    [z.int().min(0), z.enum(['hotel', 'mortgaged'])],
    'expected a number of houses, "hotel" or "mortgaged"',
  ),
);
const goods = z.array(
  z.union([z.string(), z.number()], 'expected a deed\'s name, "jail card" or an amount of cash'),
);
const seats = `a game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players`;

const playerResult = z.strictObject({
  status: z.enum(STATUSES),
  cash: money,
  at: z.int().nullable(),
  lapped: z.boolean(),
  jailCards: z.int(),
  worth: money,
  deeds,
});

const outcome = z.strictObject({
  awaiting: exactly<Decision['kind']>()(
    z.enum(['roll', 'buy', 'bid', 'choice', 'jail', 'debt', 'trade', 'end', 'over']),
  ),
  player: z.string().nullable(),
  pot: money,
  winners: z.array(z.string()),
  refused: z.array(z.int()),
});

export const scenarioSchema = z.strictObject({
  title: z.string().optional(),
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
        deeds: deeds.default({}),
        jailCards: z.array(z.string()).default([]),
      }),
    )
    .min(MIN_PLAYERS, seats)
    .max(MAX_PLAYERS, seats),
  pot: money.default(0),
  dice: z.array(diceSchema).default([]),
  decks: z.record(z.string(), z.array(z.int())).default({}),
  actions: z
    .array(
      z.union(
        [z.string(), z.strictObject({ offer: z.string(), give: goods.default([]), get: goods.default([]) })],
        'expected a word such as "roll", or an offer',
      ),
    )
    .default([]),
  expect: outcome
    .extend({ players: z.record(z.string(), playerResult.partial()) })
    .partial()
    .default({}),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type PlayerResult = z.output<typeof playerResult>;
export type ScenarioResult = z.output<typeof outcome> & { players: Record<string, PlayerResult> };

/** Notes a fault in a scenario, at the key that holds it. */
export type Complain = (path: PropertyKey[], cause: string) => void;
