import { winChances } from '@property-tycoon/engine/computer';
import { useMemo, useState } from 'react';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { useSetting } from '../../state/app';
import { useGame } from '../common/game-context';

/** With the coach on, and no child playing: each seat's chance of winning, as of the last table that was at rest. */
export function useWinChances(isAllowed: boolean): number[] | null {
  const { table, beat } = useGame().view;
  const coach = useSetting('coach') && isAllowed && !isPocketMoney(table.rules);
  const [atRest, setAtRest] = useState(beat ? null : table);
  if (coach && !beat && table !== atRest) setAtRest(table);
  return useMemo(() => (coach && atRest ? winChances(atRest) : null), [coach, atRest]);
}
