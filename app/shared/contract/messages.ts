// All that passes between the window and the main process. The renderer takes only the types from here.

import type { Advice } from '@property-tycoon/engine/computer';
import { BACKDROPS } from '@property-tycoon/engine/rules';
import * as z from 'zod';
import { intentSchema } from '../intent';
import type { Catalogue } from '../language';
import { seedSchema, setupSchema } from '../schemas/setup';
import { settingsSchema, type Settings } from '../settings';
import type { GameUpdate } from '../view';
import { boardRequestSchemas, editorRequestSchemas, type BoardReplies } from './boards';
import { playerRequestSchemas, type PlayerReplies, type PlayersUpdate } from './players';
import { idSchema } from './requests';
import { reviewRequestSchemas, type ReviewReplies, type Trials } from './review';
import { saveRequestSchemas, type SaveReplies, type Trouble } from './saves';

/** What the window may ask, with the shape that each request must have. */
export const requestSchemas = {
  'app:hello': z.undefined(),
  'app:fault': z.strictObject({ message: z.string().max(1000), stack: z.string().max(10_000) }),
  'settings:change': settingsSchema.partial(),

  'game:start': z.strictObject({
    setup: setupSchema,
    boardId: idSchema,
    seed: seedSchema.nullable(),
    backdrop: z.enum(BACKDROPS).optional(),
  }),
  'season:start': idSchema,
  'season:next': idSchema,
  'game:again': z.undefined(),
  'game:intent': z.strictObject({ gameId: idSchema, intent: intentSchema }),
  'game:leave': z.undefined(),
  'game:advice': z.undefined(),
  ...saveRequestSchemas,
  ...playerRequestSchemas,
  ...reviewRequestSchemas,
  ...boardRequestSchemas,
  ...editorRequestSchemas,
};

/** The requests that have an answer. */
interface Replies extends SaveReplies, PlayerReplies, ReviewReplies, BoardReplies {
  'app:hello': { settings: Settings; catalogue: Catalogue; game: GameUpdate | null; version: string };
  /** Null if no person is awaited, or a later request has taken its place. */
  'game:advice': Advice | null;
  /** For a player, in words. The title asks, so that the launch need not load the season. */
  'season:next': string;
}

/** The renderer's commands that the menu can ask for. */
export type MenuCommand =
  | 'newGame'
  | 'open'
  | 'save'
  | 'players'
  | 'finish'
  | 'leave'
  | 'pause'
  | 'settings'
  | 'howToPlay'
  | 'keys'
  | 'about';

/** What the main process tells the window unasked. */
export interface Pushes {
  'game:update': GameUpdate | null;
  'settings:changed': Settings;
  'players:changed': PlayersUpdate;
  'language:changed': Catalogue;
  'menu:command': MenuCommand;
  'app:warning': string;
  /** For as long as something cannot be saved. */
  'saves:trouble': Trouble | null;
  /** The share of the game that has been reviewed. */
  'review:progress': number;
  /** All of the open review's trials so far. */
  'review:tried': Trials;
  /** Files have been chosen, and are being read. */
  'boards:reading': null;
  /** How many games the balance check has played. */
  'boards:progress': number;
}

export type RequestName = keyof typeof requestSchemas;
export type Payload<Name extends RequestName> = z.infer<(typeof requestSchemas)[Name]>;
export type Reply<Name extends RequestName> = Name extends keyof Replies ? Replies[Name] : void;
export type Handlers = {
  [Name in RequestName]: (payload: Payload<Name>) => Reply<Name> | Promise<Reply<Name>>;
};
export type Push = <Name extends keyof Pushes>(name: Name, payload: Pushes[Name]) => void;

/** A failure crosses as its message, since Electron would wrap a thrown one in words of its own. */
export type Envelope = { value: unknown } | { error: string };

/** `window.tycoon`, as the preload script lays it out. */
export interface Bridge {
  request(name: RequestName, payload: unknown): Promise<Envelope>;
  listen(listener: (name: keyof Pushes, payload: unknown) => void): void;
}
