// The part of the IPC contract that is about the library of boards.

import type { Board } from '@property-tycoon/engine';
import { MAX_PLAYERS, MIN_PLAYERS } from '@property-tycoon/engine/internal';
import * as z from 'zod';
import { boardSchema } from '../schemas/board';
import { droppedFileSchema, idSchema } from './requests';
import { presetSchema } from '../schemas/rules';
import type { Balance } from '../../boards/balance';
import type { Imported } from '../../boards/import/assemble';

export const boardRequestSchemas = {
  'boards:list': z.undefined(),
  'boards:save': z.strictObject({ id: idSchema.nullable(), board: boardSchema }),
  'boards:delete': idSchema,
  'boards:choose': z.undefined(),
  'boards:drop': z.array(droppedFileSchema).min(1),
  'boards:cancelImport': z.undefined(),
  'boards:export': z.strictObject({ board: boardSchema, format: z.enum(['xlsx', 'json']) }),
  'boards:balance': z.strictObject({
    board: boardSchema,
    players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
    preset: presetSchema,
  }),
  'boards:cancelBalance': z.undefined(),
};

export interface BoardEntry {
  id: string;
  board: Board;
  builtIn: boolean;
}

/** A null is for something that the player cancelled. */
export interface BoardReplies {
  'boards:list': BoardEntry[];
  /** The board's id. */
  'boards:save': string;
  'boards:choose': Imported | null;
  'boards:drop': Imported | null;
  /** The name of the file written. */
  'boards:export': string | null;
  'boards:balance': Balance | null;
}

export interface BoardPushes {
  /** Files have been chosen, and are being read. */
  'boards:reading': null;
  /** How many games the balance check has played. */
  'boards:progress': number;
}
