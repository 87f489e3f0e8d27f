import type { Board, CardEffect } from '@property-tycoon/engine';
import {
  BOARD_LIMITS,
  BOARD_RANGES,
  EFFECT_KINDS,
  effectEntry,
  flawsOf,
  RENT_STEPS,
  type EffectField,
} from '@property-tycoon/engine/rules';
import * as z from 'zod';
import { mapValues } from '../collections';
import { spoken, t } from '../language';
import { exactly } from '../schemas/exact';

function textSchema(longest: number): z.ZodString {
  return z
    .string()
    .max(longest, { error: () => t('is longer than the limit of {longest} characters', { longest }) })
    .regex(/\S/, { error: () => t('is empty') })
    .regex(/^[^\p{Cc}\p{Cs}\ufffe\uffff]*$/u, { error: () => t('holds a control character') });
}

function wholeSchema(sort: keyof typeof BOARD_RANGES): z.ZodInt {
  const { least, most } = BOARD_RANGES[sort];
  const error = (): string => t('must be a whole number from {least} to {most, number}', { least, most });
  return z
    .int({ error: ({ input }) => (input === undefined ? undefined : error()) })
    .min(least, { error })
    .max(most, { error });
}

function scaleSchema(step: z.ZodInt): z.ZodArray<z.ZodInt> {
  return z
    .array(step)
    .min(1, { error: () => t('needs at least one figure') })
    .max(BOARD_LIMITS.maxSquares);
}

const name = textSchema(BOARD_LIMITS.nameLength);
const amount = wholeSchema('money');
const price = wholeSchema('price');
const deck = z.string().regex(/^[A-Za-z]\w{0,39}$/, {
  error: () => t('a deck’s id is up to 40 letters and digits, starting with a letter'),
});

export const pictureIdSchema = z
  .string()
  .regex(/^[0-9a-f]{16}$/, { error: () => t('a picture is named by an id that the editor gives it') });
const picture = pictureIdSchema.optional();

const squareSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    name,
    picture,
    kind: z.literal('street'),
    group: name,
    price,
    houseCost: price,
    rents: z
      .array(amount)
      .length(RENT_STEPS, { error: () => t('needs seven rents: base, one to five houses, and hotel') }),
  }),
  z.strictObject({ name, picture, kind: z.enum(['station', 'utility']), price }),
  z.strictObject({ name, picture, kind: z.literal('card'), deck }),
  z.strictObject({ name, picture, kind: z.literal('tax'), amount }),
  z.strictObject({ name, picture, kind: z.enum(['go', 'jail', 'freeParking', 'goToJail']) }),
]);

function fieldSchema(field: EffectField): z.ZodType {
  if (field.holds === 'choice') return z.enum(field.among);
  if (field.holds === 'deck') return deck;
  return field.optional ? wholeSchema(field.holds).optional() : wholeSchema(field.holds);
}

const [firstEffect, ...otherEffects] = EFFECT_KINDS.map((kind) =>
  z.strictObject({ kind: z.literal(kind), ...mapValues(effectEntry({ kind }).fields, fieldSchema) }),
);

/** Made from the engine's table of effects, whose kinds and fields the compiler holds to `CardEffect`. */
export const effectSchema = z.discriminatedUnion('kind', [
  firstEffect,
  ...otherEffects,
]) as z.ZodType as z.ZodType<CardEffect>;

const cardSchema = z.strictObject({ text: textSchema(BOARD_LIMITS.cardLength), effect: effectSchema });

export const currencySchema = textSchema(BOARD_LIMITS.currencyLength).regex(
  /^[\p{L}\p{Sc}\p{So}][\p{L}\p{M}\p{Sc}\p{So}./]*$/u,
  { error: () => t('must be a sign or a few letters, such as € or kr') },
);

/** Each value on its own, with no regard to how they fit together. */
export const boardShape = z.strictObject({
  name,
  squares: z.array(squareSchema),
  stationRents: scaleSchema(amount),
  utilityMultipliers: scaleSchema(wholeSchema('multiplier')),
  decks: z.record(deck, z.array(cardSchema)),
  deckNames: z.record(deck, name),
  groupColours: z.record(
    name,
    z.string().regex(/^#[0-9a-f]{6}$/i, { error: () => t('a colour is written #rrggbb') }),
  ),
  salary: amount.optional(),
  bail: amount.optional(),
  currency: currencySchema.optional(),
  currencySide: z.enum(['before', 'after']).optional(),
  picture,
});

/** A board that can be played. */
export const boardSchema = exactly<Board>()(boardShape).superRefine((board, context) => {
  for (const { path, message } of flawsOf(board, spoken()))
    context.addIssue({ code: 'custom', path, message });
});
