import * as z from 'zod';
import { ESTATE_ACTIONS, PLAIN_ACTIONS, type Action } from '../model/action';
import { MAX_PLAYERS } from '../model/game';
import { BOARD_LIMITS } from '../model/limits';
import { exactly } from './parts';

export const indexSchema = z.int().min(0);

const bundleSchema = z.strictObject({
  deeds: z.array(indexSchema).max(BOARD_LIMITS.maxSquares),
  cash: z.int().min(0),
  jailCards: indexSchema.optional(),
});

export const offerActionSchema = z.strictObject({
  type: z.literal('offer'),
  to: indexSchema,
  give: bundleSchema,
  get: bundleSchema,
});

export const actionSchema = exactly<Action>()(
  z.discriminatedUnion('type', [
    z.strictObject({
      type: z.enum(PLAIN_ACTIONS),
      timedOut: z.literal(true).optional(),
      winners: z.array(indexSchema).max(MAX_PLAYERS).optional(),
    }),
    z.strictObject({ type: z.literal('bid'), amount: z.int() }),
    z.strictObject({ type: z.enum(ESTATE_ACTIONS), square: indexSchema }),
    offerActionSchema,
  ]),
);
