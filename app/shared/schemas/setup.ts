import { CHARACTERS } from '@property-tycoon/engine/computer';
import { MAX_MONEY, MAX_PLAYERS, MIN_PLAYERS } from '@property-tycoon/engine/rules';
import { exactly } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { t } from '../language';
import {
  DECISION_SECONDS,
  SEAT_LEVELS,
  MAX_MINUTES,
  MAX_SEED,
  nameProblem,
  PORTRAITS,
  TOKENS,
  type Setup,
} from '../setup';
import { rulesSchema } from './engine';

export const seedSchema = z.int().min(0).max(MAX_SEED);

export const playerIdSchema = z.uuid();
export const playerNameSchema = z
  .string()
  .trim()
  .superRefine((name, context) => {
    const message = nameProblem([name], 0);
    if (message) context.addIssue({ code: 'custom', message });
  });

const MAX_TYPED_NAME = 200;

export const occupantSchema = z.strictObject({
  name: z.string().max(MAX_TYPED_NAME),
  playedBy: z.enum(['person', ...SEAT_LEVELS]),
  character: z.enum(CHARACTERS).optional(),
  portrait: z.enum(PORTRAITS).optional(),
  player: playerIdSchema.optional(),
});

const occasionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('lesson') }),
  z.strictObject({ kind: z.literal('challenge'), id: z.string().max(200) }),
  z.strictObject({ kind: z.literal('daily'), date: z.iso.date() }),
]);

export const setupSchema = exactly<Setup>()(
  z.strictObject({
    seats: z
      .array(
        z.strictObject({
          name: z.string(),
          token: z.enum(TOKENS),
          ...occupantSchema.omit({ name: true }).shape,
          startingCash: z.int().min(0).max(MAX_MONEY).optional(),
        }),
      )
      .min(MIN_PLAYERS)
      .max(MAX_PLAYERS)
      .superRefine((seats, context) => {
        const names = seats.map(({ name }) => name);
        for (const [index, { token }] of seats.entries()) {
          const tokenTaken = seats.findIndex((other) => other.token === token) !== index;
          const message = tokenTaken
            ? t('Another player already has this token.')
            : nameProblem(names, index);
          if (message) context.addIssue({ code: 'custom', path: [index], message });
        }
      }),
    rules: rulesSchema,
    minutes: z.int().min(1).max(MAX_MINUTES).nullable(),
    decisionSeconds: z.literal(DECISION_SECONDS),
    moods: z.boolean(),
    takeBacks: z.boolean().default(true),
    occasion: occasionSchema.optional(),
  }),
);
