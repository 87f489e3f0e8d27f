import { MAX_PLAYERS, MIN_PLAYERS } from '@property-tycoon/engine/internal';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEAT_LEVELS, nameProblem, TOKENS, type Seat } from '../../../app/shared/setup';
import { TokenBadge } from '../../ui/art/TokenBadge';
import { Button } from '../../ui/controls/Button';
import { capitalised } from '../../ui/controls/capitalised';
import { Select, TextField, type Options } from '../../ui/controls/fields';
import { useDraft, withNewSeat, withPlayer, withToken } from './draft';

const TOKEN_OPTIONS = TOKENS.map((token) => [token, capitalised(token)] as const);
const PLAYER_OPTIONS: Options<Seat['playedBy']> = [
  ['person', 'Person'],
  ...SEAT_LEVELS.map((level) => [level, `Computer: ${capitalised(level)}`] as const),
];

export function Seats(): ReactNode {
  const seats = useDraft((draft) => draft.seats);
  const change = (changed: Seat[]): void => useDraft.setState({ seats: changed });
  const names = seats.map(({ name }) => name);
  return (
    <section className="sheet">
      <h2>Players</h2>
      <ol>
        {seats.map((seat, index) => (
          <li className="seat" key={index}>
            <TokenBadge token={seat.token} />
            <TextField
              label={`Name of player ${index + 1}`}
              value={seat.name}
              problem={nameProblem(names, index)}
              onChange={(name) => change(seats.with(index, { ...seat, name }))}
            />
            <Select
              label={`Token of player ${index + 1}`}
              value={seat.token}
              options={TOKEN_OPTIONS}
              onChange={(token) => change(withToken(seats, index, token))}
            />
            <Select
              label={`Player ${index + 1} is`}
              value={seat.playedBy}
              options={PLAYER_OPTIONS}
              onChange={(playedBy) => change(withPlayer(seats, index, playedBy))}
            />
            <Button
              size="small"
              look="quiet"
              icon={X}
              aria-label={`Remove player ${index + 1}`}
              whyNot={seats.length === MIN_PLAYERS ? 'A game needs two players.' : null}
              // The next seat's button comes under the pointer, so a double click would remove two.
              onClick={({ detail }) => detail < 2 && change(seats.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <div className="labelled">
        <p className="caption soft">Play goes in this order.</p>
        <Button
          icon={Plus}
          whyNot={seats.length === MAX_PLAYERS ? 'The table seats six.' : null}
          onClick={() => change(withNewSeat(seats))}
        >
          Add player
        </Button>
      </div>
    </section>
  );
}
