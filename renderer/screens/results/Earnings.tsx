import type { ReactNode } from 'react';
import type { Earned } from '../../../app/shared/players/household';
import { useGame } from '../../game/common/game-context';
import { usePlayers } from '../../state/players';

type Words = { [Kind in Earned['kind']]?: (earned: Extract<Earned, { kind: Kind }>) => ReactNode };

const WORDS: Words = {};

/** What the game brought the player in a seat, a line for each thing. */
export function Earnings({ seat }: { seat: number }): ReactNode {
  const { id } = useGame().view;
  const earned = usePlayers(({ credit }) => (credit?.gameId === id ? credit.earned[seat] : undefined));
  return earned?.map((one, index) => (
    <p key={index} className="award">
      {(WORDS[one.kind] as ((earned: Earned) => ReactNode) | undefined)?.(one)}
    </p>
  ));
}
