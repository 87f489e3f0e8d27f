import type { Mind } from '@property-tycoon/engine/computer';
import { BANK, type Decision, type Player, type Table } from '@property-tycoon/engine';
import { MAX_CARDS_TO_A_THROW, STATUSES, TURN_SEQUELS, type Chance } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import type { Beat, RecordEntry, Session } from '../../flow/session';
import { t } from '../../shared/language';
import { MAX_MILESTONES } from '../../shared/milestones';
import { actionSchema, diceSchema, indexSchema } from '../../shared/schemas/action';
import { exactly } from '../../shared/schemas/exact';
import { occupantSchema } from '../../shared/schemas/intent';
import { MAX_SEAT_CHANGES } from '../../shared/seat-changes';
import {
  boundsOf,
  chargeSchema,
  eventSchema,
  moneySchema,
  noSuchSeat,
  offerSchema,
  type Bounds,
} from './event';
import { mindSchema } from './mind';
import { remarkSchemas } from './remark';

const MAX_STEPS = 6;

/** A table without what never changes: the board, the rules and the names. */
export interface StoredTable extends Omit<Table, 'board' | 'rules' | 'players'> {
  players: Omit<Player, 'name'>[];
}

/** The format promises only these. The rest is what a computer remembers, which a later release may not follow. */
export type StoredMind = Pick<Mind, 'level' | 'random' | 'spirits'>;

/** All of a saved game that changes in play. */
export interface Position extends Pick<
  Session,
  'eventCount' | 'remark' | 'asides' | 'bidLimits' | 'deadline' | 'paused' | 'seatChanges' | 'milestones'
> {
  table: StoredTable;
  chance: Chance;
  minds: (StoredMind | null)[];
  beats: (Omit<Beat, 'table'> & { table: StoredTable })[];
  elapsedMs: number;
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
  beat: z.ZodType<Position['beats'][number]>;
  entry: z.ZodType<RecordEntry>;
  event: z.ZodType<RecordEntry['events'][number]>;
}

function buildSchemas(seats: number, squares: number): GameSchemas {
  const table = tableSchema(seats, squares);
  const event = eventSchema(boundsOf(seats, squares));
  const remarks = remarkSchemas(boundsOf(seats, squares));
  const time = z.number().min(0).max(Number.MAX_SAFE_INTEGER);
  const mood = z.enum(['delighted', 'happy', 'calm', 'glum', 'angry']);
  const storedMind: z.ZodType<StoredMind> = exactly<StoredMind>()(
    mindSchema.pick({ level: true, random: true, spirits: true }),
  ).loose();
  const beat = z.strictObject({
    event,
    table,
    moods: oneFor(seats, 'seats', mood.nullable()),
    showing: z.enum(['held', 'timed', 'immediate']),
  });
  const { seat, square } = boundsOf(seats, squares);
  const milestone = z.strictObject({
    event: indexSchema,
    kind: z.enum(['group', 'hotel', 'estate']),
    seat,
    squares: z.array(square).max(squares),
  });
  const seatChange = z.strictObject({
    event: indexSchema,
    round: indexSchema,
    seat,
    before: occupantSchema,
    after: occupantSchema,
  });
  return {
    beat,
    event,
    entry: exactly<RecordEntry>()(z.strictObject({ at: time, action: actionSchema, events: z.array(event) })),
    position: exactly<Position>()(
      z.strictObject({
        table,
        chance: z.strictObject({
          random: z.array(z.int32()).length(4),
          decks: z.record(z.string(), z.array(indexSchema)),
          scriptedDice: z.array(diceSchema),
        }),
        minds: oneFor(seats, 'seats', storedMind.nullable()),
        beats: z.array(beat),
        eventCount: indexSchema,
        remark: z.union([remarks.deal, z.string()]).nullable(),
        asides: z.array(remarks.aside).default([]),
        bidLimits: oneFor(seats, 'seats', indexSchema.nullable()),
        deadline: time.nullable(),
        milestones: z.array(milestone).max(MAX_MILESTONES).default([]),
        paused: z.boolean().default(false),
        seatChanges: z.array(seatChange).max(MAX_SEAT_CHANGES).default([]),
        elapsedMs: time,
      }),
    ),
  };
}

const built = new Map<string, GameSchemas>();

/** Building them costs more than using them, and a list of saves asks for the same ones again and again. */
export function gameSchemas(seats: number, squares: number): GameSchemas {
  const key = `${seats} ${squares}`;
  const schemas = built.get(key) ?? buildSchemas(seats, squares);
  built.set(key, schemas);
  return schemas;
}
