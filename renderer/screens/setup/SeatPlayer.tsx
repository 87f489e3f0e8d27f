import type { ReactNode } from 'react';
import { SEAT_LEVELS, type Seat } from '../../../app/shared/setup';
import { CharacterChoice } from '../../ui/art/CharacterChoice';
import { capitalised } from '../../ui/controls/capitalised';
import { Select, type Options } from '../../ui/controls/fields';
import { useDraft, withCharacter, withPlayer } from './draft';

const PLAYER_OPTIONS: Options<Seat['playedBy']> = [
  ['person', 'Person'],
  ...SEAT_LEVELS.map((level) => [level, `Computer: ${capitalised(level)}`] as const),
];

/** The choice of who plays a seat: a person, or a computer. */
export function SeatPlayer({ index }: { index: number }): ReactNode {
  const seats = useDraft((draft) => draft.seats);
  const { character } = seats[index];
  return (
    <>
      <Select
        label={`Player ${index + 1} is`}
        value={seats[index].playedBy}
        options={PLAYER_OPTIONS}
        onChange={(playedBy) => useDraft.setState({ seats: withPlayer(seats, index, playedBy) })}
      />
      {character && (
        <CharacterChoice
          label={`Character of player ${index + 1}`}
          value={character}
          onChange={(chosen) => useDraft.setState({ seats: withCharacter(seats, index, chosen) })}
        />
      )}
    </>
  );
}
