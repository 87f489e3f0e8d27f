import type { Mind } from '@property-tycoon/engine/computer';
import { BANK, type Decision, type Player, type Table } from '@property-tycoon/engine';
import { MAX_CARDS_TO_A_THROW, STATUSES, TURN_SEQUELS, type Chance } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import type { Session } from '../../flow/session';
import { t } from '../../shared/language';
import type { Entry } from '../../shared/log';
import { diceSchema, indexSchema } from '../../shared/schemas/action';
import { exactly } from '../../shared/schemas/exact';
import { entrySchema, timeSchema } from './entry';
import { boundsOf, chargeSchema, moneySchema, noSuchSeat, offerSchema, type Bounds } from './event';
import { mindSchema } from './mind';

const MAX_STEPS = 6;

/** A table without what never changes: the board, the rules and the names. */
export interface StoredTable extends Omit<Table, 'board' | 'rules' | 'players'> {
  players: Omit<Player, 'name'>[];
}

/** The format promises only these. The rest is what a computer remembers, which a later release may not follow. */
export type StoredMind = Pick<Mind, 'level' | 'random' | 'spirits'>;

export interface StoredGame {
  table: StoredTable;
  chance: Chance;
}

/** All of a saved game that changes in play. */
export interface Position
  extends StoredGame, Pick<Session, 'cursor' | 'bidLimits' | 'elapsedMs' | 'deadline' | 'paused'> {
  minds: (StoredMind | null)[];
}

function decisionSchema(bounds: Bounds): z.ZodType<Decision> {
  const { seat, square } = bounds;
  const interruptible = [
    z.strictObject({ kind: z.literal(['roll', 'end']), seat }),
    z.strictObject({ kind: z.literal('jail'), seat }),
    z.strictObject({ kind: z.literal('debt'), seat, charge: chargeSchema(bounds) }),
  ] as const;
  const auction = z.strictObject({
    square,
    bidders: z.array(seat),
    highBid: moneySchema,
    highBidder: seat.nullable(),
  });
  return exactly<Decision>()(
    z.discriminatedUnion('kind', [
      ...interruptible,
      z.strictObject({ kind: z.literal('buy'), seat, square }),
      z.strictObject({ kind: z.literal('bid'), seat, auction }),
      z.strictObject({ kind: z.literal('choice'), seat, amount: moneySchema, deck: z.string() }),
      z.strictObject({
        kind: z.literal('trade'),
        seat,
        offer: offerSchema(bounds),
        interrupted: z.discriminatedUnion('kind', interruptible),
      }),
      z.strictObject({ kind: z.literal('over'), seat: z.null(), winners: z.array(seat).min(1) }),
    ]),
  );
}

function oneFor<Item extends z.ZodType>(
  count: number,
  of: 'seats' | 'squares',
  item: Item,
): z.ZodArray<Item> {
  const error = (): string =>
    t('needs one entry for each of the {count} {of, select, seats {seats} other {squares}}', { count, of });
  return z.array(item).length(count, { error });
}

function tableSchema(seats: number, squares: number): z.ZodType<StoredTable> {
  const bounds = boundsOf(seats, squares);
  const player = z.strictObject({
    status: z.enum(STATUSES),
    cash: moneySchema,
    at: bounds.square,
    lapped: z.boolean(),
    jailTurns: indexSchema,
    turnsToMiss: indexSchema.optional(),
    jailCards: z.array(z.strictObject({ deck: z.string(), card: indexSchema })),
  });
  return exactly<StoredTable>()(
    z.strictObject({
      players: oneFor(seats, 'seats', player),
      owners: oneFor(squares, 'squares', bounds.party.min(BANK, { error: noSuchSeat })),
      buildings: oneFor(
        squares,
        'squares',
        indexSchema.max(MAX_STEPS, { error: () => t('it has more than a hotel') }),
      ),
      mortgaged: oneFor(squares, 'squares', z.boolean()),
      pot: moneySchema,
      turn: bounds.seat,
      round: z.int32().min(1),
      dice: diceSchema.nullable(),
      doubles: indexSchema.max(3),
      cardsDrawn: indexSchema.max(MAX_CARDS_TO_A_THROW).optional(),
      next: z.enum(TURN_SEQUELS),
      charges: z.array(chargeSchema(bounds)),
      lots: z.array(bounds.square).max(squares).optional(),
      decision: decisionSchema(bounds),
      timeUp: z.boolean(),
      departed: z.array(bounds.seat),
    }),
  );
}

export interface GameSchemas {
  position: z.ZodType<Position>;
  game: z.ZodType<StoredGame>;
  entry: z.ZodType<Entry>;
}

function buildSchemas(seats: number, squares: number): GameSchemas {
  const storedMind: z.ZodType<StoredMind> = exactly<StoredMind>()(
    mindSchema.pick({ level: true, random: true, spirits: true }),
  ).loose();
  const game = z.strictObject({
    table: tableSchema(seats, squares),
    chance: z.strictObject({
      random: z.array(z.int32()).length(4),
      decks: z.record(z.string(), z.array(indexSchema)),
      scriptedDice: z.array(diceSchema),
    }),
  });
  const position = game.extend({
    minds: oneFor(seats, 'seats', storedMind.nullable()),
    cursor: indexSchema,
    bidLimits: oneFor(seats, 'seats', indexSchema.nullable()),
    elapsedMs: timeSchema,
    deadline: timeSchema.nullable(),
    paused: z.boolean(),
  });
  return { game, position: exactly<Position>()(position), entry: entrySchema(boundsOf(seats, squares)) };
}

const built = new Map<string, GameSchemas>();

/** Building them costs more than using them, and a list of saves asks for the same ones again and again. */
export function gameSchemas(seats: number, squares: number): GameSchemas {
  const key = `${seats} ${squares}`;
  const schemas = built.get(key) ?? buildSchemas(seats, squares);
  built.set(key, schemas);
  return schemas;
}
