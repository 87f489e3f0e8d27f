import * as z from 'zod';
import { BOARD_LIMITS } from '@property-tycoon/engine/rules';
import type { Draft } from './draft';

/** What the editor keeps of unsaved work. Whatever else it puts here is handed back as it was. */
export interface KeptWork {
  /** The board's id in the library, if it is one of the player's own. */
  id: string | null;
  draft: Draft;
  /** The draft as it is in the library. An imported board is not there yet. */
  saved: Draft | null;
}

const text = z.string();
const outline = z.object({
  name: text,
  squares: z
    .array(z.object({ name: text, kind: text }))
    .min(1)
    .max(BOARD_LIMITS.maxSquares),
  decks: z.record(text, z.array(z.object({ text }))),
  deckNames: z.record(text, text),
  groupColours: z.record(text, text),
  stationRents: z.array(z.unknown()),
  utilityMultipliers: z.array(z.unknown()),
});

/** A draft may be unplayable, so only its outline is checked. Its keys keep their order, by which the editor tells a change. */
export const draftSchema = z.custom<Draft>((value) => outline.safeParse(value).success);
const shape = z.object({ id: text.nullable(), draft: outline });
export const keptWorkSchema = z.custom<KeptWork>((value) => shape.safeParse(value).success);
