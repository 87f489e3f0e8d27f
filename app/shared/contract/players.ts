// The part of the IPC contract that is about the household's players.

import * as z from 'zod';
import type { Credit, Household } from '../players/household';
import { playerIdSchema } from '../schemas/setup';
import { settingsSchema } from '../settings';

export const playerRequestSchemas = {
  'players:read': z.undefined(),
  'players:hints': z.strictObject({ id: playerIdSchema, hintsSeen: settingsSchema.shape.hintsSeen }),
};

export interface PlayersUpdate {
  household: Household;
  credit: Credit | null;
}

export interface PlayerReplies {
  'players:read': PlayersUpdate;
}
