import { DEAL_LINES, type DealCode, type DealRemark } from '@property-tycoon/engine/cast';
import * as z from 'zod';
import type { Aside } from '../../shared/cast';
import { indexSchema } from '../../shared/schemas/action';
import { exactly } from '../../shared/schemas/exact';
import { OCCASIONS } from '../../shared/words/voices/voice';
import { moneySchema, type Bounds } from './event';

export function remarkSchemas({ seat, square }: Bounds): {
  deal: z.ZodType<DealRemark>;
  aside: z.ZodType<Aside>;
} {
  const values = z
    .strictObject({
      who: seat,
      amount: moneySchema,
      deed: square,
      deeds: z.array(square),
      group: square,
      theirs: square,
    })
    .partial();
  return {
    deal: exactly<DealRemark>()(values.extend({ code: z.enum(Object.keys(DEAL_LINES) as DealCode[]) })),
    aside: exactly<Aside>()(
      z.strictObject({
        seat,
        remark: values.extend({ code: z.enum(OCCASIONS), line: indexSchema }),
        event: indexSchema,
      }),
    ),
  };
}
