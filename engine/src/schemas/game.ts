import * as z from 'zod';
import {
  BANK,
  CHARGE_REASONS,
  MAX_CARDS_TO_A_THROW,
  POT,
  STATUSES,
  TURN_SEQUELS,
  type Chance,
  type Charge,
  type Dice,
  type Offer,
  type Player,
  type Table,
} from '../model/game';
import { MAX_TURNS_TO_MISS, RENT_STEPS } from '../model/limits';
import { DOUBLES_TO_JAIL } from '../rules/turn';
import { exactly, type ObjectSchema, type Parts } from './parts';

/** Far beyond any real fortune, and small enough for every sum to stay exact. */
const MAX_SUM = 1e13;
const MAX_ROUND = 2 ** 31 - 1;

/** A table without what never changes: the board, the rules and the names. */
export interface StoredTable extends Omit<Table, 'board' | 'rules' | 'players'> {
  players: Omit<Player, 'name'>[];
}

/** These depend on how many seats and squares there are. */
export interface GameSchemas {
  seat: z.ZodInt;
  party: z.ZodInt;
  square: z.ZodInt;
  money: z.ZodInt;
  dice: z.ZodType<Dice>;
  charge: z.ZodType<Charge>;
  offer: z.ZodType<Offer>;
  table: z.ZodType<StoredTable>;
  chance: ObjectSchema<Chance>;
  bySeat: <Item>(item: z.ZodType<Item>) => z.ZodType<Item[]>;
}

export function diceSchema({ say }: Parts): z.ZodType<Dice> {
  const noDie = say(({ t }) => t('a die shows 1 to 6'));
  const noPair = say(({ t }) => t('a roll is a pair of dice'));
  const die = z.int(noDie).min(1).max(6);
  return z.tuple([die, die], noPair);
}

export function gameSchemas(parts: Parts, seats: number, squares: number): GameSchemas {
  const { strictness, say, object, whole, list, record } = parts;
  const inFiles = (most: number): number => (strictness === 'file' ? most : Infinity);
  const seatFrom = (least: number): z.ZodInt =>
    whole(least, seats - 1, ({ t }) => t('there is no such seat'));
  const oneForEach =
    (count: number, of: 'seats' | 'squares'): GameSchemas['bySeat'] =>
    (item) => {
      const complaint = say(({ t }) =>
        t('needs one entry for each of the {count} {of, select, seats {seats} other {squares}}', {
          count,
          of,
        }),
      );
      return list(item, z.length(count, complaint));
    };
  const [bySeat, bySquare] = [oneForEach(seats, 'seats'), oneForEach(squares, 'squares')];
  const [seat, party, count, dice] = [seatFrom(0), seatFrom(POT), whole(0), diceSchema(parts)];
  const square = whole(0, squares - 1, ({ t }) => t('there is no such square'));
  const negative = say(({ t }) => t('money cannot be negative'));
  const money = z.int().min(0, negative).max(inFiles(MAX_SUM));
  const overbuilt = say(({ t }) => t('it has more than a hotel'));

  const charge = object({ from: seat, to: party, amount: money, reason: z.enum(CHARGE_REASONS), square });
  const bundle = object({ deeds: list(square), cash: money, jailCards: count.optional() });
  const offer = object({ from: seat, to: seat, give: bundle, get: bundle });
  const auction = object({ square, bidders: list(seat), highBid: money, highBidder: seat.nullable() });
  const interruptible = [
    object({ kind: z.literal(['roll', 'end']), seat }),
    object({ kind: z.literal('jail'), seat }),
    object({ kind: z.literal('debt'), seat, charge }),
  ] as const;
  const decision = z.discriminatedUnion('kind', [
    ...interruptible,
    object({ kind: z.literal('buy'), seat, square }),
    object({ kind: z.literal('bid'), seat, auction }),
    object({ kind: z.literal('choice'), seat, amount: money, deck: z.string() }),
    object({
      kind: z.literal('trade'),
      seat,
      offer,
      interrupted: z.discriminatedUnion('kind', interruptible),
    }),
    object({ kind: z.literal('over'), seat: z.null(), winners: list(seat, z.minLength(1)) }),
  ]);
  const player = object({
    status: z.enum(STATUSES),
    cash: money,
    at: square,
    lapped: z.boolean(),
    jailTurns: count,
    turnsToMiss: whole(1, MAX_TURNS_TO_MISS).optional(),
    jailCards: list(object({ deck: z.string(), card: count })),
  });
  const table = exactly<StoredTable>()(
    object({
      players: bySeat(player),
      owners: bySquare(seatFrom(BANK)),
      buildings: bySquare(count.max(RENT_STEPS - 1, overbuilt)),
      mortgaged: bySquare(z.boolean()),
      pot: money,
      turn: seat,
      round: whole(1, inFiles(MAX_ROUND)),
      dice: dice.nullable(),
      doubles: whole(0, DOUBLES_TO_JAIL),
      cardsDrawn: whole(0, MAX_CARDS_TO_A_THROW).optional(),
      next: z.enum(TURN_SEQUELS),
      charges: list(charge),
      lots: list(square, z.maxLength(squares)).optional(),
      decision,
      timeUp: z.boolean(),
      departed: list(seat),
    }),
  );
  const chance = object({
    random: z.array(z.int32()).length(4),
    decks: record(z.string(), list(count)),
    scriptedDice: list(dice),
  });
  return { seat, party, square, money, dice, charge, offer, table, chance, bySeat };
}

/** Building schemas costs more than using them, and the same sizes are asked for again and again. */
export function cachedBySize<Built>(build: (seats: number, squares: number) => Built): typeof build {
  const built = new Map<string, Built>();
  return (seats, squares) => {
    const key = `${seats} ${squares}`;
    if (!built.has(key)) built.set(key, build(seats, squares));
    return built.get(key)!;
  };
}
