// The renderer takes only the type from here.

import { actionSchema, indexSchema, offerActionSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { occupantSchema } from './schemas/setup';

/** Enough to sell every building and mortgage every deed of the largest board. */
const MAX_ACTIONS = 500;

export const actionsSchema = z.array(actionSchema).min(1).max(MAX_ACTIONS);

const [is, prompt, seat] = [z.literal, indexSchema, indexSchema];

export const intentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: is('ACT'), prompt, actions: actionsSchema }),
  z.strictObject({ type: is('BID_UP_TO'), prompt, limit: indexSchema }),
  z.strictObject({ type: is('STOP_BIDDING'), seat }),
  z.strictObject({ type: is('DISMISS'), prompt }),
  z.strictObject({
    type: is(['SKIP', 'SKIP_TO_MY_TURN', 'STOP_SKIPPING', 'RESUME', 'TAKE_BACK', 'FINISH', 'PLAY_ON']),
  }),
  // Skips to my turn, throwing for me, until I pass Go or have a choice to make.
  z.strictObject({ type: is('SKIP_LAP') }),
  // Stops a turn from ending by itself.
  z.strictObject({ type: is('KEEP_TURN') }),
  // A brief pause lasts as long as a dialog, so a game saved in it does not come back paused.
  z.strictObject({ type: is('PAUSE'), brief: z.boolean().optional() }),
  z.strictObject({ type: is('CHANGE_SEAT'), seat, occupant: occupantSchema }),
  // "What would you take?", of the offer's deeds and cards.
  z.strictObject({ type: is('ASK_PRICE'), prompt, offer: offerActionSchema }),
  z.strictObject({ type: is('REACT'), seat, gesture: is(['cheer', 'taunt']) }),
]);

/** What a person at the table can ask of the statechart. */
export type Intent = z.infer<typeof intentSchema>;
