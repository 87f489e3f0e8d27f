import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Table } from '@property-tycoon/engine';
import { isCard } from '@property-tycoon/engine/rules';
import { createMind, type Character, type Mind } from '@property-tycoon/engine/computer';
import * as z from 'zod';
import { checkBoardSize } from '../files/board-size';
import { checkBulk } from '../files/bulk';
import { checkShape, describePath, parseJson } from '../files/json';
import { checkPictures } from '../files/pictures';
import { readBytes } from '../files/read';
import type { RecordEntry, Session } from '../flow/session';
import { boardSchema } from '../shared/boards/schema';
import { phrase, t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES, MAX_SAVE_NAME_LENGTH, SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';
import { seedSchema, setupSchema } from '../shared/schemas/setup';
import { countEvents, type Save, type SaveHead } from './format';
import { mindSchema } from './schemas/mind';
import { gameSchemas, type StoredMind, type StoredTable } from './schemas/position';
import { sessionFaults } from './soundness';

const NOT_A_SAVE = phrase('this is not a Property Tycoon save');
const OPENING_BYTES = 256;
const MAX_ORIGIN_LENGTH = 1000;
/** Twice what the longest record holds. More would take seconds and a gigabyte to parse, before any size is known. */
const MAX_BRACKETS = 2_000_000;
/** More than a whole record of the longest trades would hold. */
const MAX_COMMAS = 6_000_000;
const [BRACKET, BRACE, COMMA] = Buffer.from('[{,');

const headSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  // Version 2 only adds keys, each with a default, so one schema reads both.
  version: z.int().min(1).max(SAVE_VERSION),
  name: z.string().max(MAX_SAVE_NAME_LENGTH).nullable(),
  savedAt: z.iso.datetime({ offset: true, error: () => t('a date is written 2026-01-31T18:30:00Z') }),
  origin: z.string().max(MAX_ORIGIN_LENGTH).optional(),
  branch: z.boolean().default(false),
  seed: seedSchema,
  setup: setupSchema,
  board: boardSchema,
});

function checkPart<Part>(file: string, within: PropertyKey[], value: unknown, schema: z.ZodType<Part>): Part {
  checkBulk(file, value, within);
  return checkShape(file, value, schema, within);
}

/** Checks a part whose list at `key` may be of any length. That is checked item by item, up to the first fault. */
function checkLongPart<Key extends string, Item, Part extends Record<Key, Item[]>>(
  file: string,
  within: PropertyKey[],
  value: unknown,
  schema: z.ZodType<Part>,
  [key, itemSchema]: [Key, z.ZodType<Item>],
): Part {
  const list = (value as Record<Key, unknown> | null | undefined)?.[key];
  if (!Array.isArray(list)) return checkPart(file, within, value, schema);
  return {
    ...checkPart(file, within, { ...(value as object), [key]: [] }, schema),
    [key]: list.map((item, index) => checkPart(file, [...within, key, index], item, itemSchema)),
  };
}

function isTooManyValues(bytes: Buffer): boolean {
  let [brackets, commas] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === COMMA) commas++;
    else if (bytes[at] === BRACKET || bytes[at] === BRACE) brackets++;
  }
  return brackets > MAX_BRACKETS || commas > MAX_COMMAS;
}

/** The JSON of a save that this release can read, with its parts still unchecked. */
export function parseDocument(file: string, bytes: Buffer): Record<string, unknown> {
  const refusal = (cause: string): RefusedFile => {
    const wasASave = legacyHookDecode(bytes.subarray(0, OPENING_BYTES)).includes(SAVE_FORMAT);
    return new RefusedFile(file, [wasASave ? cause : NOT_A_SAVE()]);
  };
  if (isTooManyValues(bytes)) throw refusal(t('it holds far more values than any game could'));
  let json: unknown;
  try {
    json = parseJson(file, bytes);
  } catch (error) {
    if (bytes.length === 0) throw error;
    throw refusal(
      t('the save is cut short or damaged ({cause})', { cause: (error as RefusedFile).problems[0] }),
    );
  }
  const document = (json ?? {}) as Record<string, unknown>;
  const { format, version } = document;
  if (format !== SAVE_FORMAT) throw new RefusedFile(file, [NOT_A_SAVE()]);
  if (typeof version === 'number' && version > SAVE_VERSION) {
    throw new RefusedFile(file, [
      t(
        'it was saved by a newer Property Tycoon (format {version}, and this one reads up to {saveVersion}): update the game to open it',
        { version, saveVersion: SAVE_VERSION },
      ),
    ]);
  }
  return document;
}

/** A computer whose memory this release cannot follow forgets its past offers, and plays on. */
function mindOf(stored: StoredMind, seat: number, seed: number, character?: Character): Mind {
  const { level, random, spirits } = stored;
  return (
    mindSchema.safeParse(stored).data ?? { ...createMind(level, seat, seed), random, spirits, character }
  );
}

/** Checks all of a document but its record and pictures. The game gets `id`, since a save has none of its own. */
export function headOf(
  file: string,
  { record, pictures, position, ...document }: Record<string, unknown>,
  id: string,
): SaveHead {
  checkBoardSize(file, document.board, ['board']);
  const { name, savedAt, origin, branch, seed, setup, board } = checkPart(file, [], document, headSchema);
  const schemas = gameSchemas(setup.seats.length, board.squares.length);
  const stored = checkLongPart(file, ['position'], position, schemas.position, ['beats', schemas.beat]);
  const { table, chance, minds, beats, elapsedMs, ...rest } = stored;
  const whole = (stored: StoredTable): Table => ({
    ...stored,
    board,
    rules: setup.rules,
    players: stored.players.map((player, seat) => ({ name: setup.seats[seat].name, ...player })),
  });
  const session: Session = {
    ...rest,
    id,
    seed,
    setup,
    game: { table: whole(table), chance },
    minds: minds.map((mind, seat) => mind && mindOf(mind, seat, seed, setup.seats[seat].character)),
    beats: beats.map((beat) => ({ ...beat, table: whole(beat.table) })),
  };
  const faults = sessionFaults(session).map((fault) => t('the position is impossible: {fault}', { fault }));
  if (faults.length > 0) throw new RefusedFile(file, faults);
  // Version 1 has no origin. There, a game with the same dice and the same players is the same game.
  const firstOrigin = [seed, ...setup.seats.map((seat) => seat.name.trim())].join(' ');
  return { name, savedAt, origin: origin ?? firstOrigin, branch, session, elapsedMs };
}

export function entryOf(file: string, value: unknown, index: number, { game }: Session): RecordEntry {
  const { players, board } = game.table;
  const within = ['record', index];
  const schemas = gameSchemas(players.length, board.squares.length);
  const entry = checkLongPart(file, within, value, schemas.entry, ['events', schemas.event]);
  if (entry.events.some((event) => event.type === 'cardDrawn' && !isCard(board, event)))
    throw new RefusedFile(file, [`${describePath(within)}: ${t('there is no such card')}`]);
  return entry;
}

export function parseSave(file: string, bytes: Buffer, id: string): Save {
  const document = parseDocument(file, bytes);
  const head = headOf(file, document, id);
  if (!Array.isArray(document.record))
    throw new RefusedFile(file, [`record: ${t('missing, or not a list')}`]);
  const record = document.record.map((entry, index) => entryOf(file, entry, index, head.session));
  if (countEvents(record) > head.session.eventCount)
    throw new RefusedFile(file, [t('the record goes on past the position')]);
  const pictures = checkPictures(file, document.pictures, head.session.game.table.board);
  return { ...head, record, ...(pictures && { pictures }) };
}

export function readSave(file: string, id: string): Save {
  return parseSave(file, readBytes(file, MAX_SAVE_MEGABYTES), id);
}
