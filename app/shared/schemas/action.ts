import type { Action } from '@property-tycoon/engine';
import { ESTATE_ACTIONS, PLAIN_ACTIONS } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import { BOARD_LIMITS } from '../board-limits';
import { t } from '../language';
import { exactly } from './exact';

export const indexSchema = z.int().min(0);
const dieSchema = z
  .int({ error: () => t('a die shows 1 to 6') })
  .min(1)
  .max(6);
export const diceSchema = z.tuple([dieSchema, dieSchema], { error: () => t('a roll is a pair of dice') });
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
    z.strictObject({ type: z.enum(PLAIN_ACTIONS), timedOut: z.literal(true).optional() }),
    z.strictObject({ type: z.literal('bid'), amount: z.int() }),
    z.strictObject({ type: z.enum(ESTATE_ACTIONS), square: indexSchema }),
    offerActionSchema,
  ]),
);
