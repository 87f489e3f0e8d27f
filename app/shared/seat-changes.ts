// Who sat where, and when. A game's set-up always holds those who are there now.

import { isolated, t, type Table } from '@property-tycoon/engine/internal';
import type { Seat } from './setup';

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

/** The seats as they were for the event at this place in the log. */
export function seatsAt(seats: Seat[], changes: SeatChange[], event: number): Seat[] {
  return seats.map((now, seat) => {
    const next = changes.find((change) => change.seat === seat && change.event > event);
    return next ? { ...now, character: undefined, ...next.before } : now;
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
    return { ...now, ...spells.toSorted((one, other) => other.events - one.events)[0].occupant };
  });
}

export function withNames(table: Table, seats: Occupant[]): Table {
  if (table.players.every(({ name }, seat) => name === seats[seat].name)) return table;
  return { ...table, players: table.players.map((player, seat) => ({ ...player, name: seats[seat].name })) };
}

export function describeSeatChange({ before, after }: SeatChange): string {
  const [was, is] = [isolated(before.name), isolated(after.name)];
  if (before.playedBy === after.playedBy && before.character !== after.character)
    return was === is
      ? t('{is} now plays in another style.', { is })
      : t('{is} takes over from {was}.', { is, was });
  if (before.playedBy === after.playedBy) return t('{was} is now called {is}.', { was, is });
  if (after.playedBy === 'person')
    return was === is
      ? t('A person takes over {is} from the computer.', { is })
      : t('{is} takes over from {was}, a computer.', { is, was });
  if (before.playedBy !== 'person')
    return was === is
      ? t('{is} now plays at the {playedBy} level.', { is, playedBy: after.playedBy })
      : t('{is} takes over from {was}, at the {playedBy} level.', { is, was, playedBy: after.playedBy });
  return was === is
    ? t('A computer plays on for {was}, at the {playedBy} level.', { was, playedBy: after.playedBy })
    : t('{is}, a computer at the {playedBy} level, takes over from {was}.', {
        is,
        playedBy: after.playedBy,
        was,
      });
}
