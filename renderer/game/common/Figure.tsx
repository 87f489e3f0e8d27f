import type { ReactNode } from 'react';
import { characterAt } from '../../../app/shared/cast';
import { Piece } from '../../ui/art/tokens';
import { Portrait } from '../../ui/art/Portrait';
import { useGame } from './game-context';

/** A player in a picture: a computer's face, or a person's piece. */
export function Figure({ seat }: { seat: number }): ReactNode {
  const { setup, moods } = useGame().view;
  const character = characterAt(setup.seats, seat);
  return (
    <span className="figure">
      {character ? (
        <Portrait character={character} mood={moods[seat]} />
      ) : (
        <Piece token={setup.seats[seat].token} />
      )}
    </span>
  );
}
