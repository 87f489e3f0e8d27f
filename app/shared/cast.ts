import { CHARACTERS, type Character } from '@property-tycoon/engine/computer';
import type { AsideRemark } from '@property-tycoon/engine/internal';
import type { Seat } from './setup';

/** Something that a computer said unasked. */
export interface Aside {
  seat: number;
  remark: AsideRemark;
  /** It is heard once this many events have been shown. */
  event: number;
}

/** Whose face and voice a seat has, or null for a person. One with no character borrows a face by its place. */
export function characterAt(seats: Pick<Seat, 'playedBy' | 'character'>[], seat: number): Character | null {
  const { playedBy, character } = seats[seat];
  return playedBy === 'person' ? null : (character ?? CHARACTERS[seat]);
}

/** The first of the cast who is not at the table. */
export function freeCharacter(seats: Pick<Seat, 'playedBy' | 'character'>[]): Character {
  const seated = seats.map((_, seat) => characterAt(seats, seat));
  return CHARACTERS.find((character) => !seated.includes(character)) ?? CHARACTERS[0];
}
