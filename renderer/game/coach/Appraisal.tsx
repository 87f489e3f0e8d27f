import type { Offer } from '@property-tycoon/engine';
import { chancesOfOffer } from '@property-tycoon/engine/analysis';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { partyName, percent } from '../../../app/shared/words/phrases';
import { useSetting } from '../../state/app';
import { rich } from '../../ui/rich';
import { useGame } from '../common/game-context';

/** With the coach on: what a trade does to each side's chance of winning. `quoted` is at a computer's price. */
export function Appraisal({ offer, quoted }: { offer: Offer; quoted?: boolean }): ReactNode {
  const { table } = useGame().view;
  if (!useSetting('coach')) return null;
  const { before, after } = chancesOfOffer(table, offer);
  const change = (seat: number): ReactNode => {
    const [name, was, figure] = [partyName(table, seat), percent(before[seat], 0), percent(after[seat], 0)];
    if (was === figure) return t('{name}’s chance stays at {was}.', { name, was });
    const rises = after[seat] > before[seat];
    const values = { name, was, now: <b className={rises ? 'gain' : 'loss'}>{figure}</b> };
    return rises
      ? rich('{name}’s chance rises from {was} to {now}.', values)
      : rich('{name}’s chance falls from {was} to {now}.', values);
  };
  return (
    <p>
      <b>{quoted ? t('Coach, at that price:') : t('Coach:')}</b> {change(offer.from)} {change(offer.to)}
    </p>
  );
}
