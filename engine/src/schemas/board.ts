import * as z from 'zod';
import { BACKDROPS, type Board, type Card, type CardEffect, type Square } from '../model/board';
import { BOARD_LIMITS, BOARD_RANGES, RENT_STEPS } from '../model/limits';
import { EFFECT_KINDS, effectEntry, type EffectField } from '../rules/effects';
import { exactly, type ObjectSchema, type Parts, type Words } from './parts';

export interface BoardSchemas {
  /** Each value on its own, with no regard to how they fit together. */
  boardShape: ObjectSchema<Board>;
  squareSchema: z.ZodType<Square>;
  cardSchema: ObjectSchema<Card>;
  deckIdSchema: z.ZodString;
}

export function boardSchemas({ strictness, say, object, whole, list, record }: Parts): BoardSchemas {
  const [isFile, isLimited] = [strictness === 'file', strictness !== 'play'];
  const figure = (sort: keyof typeof BOARD_RANGES): z.ZodInt =>
    isLimited ? whole(BOARD_RANGES[sort].least, BOARD_RANGES[sort].most) : whole(0);
  const written = (pattern: RegExp, words: Words, base = z.string()): z.ZodString =>
    isFile ? base.regex(pattern, say(words)) : base;
  const text = (longest: number, filled = /\S/): z.ZodString => {
    const tooLong = say(({ t }) => t('is longer than the limit of {longest} characters', { longest }));
    const brief = isFile ? z.string().max(longest, tooLong) : z.string();
    const nonBlank = written(filled, ({ t }) => t('is empty'), brief);
    return written(/^[^\p{Cc}\p{Cs}\ufffe\uffff]*$/u, ({ t }) => t('holds a control character'), nonBlank);
  };
  const noFigure = say(({ t }) => t('needs at least one figure'));
  const scale = (step: z.ZodInt): z.ZodType<number[]> =>
    list(
      step,
      z.minLength(isLimited ? 1 : 0, noFigure),
      z.maxLength(isFile ? BOARD_LIMITS.maxSquares : Infinity),
    );

  const [name, amount, price] = [text(BOARD_LIMITS.nameLength), figure('money'), figure('price')];
  const deck = written(/^[A-Za-z]\w{0,39}$/, ({ t }) =>
    t('a deck’s id is up to 40 letters and digits, starting with a letter'),
  );
  const colour = written(/^#[0-9a-f]{6}$/i, ({ t }) => t('a colour is written #rrggbb'));
  const picture = written(/^[0-9a-f]{16}$/, ({ t }) =>
    t('a picture is named by an id that the editor gives it'),
  ).optional();
  const currency = written(
    /^[\p{L}\p{Sc}\p{So}][\p{L}\p{M}\p{Sc}\p{So}./]*$/u,
    ({ t }) => t('must be a sign or a few letters, such as € or kr'),
    text(BOARD_LIMITS.currencyLength),
  );
  const sevenRents = say(({ t }) => t('needs seven rents: base, one to five houses, and hotel'));
  const rents = list(amount, (isLimited ? z.length : z.minLength)(RENT_STEPS, sevenRents));

  const squareSchema = z.discriminatedUnion('kind', [
    object({ name, picture, kind: z.literal('street'), group: name, price, houseCost: price, rents }),
    object({ name, picture, kind: z.enum(['station', 'utility']), price }),
    object({ name, picture, kind: z.literal('card'), deck }),
    object({ name, picture, kind: z.literal('tax'), amount }),
    object({ name, picture, kind: z.enum(['go', 'jail', 'freeParking', 'goToJail']) }),
  ]);

  const fieldSchema = (field: EffectField): z.ZodType => {
    if (field.holds === 'choice') return z.enum(field.among);
    if (field.holds === 'deck') return deck;
    return field.optional ? figure(field.holds).optional() : figure(field.holds);
  };
  const [firstEffect, ...otherEffects] = EFFECT_KINDS.map((kind) => {
    const fields = Object.entries(effectEntry({ kind }).fields);
    return object({
      kind: z.literal(kind),
      ...Object.fromEntries(fields.map(([key, field]) => [key, fieldSchema(field)])),
    });
  });
  // The compiler holds the table's kinds and fields to `CardEffect`.
  const effect = z.discriminatedUnion('kind', [firstEffect, ...otherEffects]) as z.ZodType<CardEffect>;
  const cardSchema = object({ text: text(BOARD_LIMITS.cardLength, /^$|\S/), effect });

  const shape = exactly<Board>()(
    object({
      name,
      squares: list(squareSchema),
      stationRents: scale(amount),
      utilityMultipliers: scale(figure('multiplier')),
      decks: record(deck, list(cardSchema)),
      deckNames: record(deck, name),
      groupColours: record(name, colour),
      salary: amount.optional(),
      bail: amount.optional(),
      currency: currency.optional(),
      currencySide: z.enum(['before', 'after']).optional(),
      backdrop: z.enum(BACKDROPS).optional(),
      picture,
    }),
  );
  // The rules can do without what is only for show.
  const boardShape = isLimited
    ? shape
    : (shape.partial({ name: true, deckNames: true, groupColours: true }) as never);
  return { boardShape, squareSchema, cardSchema, deckIdSchema: deck };
}
