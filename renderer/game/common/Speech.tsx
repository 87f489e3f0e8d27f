import type { Character, Mood } from '@property-tycoon/engine/computer';
import type { ReactNode } from 'react';
import { characterAt } from '../../../app/shared/cast';
import { Portrait } from '../../ui/art/Portrait';
import { useGame } from './game-context';
import './speech.css';

interface BubbleProps {
  character: Character;
  mood: Mood | null;
  name: string;
  /** Goes beside the name. */
  note?: ReactNode;
  children: ReactNode;
}

/** A character's face, and a bubble with what they say. */
export function Bubble({ character, mood, name, note, children }: BubbleProps): ReactNode {
  return (
    <div className="speech abreast">
      <Portrait face={character} mood={mood} />
      <div className="bubble framed">
        <div className="speaker abreast">
          <b>
            <bdi>{name}</bdi>
            <span className="unseen">: </span>
          </b>
          {note}
        </div>
        {children}
      </div>
    </div>
  );
}

/** The same, for a computer at the table. */
export function Speech({
  seat,
  ...rest
}: { seat: number } & Pick<BubbleProps, 'note' | 'children'>): ReactNode {
  const { table, setup, moods } = useGame().view;
  const character = characterAt(setup.seats, seat);
  return (
    character && <Bubble character={character} mood={moods[seat]} name={table.players[seat].name} {...rest} />
  );
}
