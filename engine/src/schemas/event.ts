import * as z from 'zod';
import { PAYMENT_REASONS, type GameEvent } from '../model/event';
import { BOARD_LIMITS } from '../model/limits';
import type { GameSchemas } from './game';
import { exactly, type Parts } from './parts';

export function eventSchema({ strictness, object }: Parts, game: GameSchemas): z.ZodType<GameEvent> {
  const { seat, party, square, money, dice, charge, offer } = game;
  const [is, count] = [z.literal, z.int().min(0)];
  const most = strictness === 'file' ? BOARD_LIMITS.maxSquares : Infinity;
  return exactly<GameEvent>()(
    z.discriminatedUnion('type', [
      object({
        type: is('paid'),
        from: party,
        to: party,
        amount: money,
        reason: z.enum(PAYMENT_REASONS),
        square,
        step: count.optional(),
      }),
      object({ type: is('turnStarted'), seat, round: count }),
      object({ type: is('rolled'), seat, dice }),
      object({ type: is('moved'), seat, from: square, to: square, steps: z.int().min(-most).max(most) }),
      object({ type: is('landed'), seat, square }),
      object({ type: is('declined'), seat, square, timedOut: is(true).optional() }),
      object({ type: is('cardDrawn'), seat, deck: z.string(), card: count }),
      object({ type: is('notOffered'), seat, square, cause: is(['firstLap', 'tooDear']) }),
      object({ type: is('rentWaived'), seat, square, cause: is(['mortgaged', 'ownerJailed']) }),
      object({ type: is('auctionOpened'), square, least: money }),
      object({ type: is('bid'), seat, amount: money }),
      object({ type: is('leftAuction'), seat, cause: is(['passed', 'timedOut', 'pricedOut']) }),
      object({ type: is('unsold'), square, cause: is(['noBids', 'tooFewBidders']) }),
      object({ type: is('jailed'), seat, cause: is(['square', 'card', 'doubles']) }),
      object({ type: is('stayedInJail'), seat, turns: count }),
      object({ type: is('turnMissed'), seat, left: count }),
      object({ type: is('freed'), seat, by: is(['bail', 'card', 'double', 'time']) }),
      object({ type: is('debtOpened'), charge }),
      object({ type: is('offered'), offer, counter: z.boolean() }),
      object({ type: is(['traded', 'offerRejected']), offer }),
      object({ type: is('left'), seat, status: is(['bankrupt', 'retired']), heir: party }),
      object({ type: is('timeUp') }),
      object({ type: is('gameOver'), winners: z.array(seat).min(1) }),
    ]),
  );
}
