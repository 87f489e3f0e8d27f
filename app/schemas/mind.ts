import { DEALS_REMEMBERED, LEVELS, MOST_SPIRITS, type Mind } from '@property-tycoon/engine/computer';
import { z } from 'zod';

const count = z.int().min(0);

export const levelSchema = z.enum(LEVELS);

export const mindSchema = z.strictObject({
  level: levelSchema,
  random: z.array(z.int32()).length(4),
  spirits: z.int().min(-MOST_SPIRITS).max(MOST_SPIRITS),
  biddingFor: count.nullable(),
  turn: count,
  offersMade: count,
  askedPersonIn: count,
  haggles: z
    .array(z.strictObject({ deal: z.string().max(200), cash: z.int(), tries: count, round: count }))
    .max(DEALS_REMEMBERED),
}) satisfies z.ZodType<Mind>;
