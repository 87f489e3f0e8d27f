// The part of the IPC contract that is about the household's players.

import * as z from 'zod';
import { playerSchema, type Credit, type Household } from '../players/household';
import { puzzleIdSchema } from '../puzzles/schema';
import { playerIdSchema } from '../schemas/setup';
import { settingsSchema } from '../settings';
import { droppedFileSchema } from './requests';
import { storedRef } from './saves';

const looks = playerSchema.pick({ name: true, portrait: true });

export const playerRequestSchemas = {
  'lesson:start': z.undefined(),
  'lesson:decline': z.undefined(),
  'players:read': z.undefined(),
  'players:add': looks,
  'players:edit': looks.extend({ id: playerIdSchema }),
  'players:choose': playerIdSchema,
  'players:delete': playerIdSchema,
  /** One, or all. */
  'players:export': playerIdSchema.nullable(),
  'players:import': z.undefined(),
  'players:drop': droppedFileSchema,
  'players:atStake': storedRef,
  'daily:par': z.iso.date(),
  'daily:start': z.iso.date(),
  'daily:copy': z.string().max(500),
  'players:puzzle': z.strictObject({ id: playerIdSchema, puzzle: puzzleIdSchema, isRight: z.boolean() }),
  'players:hints': z.strictObject({ id: playerIdSchema, hintsSeen: settingsSchema.shape.hintsSeen }),
};

export interface PlayersUpdate {
  household: Household;
  credit: Credit | null;
}

export interface PlayerReplies {
  'players:read': PlayersUpdate;
  /** The new player's id. */
  'players:add': string;
  /** The name of the file written, or null if the player thought better of it. */
  'players:export': string | null;
  /** The names of those who came in. */
  'players:import': string[];
  'players:drop': string[];
  /** The game whose rating would end if the save were opened. */
  'players:atStake': string | null;
  'daily:par': number | null;
}
