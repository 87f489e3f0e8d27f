import type { ReactNode } from 'react';
import type { Seat } from '../../../app/shared/setup';
import { TokenBadge } from './TokenBadge';

/** A player of a game that need not be the one on the table. */
export function SeatName({ seat }: { seat: Seat }): ReactNode {
  return (
    <span>
      <TokenBadge token={seat.token} /> <bdi>{seat.name}</bdi>
    </span>
  );
}
