// The engine's schemas, which complain in the language in use.

import { strictSchemas } from '@property-tycoon/engine/schemas';
import { spoken } from '../language';

export const {
  boardSchema,
  boardShape,
  cardSchema,
  deckIdSchema,
  diceSchema,
  rulesSchema,
  schemasOfSize,
  someRulesSchema,
  squareSchema,
} = strictSchemas(spoken);
