// As much of a finished game as History needs of every one, and the players' records that come of them.

import { ranking, type Table } from '@property-tycoon/engine';
import type { Currency } from '@property-tycoon/engine/rules';
import type { StoredTable } from '@property-tycoon/engine/schemas';
import type { Stats } from 'node:fs';
import path from 'node:path';
import type { PlayerRecord } from '../shared/contract/saves';
import type { Seated } from '../shared/log';
import { ownerOf, seatFor, type Remembered } from '../shared/players/players';
import { isPocketMoney } from '../shared/pocket-money';
import { mainOccupants } from '../shared/seat-changes';
import { nameKey, type Seat, type Setup } from '../shared/setup';
import { headOf } from './head';
import { checkHead, skimSave, wholeTable } from './read';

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

/** Checking a thousand tables would take longer than all the rest, so only what is worked out from this one is checked. */
function quickOutcome(file: string, id: string, stats?: Stats): Outcome | undefined {
  const document = headOf(file, stats);
  if (!document || document.seatChanges) return undefined;
  const { setup, board, ...label } = checkHead(file, document);
  // Version 2 has its changes of seat here.
  const { table, seatChanges } = document.position as { table: StoredTable; seatChanges?: unknown[] };
  if (seatChanges?.length) return undefined;
  const outcome = outcomeOf(
    { ...label, id, occasion: setup.occasion },
    setup.seats,
    [],
    wholeTable(table, setup, board),
  );
  return outcome.standings.every(({ worth }) => Number.isInteger(worth)) ? outcome : undefined;
}

export function readOutcome(file: string, stats?: Stats): Outcome {
  const id = path.parse(file).name;
  try {
    const outcome = quickOutcome(file, id, stats);
    if (outcome) return outcome;
  } catch {
    // The checks that it passed over will say what is wrong.
  }
  const { session, seatChanges, ...label } = skimSave(file, id);
  const { seats, occasion } = session.setup;
  return outcomeOf({ ...label, id, occasion }, seats, seatChanges, session.game.table);
}

/** People first, and then by wins. `games` has the latest first, and its branches and prepared games do not count. */
export function recordsOf(games: Outcome[], players: Remembered[] = []): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { standings, currency, savedAt } of games
    .filter((game) => !game.branch && !game.isPrepared)
    .reverse()) {
    for (const { seat: sat, place, worth, isBankrupt } of standings) {
      const owner = sat.playedBy === 'person' && ownerOf(players, sat, savedAt);
      const seat = owner ? seatFor(owner, sat.token) : sat;
      const identity = `${seat.playedBy} ${nameKey(seat.name)}`;
      const before = records.get(identity) ?? {
        played: 0,
        won: 0,
        bankrupt: 0,
        bestWorth: 0,
        currency,
        streak: 0,
      };
      records.set(identity, {
        identity,
        seat,
        played: before.played + 1,
        won: before.won + Number(place === 1),
        bankrupt: before.bankrupt + Number(isBankrupt),
        bestWorth: Math.max(before.bestWorth, worth),
        currency: worth > before.bestWorth ? currency : before.currency,
        streak: place === 1 ? before.streak + 1 : 0,
      });
    }
  }
  const isComputer = ({ seat }: PlayerRecord): number => Number(seat.playedBy !== 'person');
  return [...records.values()].sort(
    (one, other) => isComputer(one) - isComputer(other) || other.won - one.won || other.played - one.played,
  );
}
