import { CHARACTERS } from '@property-tycoon/engine/computer';
import { actionSchema, exactly, indexSchema, offerActionSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import type { Intent } from '../intent';

import { PORTRAITS, SEAT_LEVELS, type Occupant } from '../setup';
import { playerIdSchema } from './setup';

/** Enough to sell every building and mortgage every deed of the largest board. */
const MAX_ACTIONS = 500;
const MAX_TYPED_NAME = 200;

export const occupantSchema = exactly<Occupant>()(
  z.strictObject({
    name: z.string().max(MAX_TYPED_NAME),
    playedBy: z.enum(['person', ...SEAT_LEVELS]),
    character: z.enum(CHARACTERS).optional(),
    portrait: z.enum(PORTRAITS).optional(),
    player: playerIdSchema.optional(),
  }),
);

export const intentSchema = exactly<Intent>()(
  z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('ACT'),
      prompt: indexSchema,
      actions: z.array(actionSchema).min(1).max(MAX_ACTIONS),
    }),
    z.strictObject({ type: z.literal('BID_UP_TO'), prompt: indexSchema, limit: indexSchema }),
    z.strictObject({ type: z.literal('DISMISS'), prompt: indexSchema }),
    z.strictObject({
      type: z.enum(['SKIP', 'SKIP_TO_MY_TURN', 'STOP_SKIPPING', 'RESUME', 'TAKE_BACK', 'FINISH', 'PLAY_ON']),
    }),
    z.strictObject({ type: z.enum(['KEEP_TURN', 'SKIP_LAP']) }),
    z.strictObject({ type: z.literal('PAUSE'), brief: z.boolean().optional() }),
    z.strictObject({ type: z.literal('STOP_BIDDING'), seat: indexSchema }),
    z.strictObject({ type: z.literal('CHANGE_SEAT'), seat: indexSchema, occupant: occupantSchema }),
    z.strictObject({ type: z.literal('ASK_PRICE'), prompt: indexSchema, offer: offerActionSchema }),
    z.strictObject({ type: z.literal('REACT'), seat: indexSchema, gesture: z.enum(['cheer', 'taunt']) }),
  ]),
);
