import type { GameEvent } from '@property-tycoon/engine';
import { DEAL_LINES, type DealCode } from '@property-tycoon/engine/cast';
import { actionSchema, exactly, indexSchema, type SizedSchemas } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import type { Entry } from '../../shared/log';
import { occupantSchema } from '../../shared/schemas/setup';
import { ASIDE_CODES } from '../../shared/words/voices/voice';

export const timeSchema = z.number().min(0).max(Number.MAX_SAFE_INTEGER);

export function entrySchema({ seat, square, money, event }: SizedSchemas): z.ZodType<Entry> {
  const is = z.literal;
  const squares = z.array(square);
  const values = z
    .strictObject({
      who: seat,
      amount: money,
      deed: square,
      deeds: squares,
      group: square,
      theirs: square,
    })
    .partial();
  const dealRemark = values.extend({
    code: z.enum(Object.keys(DEAL_LINES) as DealCode[]),
    line: z.union([indexSchema, is(['plain', 'none'])]).optional(),
  });
  const own = exactly<Exclude<Entry, GameEvent>>()(
    z.discriminatedUnion('type', [
      z.strictObject({ type: is('began'), seat, cash: money, deeds: squares }),
      z.strictObject({
        type: is('acted'),
        at: timeSchema,
        action: actionSchema,
        why: is(['clock', 'length']).optional(),
      }),
      z.strictObject({
        type: is('milestone'),
        kind: is(['group', 'hotel', 'estate']),
        seat,
        squares: squares.min(1),
      }),
      z.strictObject({
        type: is('seated'),
        round: indexSchema,
        seat,
        before: occupantSchema,
        after: occupantSchema,
      }),
      z.strictObject({ type: is('remarked'), remark: z.union([dealRemark, z.string()]) }),
      z.strictObject({
        type: is('aside'),
        seat,
        remark: values.extend({ code: z.enum(ASIDE_CODES), line: indexSchema }),
      }),
      z.strictObject({ type: is('lost') }),
    ]),
  );
  return z.discriminatedUnion('type', [own, event as z.ZodDiscriminatedUnion]) as z.ZodType<Entry>;
}
