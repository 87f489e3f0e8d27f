import type { Board, Game, Table } from '@property-tycoon/engine';
import { createMind, type Character, type Mind } from '@property-tycoon/engine/computer';
import { gameFaults, isCard } from '@property-tycoon/engine/rules';
import type { StoredTable } from '@property-tycoon/engine/schemas';
import * as z from 'zod';
import { checkBoardSize, checkBulk } from '../files/bulk';
import { checkShape, refusalAt } from '../files/json';
import { checkPictures } from '../files/pictures';
import { readBytes } from '../files/read';
import { nextBeat, type Snapshot } from '../flow/session';
import { withBackdropOf } from '../shared/boards/backdrop';
import { spoken, t } from '../shared/language';
import type { Entry, Seated } from '../shared/log';
import { RefusedFile } from '../shared/refused-file';
import { MAX_SAVE_MEGABYTES, MAX_SAVE_NAME_LENGTH, SAVE_FORMAT, SAVE_VERSION } from '../shared/save-limits';
import { boardSchema } from '../shared/schemas/engine';
import { seedSchema, setupSchema } from '../shared/schemas/setup';
import { MAX_SEAT_CHANGES, seatChangesIn } from '../shared/seat-changes';
import type { Setup } from '../shared/setup';
import { parseDocument } from './document';
import type { Save, SaveHead, Skim } from './format';
import { headOf } from './head';
import {
  FIRST_VERSION_WITH_A_LOG,
  migrated,
  oldPositionSchema,
  splitOldPosition,
  type OldLog,
} from './migrate';
import { mindSchema } from './schemas/mind';
import { saveSchemas, type SaveSchemas, type StoredGame, type StoredMind } from './schemas/position';

type Path = PropertyKey[];
type Json = Record<string, unknown>;

const MAX_ORIGIN_LENGTH = 1000;

const labelSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  version: z.int().min(1).max(SAVE_VERSION),
  name: z.string().max(MAX_SAVE_NAME_LENGTH).nullable(),
  savedAt: z.iso.datetime({ offset: true, error: () => t('a date is written 2026-01-31T18:30:00Z') }),
  origin: z.string().max(MAX_ORIGIN_LENGTH).optional(),
  branch: z.boolean().default(false),
  seed: seedSchema,
});

interface Head extends z.output<typeof labelSchema> {
  origin: string;
  setup: Setup;
  board: Board;
}

function checkPart<Part>(file: string, within: Path, value: unknown, schema: z.ZodType<Part>): Part {
  checkBulk(file, value, within);
  return checkShape(file, value, schema, within);
}

const [setups, boards] = [new WeakMap<object, Setup>(), new WeakMap<object, Board>()];

function checkedOnce<Part>(checked: WeakMap<object, Part>, value: unknown, check: () => Part): Part {
  const key = Object(value) as object;
  if (!checked.has(key)) checked.set(key, check());
  return checked.get(key)!;
}

/** All of a document that does not change in play. */
export function checkHead(file: string, document: Json): Head {
  const { prologue, record, pictures, seatChanges, opening, position, setup, board, ...label } = document;
  const { origin, ...checked } = checkPart(file, [], label, labelSchema);
  const parts = {
    setup: checkedOnce(setups, setup, () => checkPart(file, ['setup'], setup, setupSchema)),
    board: checkedOnce(boards, board, () => {
      checkBoardSize(file, board, ['board']);
      return checkShape(file, board, boardSchema, ['board']);
    }),
  };
  // Version 1 has no origin. There, a game with the same dice and the same players is the same game.
  const firstOrigin = [checked.seed, ...parts.setup.seats.map(({ name }) => name.trim())].join(' ');
  return { ...checked, ...parts, origin: origin ?? firstOrigin };
}

export function wholeTable(table: StoredTable, { seats, rules }: Setup, board: Board): Table {
  const players = table.players.map((player, seat) => ({ name: seats[seat].name, ...player }));
  return { ...table, board, rules, players };
}

/** A computer whose memory this release cannot follow forgets its past offers, and plays on. */
function mindOf(stored: StoredMind, seat: number, seed: number, character?: Character): Mind {
  const { level, random, spirits } = stored;
  return (
    mindSchema.safeParse(stored).data ?? { ...createMind(level, seat, seed), random, spirits, character }
  );
}

function faultsOf({ opening, game, setup, minds }: Snapshot): string[] {
  const faults = [game, opening.prepared].flatMap((one) => (one ? gameFaults(one, spoken()) : []));
  for (const [seat, { name, playedBy }] of setup.seats.entries()) {
    if ((minds[seat]?.level ?? 'person') !== playedBy)
      faults.push(t('the mind of {name} is not of that seat', { name }));
    if (minds[seat]?.random.every((word) => word === 0))
      faults.push(t('the generator of {name} is blank', { name }));
  }
  return faults.map((fault) => t('the position is impossible: {fault}', { fault }));
}

/** Checks a document's head at once, and then its log entry by entry, so that the first fault stops it. */
export class SaveReader {
  private readonly head: SaveHead;
  private readonly schemas: SaveSchemas;
  private readonly cursor: number;
  private readonly oldLog?: OldLog;
  private events = 0;

  /** The game gets `id`, since a save has none of its own. */
  constructor(
    private readonly file: string,
    private readonly document: Json,
    id: string,
  ) {
    const { version, name, savedAt, origin, branch, seed, setup, board: stored } = checkHead(file, document);
    let { position } = document;
    const board = withBackdropOf(version, stored);
    this.schemas = saveSchemas(setup.seats.length, board.squares.length);
    if (version < FIRST_VERSION_WITH_A_LOG) {
      const old = checkShape(file, position, oldPositionSchema, ['position']);
      const check = (value: unknown, path: Path): Entry =>
        this.check(['position', ...path], value, this.schemas.entry);
      ({ position, oldLog: this.oldLog } = splitOldPosition(old, check));
    }
    const { table, chance, minds, cursor, ...rest } = this.check(
      ['position'],
      position,
      this.schemas.position,
    );
    const prepared = this.check(['opening'], document.opening ?? null, this.schemas.game.nullable());
    const whole = ({ table, chance }: StoredGame): Game => ({
      table: wholeTable(table, setup, board),
      chance,
    });
    const session: Snapshot = {
      ...rest,
      id,
      opening: { seed, prepared: prepared && whole(prepared) },
      setup,
      game: whole({ table, chance }),
      minds: minds.map((mind, seat) => mind && mindOf(mind, seat, seed, setup.seats[seat].character)),
    };
    const faults = faultsOf(session);
    if (faults.length > 0) throw new RefusedFile(file, faults);
    this.head = { name, savedAt, origin, branch, session };
    this.cursor = cursor;
  }

  get isOld(): boolean {
    return this.oldLog !== undefined;
  }

  entry(value: unknown, within: Path = []): Entry {
    const entry = this.check(within, value, this.schemas.entry);
    if (entry.type === 'cardDrawn' && !isCard(this.head.session.game.table.board, entry))
      throw refusalAt(this.file, within, t('there is no such card'));
    return entry;
  }

  entries(value: unknown, within: Path): Entry[] {
    return this.list(value, within).map((entry, index) => this.entry(entry, [...within, index]));
  }

  /** An item of the record: an action, and the entries that follow it. */
  recorded(value: unknown, within: Path = []): Entry[] {
    const { events, ...acted } = Object(value) as Json;
    const action = this.entry({ ...acted, type: 'acted' }, within);
    const entries = this.entries(events, [...within, 'events']);
    if (this.oldLog && (this.events += entries.length) > this.oldLog.events)
      throw new RefusedFile(this.file, [t('the record goes on past the position')]);
    return [action, ...entries];
  }

  list(value: unknown, within: Path): unknown[] {
    if (!Array.isArray(value)) throw refusalAt(this.file, within, t('missing, or not a list'));
    return value;
  }

  skim(): Skim {
    const entries =
      this.oldLog?.notes.map(({ entry }) => entry) ??
      this.entries(this.document.seatChanges ?? [], ['seatChanges']);
    return { ...this.head, seatChanges: this.seatChanges(entries) };
  }

  /** `isDamaged` if damage has taken the log's end. */
  save(entries: Entry[], isDamaged = false): Save {
    const { head, oldLog } = this;
    const isCut = isDamaged || this.cursor > entries.length;
    this.seatChanges(entries);
    if (oldLog) return { ...head, session: migrated(head.session, oldLog, entries) };
    const log: Entry[] = isCut ? [...entries, { type: 'lost' }] : entries;
    const cursor = isCut ? log.length : nextBeat(log, this.cursor);
    return { ...head, session: { ...head.session, log, cursor } };
  }

  private seatChanges(entries: Entry[]): Seated[] {
    const changes = seatChangesIn(entries);
    if (changes.length <= MAX_SEAT_CHANGES) return changes;
    throw refusalAt(
      this.file,
      ['record'],
      t('Seats can change {most} times in one game.', { most: MAX_SEAT_CHANGES }),
    );
  }

  private check<Part>(within: Path, value: unknown, schema: z.ZodType<Part>): Part {
    return checkPart(this.file, within, value, schema);
  }
}

export function parseSave(file: string, bytes: Buffer, id: string): Save {
  const document = parseDocument(file, bytes);
  const reader = new SaveReader(file, document, id);
  const save = reader.save([
    ...reader.entries(document.prologue ?? [], ['prologue']),
    ...reader
      .list(document.record, ['record'])
      .flatMap((item, index) => reader.recorded(item, ['record', index])),
  ]);
  const pictures = checkPictures(file, document.pictures, save.session.game.table.board);
  return { ...save, ...(pictures && { pictures }) };
}

export function readSave(file: string, id: string): Save {
  return parseSave(file, readBytes(file, MAX_SAVE_MEGABYTES), id);
}

/** Only a file that is laid out in another way is read whole, which also says what is wrong with one that is damaged. */
export function skimSave(file: string, id: string): Skim {
  return new SaveReader(
    file,
    headOf(file) ?? parseDocument(file, readBytes(file, MAX_SAVE_MEGABYTES)),
    id,
  ).skim();
}
