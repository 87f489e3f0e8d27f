import { inFigures, type Board } from '@property-tycoon/engine/internal';
import * as z from 'zod';
import { BOARD_LIMITS, MAX_MONEY } from '../board-limits';
import { flawsOf } from './flaws';

const RENT_STEPS = 7;

function textSchema(longest: number): z.ZodString {
  return z
    .string()
    .max(longest, `is longer than the limit of ${longest} characters`)
    .regex(/\S/, 'is empty')
    .regex(/^[^\p{Cc}\p{Cs}\ufffe\uffff]*$/u, 'holds a control character');
}

function wholeSchema(least: number, most: number): z.ZodInt {
  const error = `must be a whole number from ${least} to ${inFigures(most)}`;
  return z
    .int({ error: ({ input }) => (input === undefined ? undefined : error) })
    .min(least, { error })
    .max(most, { error });
}

function scaleSchema(step: z.ZodInt): z.ZodArray<z.ZodInt> {
  return z.array(step).min(1, 'needs at least one figure').max(BOARD_LIMITS.maxSquares);
}

const name = textSchema(BOARD_LIMITS.nameLength);
const amount = wholeSchema(0, MAX_MONEY);
const price = wholeSchema(1, MAX_MONEY);
const distance = wholeSchema(1, BOARD_LIMITS.maxSquares);
const deck = z
  .string()
  .regex(/^[A-Za-z]\w{0,39}$/, "a deck's id is up to 40 letters and digits, starting with a letter");

const squareSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    name,
    kind: z.literal('street'),
    group: name,
    price,
    houseCost: price,
    rents: z.array(amount).length(RENT_STEPS, 'needs seven rents: base, one to five houses, and hotel'),
  }),
  z.strictObject({ name, kind: z.enum(['station', 'utility']), price }),
  z.strictObject({ name, kind: z.literal('card'), deck }),
  z.strictObject({ name, kind: z.literal('tax'), amount }),
  z.strictObject({ name, kind: z.enum(['go', 'jail', 'freeParking', 'goToJail']) }),
]);

export const effectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['receive', 'pay', 'fine', 'collectFromEach', 'payEach']), amount }),
  z.strictObject({ kind: z.enum(['advance', 'backTo']), to: distance }),
  z.strictObject({ kind: z.literal('nearest'), to: z.enum(['station', 'utility']) }),
  z.strictObject({ kind: z.literal('back'), steps: distance }),
  z.strictObject({ kind: z.literal('repairs'), house: amount, hotel: amount }),
  z.strictObject({ kind: z.literal('fineOrDraw'), amount, deck }),
  z.strictObject({ kind: z.enum(['goToJail', 'jailCard']) }),
]);

const cardSchema = z.strictObject({ text: textSchema(BOARD_LIMITS.cardLength), effect: effectSchema });

/** Each value on its own, with no regard to how they fit together. */
export const boardShape = z.strictObject({
  name,
  squares: z.array(squareSchema),
  stationRents: scaleSchema(amount),
  utilityMultipliers: scaleSchema(wholeSchema(0, BOARD_LIMITS.multiplier)),
  decks: z.record(deck, z.array(cardSchema)),
  deckNames: z.record(deck, name),
  groupColours: z.record(name, z.string().regex(/^#[0-9a-f]{6}$/i, 'a colour is written #rrggbb')),
});

/** A board that can be played. */
export const boardSchema = boardShape.superRefine((board, context) => {
  for (const { path, message } of flawsOf(board)) context.addIssue({ code: 'custom', path, message });
}) satisfies z.ZodType<Board>;
