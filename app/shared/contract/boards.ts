// The part of the IPC contract that is about the library of boards.

import type { Board, CardEffect } from '@property-tycoon/engine';
import { MAX_PLAYERS, MIN_PLAYERS } from '@property-tycoon/engine/rules';
import type { LandingOdds } from '@property-tycoon/engine/computer';
import { presetSchema } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { FILE_LIMITS } from '../board-limits';
import { columnChoiceSchema, type ColumnQuestion } from '../boards/columns';
import type { Draft } from '../boards/draft';
import type { Pictures } from '../boards/pictures';
import { draftSchema, keptWorkSchema, type KeptWork } from '../boards/work';
import { boardSchema, rulesSchema } from '../schemas/engine';
import { droppedFileSchema, idSchema } from './requests';

const playersSchema = z.int().min(MIN_PLAYERS).max(MAX_PLAYERS);

export const boardRequestSchemas = {
  'boards:list': z.undefined(),
  'boards:save': z.strictObject({ id: idSchema.nullable(), board: boardSchema }),
  'boards:delete': idSchema,
  /** A picture that the page has scaled down. */
  'boards:addPicture': z.strictObject({ use: z.enum(['centre', 'square']), bytes: z.instanceof(Uint8Array) }),
  'boards:picture': z.string().regex(/^[\da-f]{16}$/),
  /** Files that hold only cards are read for the board `onto`, if there is one. */
  'boards:choose': z.strictObject({ onto: draftSchema.optional() }),
  'boards:drop': z.strictObject({ files: z.array(droppedFileSchema).min(1), onto: draftSchema.optional() }),
  /** Reads the last files again, with all that the author has said of them. */
  'boards:answer': z.strictObject({
    columns: z.array(columnChoiceSchema).max(FILE_LIMITS.sheets),
    answers: z.record(z.string(), z.string().max(FILE_LIMITS.cellLength)),
  }),
  'boards:cancelImport': z.undefined(),
  'boards:export': z.strictObject({ board: boardSchema, format: z.enum(['xlsx', 'json']) }),
  'boards:balance': z.strictObject({
    board: boardSchema,
    players: playersSchema,
    preset: presetSchema,
  }),
  'boards:cancelBalance': z.undefined(),
  /** It cancels the last, and an empty list does no more. */
  'boards:lengths': z
    .array(z.strictObject({ boardId: idSchema, rules: rulesSchema, players: playersSchema }))
    .max(20),
};

export const editorRequestSchemas = {
  /** What an earlier release left in the page's Local Storage. */
  'editor:bringOver': z.string().nullable(),
  'editor:read': z.undefined(),
  /** `held` are the ids of all the pictures that the editor could bring back. */
  'editor:keep': z.strictObject({ work: keptWorkSchema.nullable(), held: z.array(idSchema) }),
};

export interface BoardEntry {
  id: string;
  board: Board;
  builtIn: boolean;
}

/** A problem that the author can settle in the window: by one of the `choices`, a sum of at `least`, or else a name. */
export interface Question {
  problem: string;
  /** Each one's label, by its answer. */
  choices?: Record<string, string>;
  least?: number;
  guess?: string;
}

/** By the question's `problem`. */
export type Answers = Record<string, string>;

/** What is made of a card's words, for the author to confirm. */
export interface Proposal {
  deck: string;
  /** Its places in the deck, since it may have copies. */
  at: number[];
  effect: CardEffect | null;
  /** The likeliest in its words. */
  sum?: number;
  remark?: string;
}

export interface Imported {
  /** There is one if nothing is wrong but what the editor can put right. */
  draft: Draft | null;
  /** Whether the draft is the open board, with only the new cards in its decks. */
  isAddition?: boolean;
  problems: string[];
  /** There are some if the author's answers could settle every problem. */
  questions: Question[];
  proposals: Proposal[];
  warnings: string[];
  /** The warnings about how the files were read, without those that the board itself gives rise to. */
  notes: string[];
  /** For a note about one square, card or scale of rents, that part as JSON. */
  subjects?: Record<string, string>;
  /** They are stored before the page hears of the board, and are not sent to it. */
  pictures?: Pictures;
  /** With a refusal, a sheet whose columns may be the cause. */
  question?: ColumnQuestion;
}

export interface Balance {
  games: number;
  odds: LandingOdds;
  /** For each group, the stations and the utilities: money in an average game. */
  sets: { squares: number[]; spent: number; rent: number }[];
  /** Each game's length, shortest first. One that was stopped counts for as long as it ran. */
  rounds: number[];
  minutes: number[];
  unfinished: number;
  /** The share of games won, with its 95% interval. */
  seats: { share: number; low: number; high: number }[];
}

export interface Length {
  /** Of the median game. Null if half or more do not end. */
  turns: number | null;
  /** The share of games that do not end. */
  unfinished: number;
}

/** A null is for something that the player cancelled. */
export interface BoardReplies {
  'editor:read': KeptWork | null;
  'boards:list': BoardEntry[];
  /** The board's id. */
  'boards:save': string;
  /** The picture's id. */
  'boards:addPicture': string;
  /** Nothing if it has gone missing. */
  'boards:picture': Uint8Array | undefined;
  'boards:choose': Imported | null;
  'boards:drop': Imported | null;
  'boards:answer': Imported | null;
  /** The name of the file written. */
  'boards:export': string | null;
  'boards:balance': Balance | null;
  'boards:lengths': Length[] | null;
}
