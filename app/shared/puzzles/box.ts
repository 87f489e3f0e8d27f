// The puzzles that come with the game, as `npm run puzzles` packs them. All are on the standard board, by its usual rules.

import { PRESETS, STANDARD_BOARD, type Player, type Table } from '@property-tycoon/engine';
import { unshuffledGame } from '@property-tycoon/engine/rules';
import { t } from '../language';
import type { BoxedPuzzle } from './puzzle';

interface PackedPuzzle extends Omit<BoxedPuzzle, 'table'> {
  /** These two hold only what differs from a new game. */
  players: Partial<Player>[];
  table: Partial<Table>;
}

function newTable(seats: number): Table {
  const names = Array.from({ length: seats }, (_, seat) => t('Player {number}', { number: seat + 1 }));
  return unshuffledGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names, seed: 0 }).table;
}

function changesIn<Data extends object>(data: Data, usual: object): Partial<Data> {
  const isChanged = ([key, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(usual[key as keyof object]);
  return Object.fromEntries(Object.entries(data).filter(isChanged)) as Partial<Data>;
}

export function packed({ table, ...puzzle }: BoxedPuzzle): PackedPuzzle {
  const { players, ...rest } = table;
  const usual = newTable(players.length);
  return {
    ...puzzle,
    players: players.map((player, seat) => changesIn(player, usual.players[seat])),
    table: changesIn(rest, usual),
  };
}

export function unpacked({ players: changes, table, ...puzzle }: PackedPuzzle): BoxedPuzzle {
  const usual = newTable(changes.length);
  const players = usual.players.map((player, seat) => ({ ...player, ...changes[seat] }));
  return { ...puzzle, table: { ...usual, ...table, players } };
}

/** The window fetches them only when they are wanted. */
export async function openBox(): Promise<BoxedPuzzle[]> {
  const { default: box } = await import('../../../assets/puzzles.json');
  return (box as PackedPuzzle[]).map(unpacked);
}
