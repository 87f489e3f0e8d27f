// As much of a finished game as History needs of every one, read without its record.

import { ranking, type Board, type Table } from '@property-tycoon/engine';
import type { Currency } from '@property-tycoon/engine/rules';
import type { StoredTable } from '@property-tycoon/engine/schemas';
import path from 'node:path';
import * as z from 'zod';
import type { Seated } from '../shared/log';
import { boardSchema } from '../shared/schemas/engine';
import { setupSchema } from '../shared/schemas/setup';
import { isPocketMoney } from '../shared/pocket-money';
import { mainOccupants, seatChangesIn } from '../shared/seat-changes';
import type { Seat, Setup } from '../shared/setup';
import { headOf } from './head';
import { skimSave } from './read';
import { gameSchemas } from './schemas/position';

export interface Outcome {
  id: string;
  savedAt: string;
  origin: string;
  branch: boolean;
  hadAPerson: boolean;
  /** A child's game says nothing of how well anyone plays the others. */
  isPocketMoney: boolean;
  /** Nor does one that began from a prepared opening. */
  isPrepared: boolean;
  currency: Currency;
  /** Each `seat` is whoever played most of the game there. */
  standings: { seat: Seat; place: number; worth: number; isBankrupt: boolean }[];
}

type Label = Pick<Outcome, 'id' | 'savedAt' | 'origin' | 'branch'> & Pick<Setup, 'occasion'>;

export function outcomeOf(
  { id, savedAt, origin, branch, occasion }: Label,
  seats: Seat[],
  changes: Seated[],
  table: Table,
): Outcome {
  const credited = mainOccupants(seats, changes, table.round);
  const { currency, currencySide } = table.board;
  return {
    id,
    savedAt,
    origin,
    branch,
    hadAPerson: [...seats, ...changes.map(({ before }) => before)].some(
      ({ playedBy }) => playedBy === 'person',
    ),
    isPocketMoney: isPocketMoney(table.rules),
    isPrepared: occasion !== undefined && occasion.kind !== 'daily',
    currency: { currency, currencySide },
    standings: ranking(table).map(({ seat, place, worth }) => ({
      seat: credited[seat],
      place,
      worth,
      isBankrupt: table.players[seat].status === 'bankrupt',
    })),
  };
}

const MAX_REMEMBERED = 20;

/** Most games share their board, and many their set-up, with others. */
function checkedOnce<Value>(schema: z.ZodType<Value>): (json: string) => Value {
  const known: [string, Value][] = [];
  return (json) => {
    const found = known.find(([text]) => text === json);
    if (found) return found[1];
    const value = schema.parse(JSON.parse(json));
    known.unshift([json, value]);
    known.splice(MAX_REMEMBERED);
    return value;
  };
}

const boardIn = checkedOnce<Board>(boardSchema);
const setupIn = checkedOnce(setupSchema);
const labelSchema = z.tuple([z.iso.datetime({ offset: true }), z.string(), z.boolean()]);

function outcomeIn(head: Record<string, string>, id: string): Outcome {
  const [savedAt, origin, branch] = labelSchema.parse(
    JSON.parse(`[${head.savedAt},${head.origin},${head.branch}]`),
  );
  const [board, { seats, rules, occasion }] = [boardIn(head.board), setupIn(head.setup)];
  const size = [seats.length, board.squares.length] as const;
  const position = JSON.parse(head.position) as {
    table: StoredTable;
    seatChanges?: Record<string, unknown>[];
  };
  // Checking every table would take longer than all the rest, so only what is worked out from it is checked.
  const { table } = position;
  // Version 2 has them in the position.
  const listed = position.seatChanges ?? (JSON.parse(head.seatChanges ?? '[]') as Record<string, unknown>[]);
  const changes = listed.map(({ event, ...change }) =>
    gameSchemas(...size).entry.parse({ ...change, type: 'seated' }),
  );
  const players = table.players.map((player, seat) => ({ name: seats[seat].name, ...player }));
  return outcomeOf({ id, savedAt, origin, branch, occasion }, seats, seatChangesIn(changes), {
    ...table,
    board,
    rules,
    players,
  });
}

export function readOutcome(file: string): Outcome {
  const [head, id] = [headOf(file), path.parse(file).name];
  try {
    const outcome = head && outcomeIn(head, id);
    if (outcome?.standings.every(({ seat, worth }) => seat && Number.isInteger(worth))) return outcome;
  } catch {
    // The whole file is read instead, which says what is wrong, if anything is.
  }
  const { session, seatChanges, ...label } = skimSave(file, id);
  const { seats, occasion } = session.setup;
  return outcomeOf({ ...label, id, occasion }, seats, seatChanges, session.game.table);
}
