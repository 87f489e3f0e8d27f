import type { ReactNode } from 'react';
import { characterAt } from '../../../app/shared/cast';
import { Portrait } from '../../ui/art/Portrait';
import { useGame } from './game-context';
import './speech.css';

/** A computer's face, and a bubble with what it says. `note` goes beside its name. */
export function Speech({
  seat,
  note,
  children,
}: {
  seat: number;
  note?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { table, setup, moods } = useGame().view;
  const character = characterAt(setup.seats, seat);
  return (
    character && (
      <div className="speech abreast">
        <Portrait face={character} mood={moods[seat]} />
        <div className="bubble framed">
          <div className="speaker abreast">
            <b>
              <bdi>{table.players[seat].name}</bdi>
              <span className="unseen">: </span>
            </b>
            {note}
          </div>
          {children}
        </div>
      </div>
    )
  );
}
