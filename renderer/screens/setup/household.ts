// The household's players in the set-up form.

import { freePortrait } from '../../../app/shared/cast';
import type { Household, Player } from '../../../app/shared/players/household';
import { lastPlayer } from '../../../app/shared/players/players';
import { isLocked, type Prize } from '../../../app/shared/season/record';
import { isSameName, type Seat } from '../../../app/shared/setup';
import { tell } from '../../state/app';
import { allPlayers, usePlayers } from '../../state/players';
import { numberedName, useForm, type FormSeat } from './form';

/** The tokens or backdrops that can be chosen: all but the season's prizes that nobody here has won. */
export function useUnlocked<Kind extends Prize>(all: readonly Kind[], chosen?: Kind): Kind[] {
  const players = usePlayers(({ household }) => household?.players) ?? [];
  return all.filter((one) => one === chosen || !isLocked(players, one));
}

export function withPlayer(seats: FormSeat[], index: number, { id, name, portrait }: Player): FormSeat[] {
  const { character, numbered, ...seat } = seats[index];
  return seats.map((other, at) => {
    if (at === index) return { ...seat, playedBy: 'person', player: id, name, portrait };
    const mustYield = !other.player && other.portrait === portrait;
    return mustYield
      ? { ...other, portrait: freePortrait([...seats.toSpliced(index, 1), { portrait }]) }
      : other;
  });
}

/** A player's name seats them. Any other makes a guest, or names the player who has no name yet. */
export function withName(seats: FormSeat[], index: number, name: string): FormSeat[] {
  const seat = seats[index];
  if (seat.playedBy !== 'person') return seats.with(index, { ...seat, name, numbered: undefined });
  const free = allPlayers().filter(
    ({ id }) => id === seat.player || seats.every(({ player }) => player !== id),
  );
  const named = free.find((player) => isSameName(player.name, name));
  const player = named ?? free.find(({ id, isUnnamed }) => isUnnamed && id === seat.player);
  const seated = named && named.id !== seat.player ? withPlayer(seats, index, named) : seats;
  return seated.with(index, { ...seated[index], name, numbered: undefined, player: player?.id });
}

/** A face that was picked at the table, or a first name, becomes the player's own. */
export function keepLooks(seats: Seat[]): void {
  for (const seat of seats) {
    const player = allPlayers().find(({ id }) => id === seat.player);
    if (!player) continue;
    const [name, portrait] = [player.isUnnamed ? seat.name : player.name, seat.portrait ?? player.portrait];
    if (name !== player.name || portrait !== player.portrait)
      tell('players:edit', { id: player.id, name, portrait });
  }
}

function inStepWith(given: FormSeat[], now: Household, before: Household | null): FormSeat[] {
  let seats = given;
  for (const [index, seat] of given.entries()) {
    if (!seat.player) continue;
    const [player, was] = [now, before].map((household) =>
      household?.players.find(({ id }) => id === seat.player),
    );
    if (!player)
      seats = seats.with(index, { ...seat, player: undefined, ...numberedName(seats.toSpliced(index, 1)) });
    else if (player.name !== was?.name || player.portrait !== was.portrait)
      seats = withPlayer(seats, index, player);
  }
  const last = lastPlayer(now);
  if (now.last === before?.last || seats.some(({ player }) => player === last.id)) return seats;
  const places = [
    seats.findIndex(({ name, playedBy }) => playedBy === 'person' && isSameName(name, last.name)),
    seats.findIndex(({ player, numbered }) => player ?? numbered),
  ];
  const place = places.find((index) => index >= 0);
  return place === undefined ? seats : withPlayer(seats, place, last);
}

function follow(now: Household | null, before: Household | null): void {
  if (now) useForm.setState(({ seats }) => ({ seats: inStepWith(seats, now, before) }));
}

follow(usePlayers.getState().household, null);
usePlayers.subscribe((now, before) => follow(now.household, before.household));
