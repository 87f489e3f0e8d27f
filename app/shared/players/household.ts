// The household's players, as players.json holds them. The renderer takes only the types from here.

import * as z from 'zod';
import { progressSchema } from '../puzzles/schema';
import { settingsSchema } from '../settings';
import { playerIdSchema, playerNameSchema } from '../schemas/setup';
import { PORTRAITS } from '../setup';
import { MAX_DAYS_KEPT, MAX_HOUSEHOLD } from './players';
import { FIRST_RATING, type Rating } from './rating';

const moment = z.iso.datetime({ offset: true });

/** Give a new key a default, so that older files read unchanged. */
export const playerSchema = z.strictObject({
  id: playerIdSchema,
  name: playerNameSchema,
  portrait: z.enum(PORTRAITS),
  /** Nobody has typed a name yet. */
  isUnnamed: z.boolean().default(false),
  /** Games that name no player go by name, so those from before `until` stay theirs. */
  formerNames: z.array(z.strictObject({ name: playerNameSchema, until: moment })).default(() => []),
  rating: z
    .strictObject({
      mu: z.number().min(-10_000).max(10_000),
      sigma: z.number().positive().max(10_000),
      games: z.int().min(0),
    })
    .default(() => ({ ...FIRST_RATING })),
  /** The first try at each of the latest days' games. One that was given up has no worth. */
  days: z
    .array(z.strictObject({ date: z.iso.date(), worth: z.int().nullable() }))
    .max(MAX_DAYS_KEPT)
    .default(() => []),
  hintsSeen: settingsSchema.shape.hintsSeen.default(() => []),
  lesson: z.enum(['offered', 'answered', 'taken']).default('offered'),
  /** By challenge, the last tried last: the most stars won, and how and in which round the last try ended. */
  season: z
    .record(
      z.string().max(200),
      z.strictObject({
        stars: z.int().min(0).max(3),
        last: z.enum(['ruined', 'lost', 'won', 'perfect']),
        round: z.int().min(1).max(1000),
      }),
    )
    .default(() => ({})),
  puzzles: progressSchema.prefault({}),
});

/** A game that was begun here, and has yet to be credited. */
const underwaySchema = z.strictObject({
  origin: z.uuid(),
  /** Of the copy that was last on the table. */
  id: z.uuid(),
  /** The players for whom it is rated. */
  rated: z.array(playerIdSchema).default(() => []),
  /** By player, the points that are held back while it is off the table. */
  docked: z.record(playerIdSchema, z.number().min(0).max(10_000)).nullable().default(null),
});

export const householdSchema = z.strictObject({
  /** Whom the title, the lesson, the season and the puzzles are for. */
  last: playerIdSchema,
  players: z.array(playerSchema).min(1).max(MAX_HOUSEHOLD),
  underway: z.array(underwaySchema).default(() => []),
});

export type Player = z.output<typeof playerSchema>;
export type Underway = z.output<typeof underwaySchema>;
export type Household = z.output<typeof householdSchema>;

/** Something that a game brought a player, for the results to show. */
export type Earned =
  | { kind: 'rating'; name: string; before: Rating; after: Rating }
  | { kind: 'stars'; gained: number; isPrizeWon: boolean };

/** What the game that was last credited brought, by seat. */
export interface Credit {
  gameId: string;
  earned: Earned[][];
}
