import { POT, type GameEvent, type Offer } from '@property-tycoon/engine';
import { CHARGE_REASONS, type Charge } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import { BOARD_LIMITS } from '../../shared/board-limits';
import { t } from '../../shared/language';
import { diceSchema, indexSchema } from '../../shared/schemas/action';
import { exactly } from '../../shared/schemas/exact';

/** Far beyond any real fortune, and small enough for every sum to stay exact. */
const MAX_SUM = 1e13;

const OTHER_REASONS = [
  'salary',
  'goBonus',
  'pot',
  'purchase',
  'auction',
  'build',
  'unbuild',
  'mortgage',
  'unmortgage',
  'sell',
  'trade',
  'liquidation',
  'bankruptcy',
  'retirement',
] as const;

export const moneySchema = z
  .int()
  .min(0, { error: () => t('money cannot be negative') })
  .max(MAX_SUM);

/** The schemas of all that names a seat or a square, which depend on how many there are. */
export interface Bounds {
  seat: z.ZodInt;
  party: z.ZodInt;
  square: z.ZodInt;
}

export const noSuchSeat = (): string => t('there is no such seat');

export function boundsOf(seats: number, squares: number): Bounds {
  const upTo = (least: number, count: number, error: () => string): z.ZodInt =>
    z
      .int()
      .min(least, { error })
      .max(count - 1, { error });
  return {
    seat: upTo(0, seats, noSuchSeat),
    party: upTo(POT, seats, noSuchSeat),
    square: upTo(0, squares, () => t('there is no such square')),
  };
}

export function chargeSchema({ seat, party, square }: Bounds): z.ZodType<Charge> {
  return exactly<Charge>()(
    z.strictObject({
      from: seat,
      to: party,
      amount: moneySchema,
      reason: z.enum(CHARGE_REASONS),
      square,
    }),
  );
}

export function offerSchema({ seat, square }: Bounds): z.ZodType<Offer> {
  const bundle = z.strictObject({
    deeds: z.array(square),
    cash: moneySchema,
    jailCards: indexSchema.optional(),
  });
  return exactly<Offer>()(z.strictObject({ from: seat, to: seat, give: bundle, get: bundle }));
}

export function eventSchema(bounds: Bounds): z.ZodType<GameEvent> {
  const { seat, party, square } = bounds;
  const offer = offerSchema(bounds);
  const is = z.literal;
  return exactly<GameEvent>()(
    z.discriminatedUnion('type', [
      z.strictObject({
        type: is('paid'),
        from: party,
        to: party,
        amount: moneySchema,
        reason: z.enum([...CHARGE_REASONS, ...OTHER_REASONS]),
        square,
        step: indexSchema.optional(),
      }),
      z.strictObject({ type: is('turnStarted'), seat, round: indexSchema }),
      z.strictObject({ type: is('rolled'), seat, dice: diceSchema }),
      z.strictObject({
        type: is('moved'),
        seat,
        from: square,
        to: square,
        steps: z.int().min(-BOARD_LIMITS.maxSquares).max(BOARD_LIMITS.maxSquares),
      }),
      z.strictObject({ type: is('landed'), seat, square }),
      z.strictObject({ type: is('declined'), seat, square, timedOut: is(true).optional() }),
      z.strictObject({ type: is('cardDrawn'), seat, deck: z.string(), card: indexSchema }),
      z.strictObject({ type: is('notOffered'), seat, square, cause: is(['firstLap', 'tooDear']) }),
      z.strictObject({ type: is('rentWaived'), seat, square, cause: is(['mortgaged', 'ownerJailed']) }),
      z.strictObject({ type: is('auctionOpened'), square, least: moneySchema }),
      z.strictObject({ type: is('bid'), seat, amount: moneySchema }),
      z.strictObject({ type: is('leftAuction'), seat, cause: is(['passed', 'timedOut', 'pricedOut']) }),
      z.strictObject({ type: is('unsold'), square, cause: is(['noBids', 'tooFewBidders']) }),
      z.strictObject({ type: is('jailed'), seat, cause: is(['square', 'card', 'doubles']) }),
      z.strictObject({ type: is('stayedInJail'), seat, turns: indexSchema }),
      z.strictObject({ type: is('turnMissed'), seat, left: indexSchema }),
      z.strictObject({ type: is('freed'), seat, by: is(['bail', 'card', 'double', 'time']) }),
      z.strictObject({ type: is('debtOpened'), charge: chargeSchema(bounds) }),
      z.strictObject({ type: is('offered'), offer, counter: z.boolean() }),
      z.strictObject({ type: is(['traded', 'offerRejected']), offer }),
      z.strictObject({ type: is('left'), seat, status: is(['bankrupt', 'retired']), heir: party }),
      z.strictObject({ type: is('timeUp') }),
      z.strictObject({ type: is('gameOver'), winners: z.array(seat).min(1) }),
    ]),
  );
}
