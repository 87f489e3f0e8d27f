import { partyName, type Party } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { TokenBadge } from '../../ui/art/TokenBadge';
import { capitalised } from '../../ui/controls/capitalised';
import { useGame } from './game-context';

export function PlayerName({ seat }: { seat: Party }): ReactNode {
  const { table, setup } = useGame().view;
  if (seat < 0) return capitalised(partyName(table, seat));
  return (
    <>
      <TokenBadge token={setup.seats[seat].token} /> <bdi>{table.players[seat].name}</bdi>
    </>
  );
}
