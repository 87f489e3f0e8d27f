// Who sat where, and when. A game's set-up always holds those who are there now.

import type { Table } from '@property-tycoon/engine';
import { t } from './language';
import type { Entry, Seated } from './log';
import { isSameName, LEVEL_NAMES, type Occupant, type Seat } from './setup';
import { isolated } from './words/phrases';
import { VOICES } from './words/remarks';

export const MAX_SEAT_CHANGES = 200;

/** For a log that is cut short of them. They are copies, since `commonLength` takes an entry that it knows for a log unchanged so far. */
export function seatChangesToRedo(cut: Entry[]): Seated[] {
  return seatChangesIn(cut).map((change) => ({ ...change }));
}

export function seatChangesIn(log: Entry[]): Seated[] {
  return log.filter((entry) => entry.type === 'seated');
}

/** An occupant with no face must not be left with the seat's present one. */
export function withOccupant({ character, portrait, player, ...seat }: Seat, occupant: Occupant): Seat {
  return { ...seat, ...occupant };
}

/** A new name or face is the same occupant. */
export function isHandover(before: Occupant, after: Occupant): boolean {
  return before.playedBy !== after.playedBy || before.player !== after.player;
}

/** The seats as they were at a place in the log, given those at its end. */
export function seatsAt(seats: Seat[], log: Entry[], place: number): Seat[] {
  return seatChangesIn(log.slice(place)).reduceRight(
    (then, { seat, before }) => then.with(seat, withOccupant(then[seat], before)),
    seats,
  );
}

/** The person in a seat before the `later` changes, by the last name that they took. Null for a computer. */
export function personBefore(seats: Seat[], later: Seated[], seat: number): Occupant | null {
  const occupant =
    later.find((change) => change.seat === seat && isHandover(change.before, change.after))?.before ??
    seats[seat];
  return occupant.playedBy === 'person' ? occupant : null;
}

/** By seat, whoever played most of the rounds. A person who only changes their name is the same person. */
export function mainOccupants(seats: Seat[], changes: Seated[], lastRound: number): Seat[] {
  return seats.map((now, seat) => {
    const spells = [{ occupant: now as Occupant, rounds: 0 }];
    let [spell, until] = [spells[0], lastRound + 0.5];
    for (const { round, before, after } of changes.filter((change) => change.seat === seat).reverse()) {
      spell.rounds += until - round;
      until = round;
      if (!isHandover(before, after)) continue;
      const known = spells.find(
        ({ occupant }) =>
          !isHandover(occupant, before) && (before.player ?? isSameName(occupant.name, before.name)),
      );
      spell = known ?? { occupant: before, rounds: 0 };
      if (!known) spells.push(spell);
    }
    spell.rounds += until - 0.5;
    return withOccupant(now, spells.toSorted((one, other) => other.rounds - one.rounds)[0].occupant);
  });
}

/** Whom each seat that changed hands counts for in the players' records. */
export function describeCredits(seats: Seat[], changes: Seated[], lastRound: number): string[] {
  return mainOccupants(seats, changes, lastRound).flatMap(({ name }, seat) =>
    changes.some((change) => change.seat === seat && isHandover(change.before, change.after))
      ? t('A seat that changed hands counts for {name}, who had it longest.', { name: isolated(name) })
      : [],
  );
}

export function withNames(table: Table, seats: Occupant[]): Table {
  if (table.players.every(({ name }, seat) => name === seats[seat].name)) return table;
  return { ...table, players: table.players.map((player, seat) => ({ ...player, name: seats[seat].name })) };
}

function describeHandover(before: Occupant, after: Occupant): string | null {
  const [former, name] = [isolated(before.name), isolated(after.name)];
  if (before.playedBy === after.playedBy) {
    if (before.player !== after.player) return t('{name} takes over from {former}.', { name, former });
    if (former === name)
      return before.portrait === after.portrait ? null : t('{name} has a new portrait.', { name });
    return before.character === after.character
      ? t('{former} is now called {name}.', { former, name })
      : t('{name} takes over from {former}.', { name, former });
  }
  if (after.playedBy === 'person')
    return former === name
      ? t('A person takes over {name} from the computer.', { name })
      : t('{name} takes over from {former}, a computer.', { name, former });
  const level = LEVEL_NAMES[after.playedBy]();
  if (before.playedBy !== 'person')
    return former === name
      ? t('{name} now plays at the {level} level.', { name, level })
      : t('{name} takes over from {former}, at the {level} level.', { name, former, level });
  return former === name
    ? t('A computer plays on for {former}, at the {level} level.', { former, level })
    : t('{name}, a computer at the {level} level, takes over from {former}.', {
        name,
        level,
        former,
      });
}

export function describeSeatChange({ before, after }: Seated): string {
  const character = after.character && after.character !== before.character && VOICES[after.character].name;
  const style =
    character &&
    (character !== after.name || before.name === after.name) &&
    t('{name} now plays in the style of {character}.', { name: isolated(after.name), character });
  return [describeHandover(before, after), style].filter(Boolean).join(' ');
}
