import type { Decision } from '@property-tycoon/engine';
import { STATUSES } from '@property-tycoon/engine/rules';
import { exactly } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { deedsSchema, positionSchema } from '../../shared/schemas/position';

const money = z.int().min(0);
const goods = z.array(
  z.union([z.string(), z.number()], 'expected a deed\'s name, "jail card" or an amount of cash'),
);

const playerResult = z.strictObject({
  status: z.enum(STATUSES),
  cash: money,
  at: z.int().nullable(),
  lapped: z.boolean(),
  jailCards: z.int(),
  worth: money,
  deeds: deedsSchema,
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

export const scenarioSchema = positionSchema.extend({
  title: z.string().optional(),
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
