// The players, as they are named, pictured and heard at the table.

import { BANK } from '@property-tycoon/engine';
import type { Character, Mood } from '@property-tycoon/engine/computer';
import type { Party } from '@property-tycoon/engine/rules';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { characterAt, faceAt } from '../../../app/shared/cast';
import { phrase, t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { Portrait } from '../../ui/art/Portrait';
import { Piece, TokenBadge } from '../../ui/art/tokens';
import './common.css';
import { useGame } from './game-context';

export const STATUS_NAMES = {
  jailed: phrase('In jail'),
  bankrupt: phrase('Bankrupt'),
  retired: phrase('Retired'),
};

export function PlayerName({ seat }: { seat: Party }): ReactNode {
  const { table, setup } = useGame().view;
  if (seat < 0) return seat === BANK ? t('The bank') : t('The Free Parking pot');
  return (
    <>
      <TokenBadge token={setup.seats[seat].token} /> <bdi>{table.players[seat].name}</bdi>
    </>
  );
}

/** Nobody knows how a person feels, so their portrait changes only for jail, ruin and victory. */
export function moodAt({ setup, moods, table: { decision, players } }: GameView, seat: number): Mood | null {
  if (setup.seats[seat].playedBy !== 'person') return moods[seat];
  if (decision.kind === 'over' && decision.winners.includes(seat)) return 'delighted';
  return players[seat].status === 'jailed' || players[seat].status === 'bankrupt' ? 'glum' : 'calm';
}

/** A player in a picture: their face, or failing that their piece. Any other party is the bank. */
export function Figure({ seat }: { seat: number }): ReactNode {
  const { view } = useGame();
  const { seats } = view.setup;
  if (seat < 0) return <Landmark className="bank" />;
  const face = faceAt(seats, seat);
  return (
    <span className="figure">
      {face ? <Portrait face={face} mood={moodAt(view, seat)} /> : <Piece token={seats[seat].token} />}
    </span>
  );
}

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
