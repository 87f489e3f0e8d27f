import { CHARACTERS, type Character } from '@property-tycoon/engine/computer';
import { refusalOf, type Refusal, type Table } from '@property-tycoon/engine';
import type { OfferAction } from '@property-tycoon/engine/rules';
import { isSameName, PORTRAITS, type PortraitName, type Seat } from './setup';
import { VOICES } from './words/remarks';

/** Whose face and voice a seat has, or null for a person. One with no character borrows a face by its place. */
export function characterAt(seats: Pick<Seat, 'playedBy' | 'character'>[], seat: number): Character | null {
  const { playedBy, character } = seats[seat];
  return playedBy === 'person' ? null : (character ?? CHARACTERS[seat]);
}

export type FaceName = Character | PortraitName;

/** A computer's character, or the portrait that a person chose. */
export function faceAt(
  seats: Pick<Seat, 'playedBy' | 'character' | 'portrait'>[],
  seat: number,
): FaceName | null {
  return characterAt(seats, seat) ?? seats[seat].portrait ?? null;
}

export function freePortrait(seats: Pick<Seat, 'portrait'>[]): PortraitName {
  return PORTRAITS.find((free) => seats.every(({ portrait }) => portrait !== free)) ?? PORTRAITS[0];
}

export function isCastName(name: string): boolean {
  return CHARACTERS.some((character) => VOICES[character].name === name);
}

/** A seat with another character in it. A name that nobody typed goes with the character. */
export function recast<Place extends Pick<Seat, 'name' | 'character'>>(
  seat: Place,
  character: Character,
): Place {
  return { ...seat, character, name: isCastName(seat.name) ? VOICES[character].name : seat.name };
}

/** The first of the cast who is not at the table, and has no namesake there. */
export function freeCharacter(seats: Pick<Seat, 'name' | 'playedBy' | 'character'>[]): Character {
  const free = CHARACTERS.filter((character) =>
    seats.every((_, seat) => characterAt(seats, seat) !== character),
  );
  return (
    free.find((character) => seats.every(({ name }) => !isSameName(name, VOICES[character].name))) ?? free[0]
  );
}

/** Why a price cannot be asked for an offer's deeds and cards. All that turns on cash is for the price to put right. */
export function priceRefusal(table: Table, offer: OfferAction): Refusal | null {
  const refusal = refusalOf(table, {
    ...offer,
    give: { ...offer.give, cash: 0 },
    get: { ...offer.get, cash: 0 },
  });
  return refusal?.code === 'debtNotCovered' || refusal?.code === 'shortOfInterest' ? null : refusal;
}
