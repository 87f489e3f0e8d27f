// What the coach adds to the table: advice, a trade's appraisal, and each player's chance.

import type { Offer } from '@property-tycoon/engine';
import { chancesOfOffer } from '@property-tycoon/engine/analysis';
import { winChances, type Advice } from '@property-tycoon/engine/computer';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { adviceIn, coached } from '../../../app/shared/coaching';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { partyName, percent } from '../../../app/shared/words/phrases';
import { useSetting, warn } from '../../state/app';
import { request } from '../../state/ipc';
import { rich } from '../../ui/rich';
import { useGame } from '../common/game-context';

/** With the coach on: its advice to the awaited person. A search for a deal would hold the window, so a thread does it. */
export function useAdvice(): Advice | 'thinking' | null {
  const { view, log } = useGame();
  const { asking, table, setup, prompt } = view;
  const isWanted = useSetting('coach') && asking !== null;
  const seeksDeal = table.decision.kind === 'end' || table.decision.kind === 'debt';
  const quick = useMemo(
    () => (isWanted && !seeksDeal ? adviceIn(coached({ asking, table, setup }, log)) : null),
    [isWanted, seeksDeal, asking, table, setup, log],
  );
  const question = isWanted && seeksDeal ? `${prompt} ${log.length}` : null;
  const [found, setFound] = useState<{ question: string; advice: Advice | null } | null>(null);
  useEffect(() => {
    if (question === null) return undefined;
    let isCurrent = true;
    const settle = (advice: Advice | null): void => {
      if (isCurrent) setFound({ question, advice });
    };
    request('game:advice').then(settle, (error: Error) => {
      warn(error.message);
      settle(null);
    });
    return () => {
      isCurrent = false;
    };
  }, [question]);
  if (question === null) return quick;
  return found?.question === question ? found.advice : 'thinking';
}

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

/** With the coach on, and no child playing: each seat's chance of winning, as of the last table that was at rest. */
export function useWinChances(isAllowed: boolean): number[] | null {
  const { table, beat } = useGame().view;
  const coach = useSetting('coach') && isAllowed && !isPocketMoney(table.rules);
  const [atRest, setAtRest] = useState(beat ? null : table);
  if (coach && !beat && table !== atRest) setAtRest(table);
  return useMemo(() => (coach && atRest ? winChances(atRest) : null), [coach, atRest]);
}
