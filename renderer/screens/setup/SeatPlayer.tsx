import type { ReactNode } from 'react';
import { CharacterChoice } from '../../ui/art/CharacterChoice';
import { Select } from '../../ui/controls/fields';
import { useDraft, withCharacter, withPlayer } from './draft';
import { PLAYER_OPTIONS, SEAT_LABELS } from './seat-words';

/** The choice of who plays a seat: a person, or a computer. */
export function SeatPlayer({ index }: { index: number }): ReactNode {
  const seats = useDraft((draft) => draft.seats);
  const { character } = seats[index];
  return (
    <>
      <Select
        label={SEAT_LABELS.playedBy({ number: index + 1 })}
        value={seats[index].playedBy}
        options={PLAYER_OPTIONS}
        onChange={(playedBy) => useDraft.setState({ seats: withPlayer(seats, index, playedBy) })}
      />
      {character && (
        <CharacterChoice
          label={SEAT_LABELS.character({ number: index + 1 })}
          value={character}
          onChange={(chosen) => useDraft.setState({ seats: withCharacter(seats, index, chosen) })}
        />
      )}
    </>
  );
}
