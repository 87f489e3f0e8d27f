import type { Mood } from '@property-tycoon/engine/computer';
import type { ReactNode } from 'react';
import { faceAt } from '../../../app/shared/cast';
import type { GameView } from '../../../app/shared/view';
import { Portrait } from '../../ui/art/Portrait';
import { Piece } from '../../ui/art/tokens';
import { useGame } from './game-context';

/** Nobody knows how a person feels, so their portrait changes only for jail, ruin and victory. */
export function moodAt({ setup, moods, table: { decision, players } }: GameView, seat: number): Mood | null {
  if (setup.seats[seat].playedBy !== 'person') return moods[seat];
  if (decision.kind === 'over' && decision.winners.includes(seat)) return 'delighted';
  return players[seat].status === 'jailed' || players[seat].status === 'bankrupt' ? 'glum' : 'calm';
}

/** A player in a picture: their face, or failing that their piece. */
export function Figure({ seat }: { seat: number }): ReactNode {
  const { view } = useGame();
  const { seats } = view.setup;
  const face = faceAt(seats, seat);
  return (
    <span className="figure">
      {face ? <Portrait face={face} mood={moodAt(view, seat)} /> : <Piece token={seats[seat].token} />}
    </span>
  );
}
