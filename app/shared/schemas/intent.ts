import * as z from 'zod';
import type { Intent } from '../intent';
import { actionSchema, indexSchema } from './action';
import { exactly } from './exact';

/** Enough to sell every building and mortgage every deed of the largest board. */
const MAX_ACTIONS = 500;

export const intentSchema = exactly<Intent>()(
  z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('ACT'),
      prompt: indexSchema,
      actions: z.array(actionSchema).min(1).max(MAX_ACTIONS),
    }),
    z.strictObject({ type: z.literal('BID_UP_TO'), prompt: indexSchema, limit: indexSchema }),
    z.strictObject({ type: z.literal('DISMISS'), prompt: indexSchema }),
    z.strictObject({ type: z.enum(['SKIP', 'SKIP_TO_MY_TURN', 'PAUSE', 'RESUME']) }),
    z.strictObject({ type: z.literal('REACT'), seat: indexSchema, gesture: z.enum(['cheer', 'taunt']) }),
  ]),
);
