import { appraiseOffer } from '@property-tycoon/engine/computer';
import { partyName, money, type Offer } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { useSetting } from '../../state/app';
import { useGame } from '../common/game-context';

/** With the coach on: what a trade is worth to each side. */
export function Appraisal({ offer }: { offer: Offer }): ReactNode {
  const { table } = useGame().view;
  if (!useSetting('coach')) return null;
  const gains = appraiseOffer(table, offer);
  const worthTo = (side: 'from' | 'to'): ReactNode => (
    <>
      <b className={gains[side] < 0 ? 'loss' : 'gain'}>
        {gains[side] > 0 && '+'}
        {money(table.board, gains[side])}
      </b>{' '}
      to {partyName(table, offer[side])}
    </>
  );
  return (
    <p>
      Coach: worth {worthTo('from')}, {worthTo('to')}.
    </p>
  );
}
