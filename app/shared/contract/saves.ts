// The part of the IPC contract that is about saves, replays and statistics.

import type { Board, Table } from '@property-tycoon/engine';
import type { Investment, PlayerAccount, TurningPoint } from '@property-tycoon/engine/analysis';
import type { Currency } from '@property-tycoon/engine/rules';
import { indexSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import type { Entry, Seated } from '../log';
import { MAX_SAVE_NAME_LENGTH } from '../save-limits';
import type { Seat, Setup } from '../setup';
import { droppedFileSchema } from './requests';

/** Unfinished games, games saved under a name, and finished games. Each is a folder of the same name. */
export const SHELVES = ['autosaves', 'saves', 'history'] as const;
export type Shelf = (typeof SHELVES)[number];

/** An id is a name within its shelf's folder, and cannot lead out of it. */
export const storedRef = z.strictObject({
  shelf: z.enum(SHELVES),
  id: z.string().regex(/^[^./\\\0][^/\\:\0]{0,254}$/),
});
export const gameRef = z.union([storedRef, z.literal('current')]);
const name = z.string().trim().min(1).max(MAX_SAVE_NAME_LENGTH);

export type StoredRef = z.infer<typeof storedRef>;
export type GameRef = z.infer<typeof gameRef>;

export const saveRequestSchemas = {
  'saves:latest': z.undefined(),
  'saves:list': z.enum(SHELVES),
  /** How many games to show. */
  'history:read': indexSchema,
  'saves:save': name,
  'saves:open': storedRef,
  'saves:choose': z.undefined(),
  'saves:drop': droppedFileSchema,
  'saves:rename': z.strictObject({ id: storedRef.shape.id, name }),
  'saves:delete': storedRef,
  'saves:export': gameRef,
  'statistics:read': gameRef,
  'replay:open': gameRef,
  'replay:frame': indexSchema,
  'replay:playOn': indexSchema,
  'replay:close': z.undefined(),
};

/** What cannot be written just now, and why. */
export interface Trouble {
  kind: 'game' | 'board' | 'players';
  cause: string;
}

export interface SaveSummary {
  ref: StoredRef;
  name: string | null;
  savedAt: string;
  setup: Setup;
  seatChanges: Seated[];
  table: Table;
  elapsedMs: number;
  /** Played on from a replay, or a second ending of one game. The players' records leave it out. */
  branch: boolean;
}

export interface Listing {
  /** The latest first. */
  games: SaveSummary[];
  /** One that `mayBeSound` could not be read at all, which may pass. */
  unreadable: { ref: StoredRef; cause: string; mayBeSound: boolean }[];
  /** Why the shelf's folder could not be read, if it could not. */
  unlisted?: string;
}

export interface PlayerRecord {
  /** A player is known by their present name, a guest by the name at the table, and a computer by its name and level. */
  identity: string;
  /** As they last sat. */
  seat: Seat;
  played: number;
  won: number;
  bankrupt: number;
  bestWorth: number;
  /** Of the board where that was. */
  currency: Currency;
  /** Wins in a row, up to their latest game. */
  streak: number;
}

/** Only the latest games are listed, and the rest is of them all. */
export interface History extends Listing {
  total: number;
  records: PlayerRecord[];
  /** The ids of the games that a person played in and that count, the latest first. */
  played: string[];
}

export interface ReplayOutline {
  setup: Setup;
  board: Board;
  /** Frames run from 0, before the first action, to this. */
  actions: number;
  /** The frames at which a turn begins. */
  turns: number[];
  /** Why the replay stops short of the saved position, if it does. */
  shortfall: string | null;
}

export interface ReplayFrame {
  index: number;
  table: Table;
  seats: Seat[];
  /** What has led up to it, the latest last, and how many of those came of its own action. */
  entries: Entry[];
  fresh: number;
}

export interface WorthSample {
  /** The round that has just ended, and 0 for the start. */
  round: number;
  /** By seat. */
  worths: number[];
}

export interface Statistics {
  setup: Setup;
  table: Table;
  elapsedMs: number;
  /** Kept back until the game is over, since it foretells the dice. */
  seed: number | null;
  worth: WorthSample[];
  turningPoints: TurningPoint[];
  accounts: PlayerAccount[];
  investments: Investment[];
  /** Why the worth and the turning points do not cover the whole game, if they do not. */
  shortfall: string | null;
}

export interface SaveReplies {
  'saves:latest': SaveSummary | null;
  'saves:list': Listing;
  'history:read': History;
  /** The name of the file written, or null if the player thought better of it. */
  'saves:export': string | null;
  'statistics:read': Statistics;
  'replay:open': ReplayOutline;
  'replay:frame': ReplayFrame;
}
