// Who sat where, and when. A game's set-up always holds those who are there now.

import type { Table } from '@property-tycoon/engine';
import { t } from './language';
import { LEVEL_NAMES } from './level-names';
import type { Seat } from './setup';
import { isolated } from './words/phrases';

export const MAX_SEAT_CHANGES = 200;

export type Occupant = Pick<Seat, 'name' | 'playedBy' | 'character'>;

export interface SeatChange {
  /** How many events the game had had. */
  event: number;
  round: number;
  seat: number;
  before: Occupant;
  after: Occupant;
}

/** An occupant with no character must not be left with the seat's present one. */
function withOccupant({ character, ...seat }: Seat, occupant: Occupant): Seat {
  return { ...seat, ...occupant };
}

/** The seats as they were for the event at this place in the log. */
export function seatsAt(seats: Seat[], changes: SeatChange[], event: number): Seat[] {
  return seats.map((now, seat) => {
    const next = changes.find((change) => change.seat === seat && change.event > event);
    return next ? withOccupant(now, next.before) : now;
  });
}

/** The person in a seat at this place in the log, by the last name that they took. Null for a computer. */
export function personAt(seats: Seat[], changes: SeatChange[], seat: number, event: number): string | null {
  const later = changes.filter((change) => change.seat === seat && change.event > event);
  const { playedBy, name } =
    later.find(({ before, after }) => before.playedBy !== after.playedBy)?.before ?? seats[seat];
  return playedBy === 'person' ? name : null;
}

/** By seat, whoever played most of the game. A person who only changes their name is the same person. */
export function mainOccupants(seats: Seat[], changes: SeatChange[], eventCount: number): Seat[] {
  return seats.map((now, seat) => {
    const spells = [{ occupant: now as Occupant, events: 0 }];
    let [spell, until] = [spells[0], eventCount];
    for (const { event, before, after } of changes.filter((change) => change.seat === seat).reverse()) {
      spell.events += until - event;
      until = event;
      if (before.playedBy === after.playedBy) continue;
      const known = spells.find(
        ({ occupant }) => occupant.name === before.name && occupant.playedBy === before.playedBy,
      );
      spell = known ?? { occupant: before, events: 0 };
      if (!known) spells.push(spell);
    }
    spell.events += until;
    return withOccupant(now, spells.toSorted((one, other) => other.events - one.events)[0].occupant);
  });
}

export function withNames(table: Table, seats: Occupant[]): Table {
  if (table.players.every(({ name }, seat) => name === seats[seat].name)) return table;
  return { ...table, players: table.players.map((player, seat) => ({ ...player, name: seats[seat].name })) };
}

export function describeSeatChange({ before, after }: SeatChange): string {
  const [former, name] = [isolated(before.name), isolated(after.name)];
  if (before.playedBy === after.playedBy && before.character !== after.character)
    return former === name
      ? t('{name} now plays in another style.', { name })
      : t('{name} takes over from {former}.', { name, former });
  if (before.playedBy === after.playedBy) return t('{former} is now called {name}.', { former, name });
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
