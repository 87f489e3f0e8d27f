import type * as z from 'zod';
import type { Language } from '../language/language';
import type { Board } from '../model/board';
import type { GameEvent } from '../model/event';
import type { Dice } from '../model/game';
import { withDefaults, type Rules } from '../model/options';
import { flawsOf } from '../rules/board-flaws';
import { boardSchemas, type BoardSchemas } from './board';
import { eventSchema } from './event';
import { cachedBySize, diceSchema, gameSchemas, type GameSchemas } from './game';
import { partsAt, type ObjectSchema } from './parts';
import { optionsSchema } from './rules';

export interface SizedSchemas extends GameSchemas {
  event: z.ZodType<GameEvent>;
}

export interface StrictSchemas extends BoardSchemas {
  /** A board that can be played. */
  boardSchema: z.ZodType<Board>;
  someRulesSchema: ObjectSchema<Partial<Rules>>;
  /** An option that is left out takes its default, so a file from before it was added still opens. */
  rulesSchema: z.ZodType<Rules>;
  diceSchema: z.ZodType<Dice>;
  schemasOfSize: (seats: number, squares: number) => SizedSchemas;
}

/** For files and messages. `spoken` is asked at each complaint, so the language may change. */
export function strictSchemas(spoken: () => Language): StrictSchemas {
  const parts = partsAt('file', spoken);
  const [board, someRulesSchema] = [boardSchemas(parts), optionsSchema(parts)];
  return {
    ...board,
    boardSchema: board.boardShape.superRefine((value, context) => {
      for (const flaw of flawsOf(value, spoken())) context.addIssue({ code: 'custom', ...flaw });
    }),
    someRulesSchema,
    rulesSchema: someRulesSchema.transform(withDefaults),
    diceSchema: diceSchema(parts),
    schemasOfSize: cachedBySize((seats, squares) => {
      const game = gameSchemas(parts, seats, squares);
      return { ...game, event: eventSchema(parts, game) };
    }),
  };
}
