// What set-up and the Players dialog both say of a seat.

import { phrase, type Phrase } from '../../../app/shared/language';
import type { Known } from '../../../app/shared/players/players';
import { SEAT_LEVELS, type Occupant, type Seat } from '../../../app/shared/setup';
import type { Options } from '../../ui/controls/fields';

const PLAYED_BY: Record<Seat['playedBy'], Phrase> = {
  person: phrase('Guest'),
  easy: phrase('Computer: Easy'),
  normal: phrase('Computer: Normal'),
  keen: phrase('Computer: Keen'),
  hard: phrase('Computer: Hard'),
  expert: phrase('Computer: Expert'),
};

/** The players who sit nowhere else, by their ids, and then a guest and each level. */
export function sitterOptions(players: Known[], seats: Occupant[], index: number): Options<string> {
  const free = players.filter(({ id }) => seats.every(({ player }, seat) => seat === index || player !== id));
  return [
    ...free.map(({ id, name }) => [id, name] as const),
    ...(['person', ...SEAT_LEVELS] as const).map((kind) => [kind, PLAYED_BY[kind]] as const),
  ];
}

export const SEAT_LABELS = {
  name: phrase('Name of player {number}'),
  playedBy: phrase('Player {number} is', 'followed by a choice of person or computer'),
  portrait: phrase('Portrait of player {number}'),
  character: phrase('Character of player {number}'),
};
