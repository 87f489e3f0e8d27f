import type { Mind } from '@property-tycoon/engine/computer';
import type { Chance } from '@property-tycoon/engine/rules';
import { cachedBySize, exactly, indexSchema, type StoredTable } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import type { Session } from '../../flow/session';
import type { Entry } from '../../shared/log';
import { schemasOfSize } from '../../shared/schemas/engine';
import { entrySchema, timeSchema } from './entry';
import { mindSchema } from './mind';

/** The format promises only these. The rest is what a computer remembers, which a later release may not follow. */
export type StoredMind = Pick<Mind, 'level' | 'random' | 'spirits'>;

export interface StoredGame {
  table: StoredTable;
  chance: Chance;
}

/** All of a saved game that changes in play. */
export interface StoredPosition
  extends StoredGame, Pick<Session, 'cursor' | 'bidLimits' | 'elapsedMs' | 'deadline' | 'paused'> {
  minds: (StoredMind | null)[];
}

export interface SaveSchemas {
  position: z.ZodType<StoredPosition>;
  game: z.ZodType<StoredGame>;
  entry: z.ZodType<Entry>;
}

function buildSchemas(seats: number, squares: number): SaveSchemas {
  const storedMind: z.ZodType<StoredMind> = exactly<StoredMind>()(
    mindSchema.pick({ level: true, random: true, spirits: true }),
  ).loose();
  const sized = schemasOfSize(seats, squares);
  const { table, chance, bySeat } = sized;
  const game = z.strictObject({ table, chance });
  const position = game.extend({
    minds: bySeat(storedMind.nullable()),
    cursor: indexSchema,
    bidLimits: bySeat(indexSchema.nullable()),
    elapsedMs: timeSchema,
    deadline: timeSchema.nullable(),
    paused: z.boolean(),
  });
  return { game, position: exactly<StoredPosition>()(position), entry: entrySchema(sized) };
}

export const saveSchemas = cachedBySize(buildSchemas);
