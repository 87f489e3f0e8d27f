// Who is in the household. Each function changes it in place.

import { randomUUID } from 'node:crypto';
import { freePortrait } from '../shared/cast';
import { t } from '../shared/language';
import { playerSchema, type Household, type Player } from '../shared/players/household';
import { MAX_FORMER_NAMES, MAX_HOUSEHOLD } from '../shared/players/players';
import { isSameName, nameProblem, type Seat } from '../shared/setup';

export type Looks = Pick<Player, 'name' | 'portrait'>;

/** The names that release 1 gave to seats, in each of its languages. */
const NUMBERED = /^(?:player|jugador|joueur|spieler) (\d)$/i;

const firstName = (): string => t('Player {number}', { number: 1 });

function newPlayer(known: Partial<Player> & Looks): Player {
  return playerSchema.parse({ id: randomUUID(), ...known });
}

function unnamedPlayer(): Player {
  return newPlayer({ name: firstName(), portrait: freePortrait([]), isUnnamed: true });
}

function isFree({ players }: Pick<Household, 'players'>, name: string): boolean {
  return players.every((player) => !isSameName(player.name, name));
}

/**
 * The people of an earlier release's History, in the order given. Whoever never typed a name was "Player 1" in some
 * language, and is one player. A "Player 2" was anybody, and stays a guest.
 */
export function firstHousehold(people: Seat[], hintsSeen: string[]): Household {
  const players: Player[] = [];
  const until = new Date().toISOString();
  for (const { name, portrait = freePortrait(players) } of people) {
    const number = NUMBERED.exec(name.trim())?.[1];
    if (players.length === MAX_HOUSEHOLD || (number && number !== '1')) continue;
    if (!number) {
      if (!nameProblem([name], 0) && isFree({ players }, name))
        players.push(newPlayer({ name: name.trim(), portrait }));
      continue;
    }
    if (!players.some(({ isUnnamed }) => isUnnamed)) players.push({ ...unnamedPlayer(), portrait });
    players.find(({ isUnnamed }) => isUnnamed)!.formerNames.push({ name, until });
  }
  if (players.length === 0) players.push(unnamedPlayer());
  return { last: players[0].id, players: players.map((player) => ({ ...player, hintsSeen })), underway: [] };
}

export function addPlayer(household: Household, { name, portrait }: Looks): string {
  const player = newPlayer({ name: name.trim(), portrait });
  household.players.push(player);
  return player.id;
}

function rename(player: Player, name: string): void {
  if (!isSameName(name, player.name)) {
    player.formerNames.push({ name: player.name, until: new Date().toISOString() });
    // The earliest are those of the games that name no player.
    player.formerNames.splice(MAX_FORMER_NAMES);
  }
  player.name = name;
}

export function restyle(player: Player, { name, portrait }: Looks): void {
  player.isUnnamed &&= name.trim() === player.name;
  player.portrait = portrait;
  rename(player, name.trim());
}

/** A name that nobody typed follows the language. */
export function followLanguage(household: Household): void {
  const player = household.players.find(({ isUnnamed }) => isUnnamed);
  if (player && isFree(household, firstName())) rename(player, firstName());
}

export function removePlayer(household: Household, id: string): void {
  household.players = household.players.filter((player) => player.id !== id);
  if (household.players.length === 0) household.players.push(unnamedPlayer());
  if (household.last === id) household.last = household.players[0].id;
  household.underway = household.underway.filter(({ rated }) => rated.join() !== id);
  for (const game of household.underway) {
    game.rated = game.rated.filter((other) => other !== id);
    delete game.docked?.[id];
  }
}

/** The player of a first launch, who has done nothing yet. */
export function isUntouched(player: Player): boolean {
  const { id, name, portrait, formerNames, hintsSeen, lesson } = player;
  const blank = newPlayer({ id, name, portrait, formerNames, hintsSeen, lesson, isUnnamed: true });
  return JSON.stringify(player) === JSON.stringify(blank);
}

/** Takes in those who are not here, under a free name, and gives them back. Nobody is replaced. */
export function takeIn(household: Household, arrivals: Player[]): Player[] {
  const newcomers = arrivals.filter(({ id }) => household.players.every((player) => player.id !== id));
  if (newcomers.length === 0) return [];
  if (household.players.length === 1 && isUntouched(household.players[0])) {
    household.players = [];
    household.last = newcomers[0].id;
  }
  return newcomers.slice(0, MAX_HOUSEHOLD - household.players.length).map((arrival) => {
    let { name } = arrival;
    const stem = [...name].slice(0, 10).join('').trim();
    for (let number = 2; !isFree(household, name); number++) name = `${stem} (${number})`;
    const isUnnamed = arrival.isUnnamed && household.players.every((player) => !player.isUnnamed);
    const player = { ...arrival, name, isUnnamed };
    household.players.push(player);
    return player;
  });
}
