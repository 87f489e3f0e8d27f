import type { ReactNode } from 'react';
import { SEAT_LEVELS, type Seat } from '../../../app/shared/setup';
import { capitalised } from '../../ui/controls/capitalised';
import { Select, type Options } from '../../ui/controls/fields';
import { useDraft, withPlayer } from './draft';

const PLAYER_OPTIONS: Options<Seat['playedBy']> = [
  ['person', 'Person'],
  ...SEAT_LEVELS.map((level) => [level, `Computer: ${capitalised(level)}`] as const),
];

/** The choice of who plays a seat: a person, or a computer. */
export function SeatPlayer({ index }: { index: number }): ReactNode {
  const seats = useDraft((draft) => draft.seats);
  return (
    <Select
      label={`Player ${index + 1} is`}
      value={seats[index].playedBy}
      options={PLAYER_OPTIONS}
      onChange={(playedBy) => useDraft.setState({ seats: withPlayer(seats, index, playedBy) })}
    />
  );
}
