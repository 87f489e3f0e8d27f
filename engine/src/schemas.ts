// The shapes of the engine's data, on zod, for the game's files and messages. Any release may change these.

export { actionSchema, indexSchema, offerActionSchema } from './schemas/action';
export { cachedBySize, type StoredTable } from './schemas/game';
export { problemsIn } from './schemas/issues';
export { exactly } from './schemas/parts';
export { presetSchema } from './schemas/rules';
export { strictSchemas, type SizedSchemas } from './schemas/strict';
