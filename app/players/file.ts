// players.json and an exported player have one format, so either can be imported.

import * as z from 'zod';
import { checkBulk } from '../files/bulk';
import { checkShape, parseJson } from '../files/json';
import { readBytes, UnreadableFile } from '../files/read';
import { t } from '../shared/language';
import { householdSchema, playerSchema, type Household, type Player } from '../shared/players/household';
import { MAX_HOUSEHOLD, MAX_PLAYERS_MEGABYTES, PLAYERS_FORMAT } from '../shared/players/players';
import { RefusedFile } from '../shared/refused-file';
import { nameKey } from '../shared/setup';

const FORMAT = { format: PLAYERS_FORMAT, version: 1 } as const;

/** It may well be sound, so it is never taken for damaged. */
export class NewerFile extends UnreadableFile {}

const outlineSchema = householdSchema.extend({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  players: z.array(z.unknown()).min(1).max(MAX_HOUSEHOLD),
});

export function householdText(household: Household): string {
  return `${JSON.stringify({ ...FORMAT, ...household })}\n`;
}

export function checkPlayer(file: string, value: unknown, index: number): Player {
  checkBulk(file, value, ['players', index]);
  return checkShape(file, value, playerSchema, ['players', index]);
}

export function readHousehold(file: string, bytes = readBytes(file, MAX_PLAYERS_MEGABYTES)): Household {
  const json = Object(parseJson(file, bytes)) as Record<string, unknown>;
  if (json.format !== FORMAT.format)
    throw new RefusedFile(file, [t('this is not a file of Property Tycoon players')]);
  if (typeof json.version === 'number' && json.version > FORMAT.version)
    throw new NewerFile(file, [t('the players were saved by a newer Property Tycoon: update the game')]);
  checkBulk(file, { ...json, players: null });
  const { last, underway, players: unchecked } = checkShape(file, json, outlineSchema);
  const players: Player[] = [];
  for (const [index, value] of unchecked.entries()) {
    const player = checkPlayer(file, value, index);
    if (players.some(({ id, name }) => id === player.id || nameKey(name) === nameKey(player.name)))
      throw new RefusedFile(file, [t('{name} is listed twice', { name: player.name })]);
    players.push(player);
  }
  return { last: players.some(({ id }) => id === last) ? last : players[0].id, players, underway };
}
