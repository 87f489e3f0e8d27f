// What set-up and the Players dialog both say of a seat.

import { phrase, type Phrase } from '../../../app/shared/language';
import { SEAT_LEVELS, type Seat } from '../../../app/shared/setup';

const PLAYED_BY: Record<Seat['playedBy'], Phrase> = {
  person: phrase('Person'),
  easy: phrase('Computer: Easy'),
  normal: phrase('Computer: Normal'),
  keen: phrase('Computer: Keen'),
  hard: phrase('Computer: Hard'),
  expert: phrase('Computer: Expert'),
};

export const PLAYER_OPTIONS = (['person', ...SEAT_LEVELS] as const).map(
  (kind) => [kind, PLAYED_BY[kind]] as const,
);

export const SEAT_LABELS = {
  name: phrase('Name of player {number}'),
  playedBy: phrase('Player {number} is', 'followed by a choice of person or computer'),
  portrait: phrase('Portrait of player {number}'),
  character: phrase('Character of player {number}'),
};
