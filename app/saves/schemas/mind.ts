import {
  CHARACTERS,
  DEALS_REMEMBERED,
  LEVELS,
  MAX_SPIRITS,
  type Mind,
} from '@property-tycoon/engine/computer';
import { MAX_PLAYERS } from '@property-tycoon/engine/rules';
import { exactly } from '@property-tycoon/engine/schemas';
import * as z from 'zod';

const count = z.int().min(0);
/** Both well beyond what a mind keeps. */
const MAX_FIGURES = 200;
const MAX_DOUBT = 100;

export const mindSchema = exactly<Mind>()(
  z.strictObject({
    level: z.enum(LEVELS),
    character: z.enum(CHARACTERS).optional(),
    random: z.array(z.int32()).length(4),
    spirits: z.int().min(-MAX_SPIRITS).max(MAX_SPIRITS),
    biddingFor: count.nullable(),
    turn: count,
    offersMade: count,
    askedPersonIn: count,
    asked: count.max(MAX_PLAYERS - 1).nullable(),
    refusals: z.array(z.number().min(0)).length(MAX_PLAYERS),
    market: z.int32(),
    nextLook: count,
    haggles: z
      .array(z.strictObject({ deal: z.string().max(400), cash: z.int(), tries: count, round: count }))
      .max(DEALS_REMEMBERED),
    prices: z
      .strictObject({
        doubts: z.array(z.array(z.number().min(0).max(MAX_DOUBT)).max(MAX_FIGURES)).max(MAX_PLAYERS),
        offered: z.array(z.number()).max(MAX_FIGURES).nullable(),
      })
      .optional(),
    limits: z
      .strictObject({
        doubts: z.array(z.array(z.number().min(-MAX_DOUBT).max(MAX_DOUBT)).max(MAX_FIGURES)).max(MAX_PLAYERS),
        bid: z
          .strictObject({
            rival: count.max(MAX_PLAYERS - 1),
            square: count,
            toBeat: count,
            foretold: z.array(count).max(MAX_FIGURES),
          })
          .nullable(),
      })
      .optional(),
    sales: z
      .array(z.strictObject({ square: count, premium: count, round: count }))
      .max(MAX_FIGURES)
      .optional(),
    raised: z.strictObject({ turn: count, squares: z.array(count).max(MAX_FIGURES) }).optional(),
    pestered: z.strictObject({ round: count, by: z.array(count).length(MAX_PLAYERS) }).optional(),
    gestures: z.strictObject({ round: count, count }).optional(),
    spoken: z.strictObject({ round: count, occasions: z.array(z.string()) }).optional(),
  }),
);
