import type { Advice } from '@property-tycoon/engine/computer';
import { useEffect, useMemo, useState } from 'react';
import { adviceIn, coached } from '../../../app/shared/coaching';
import { useSetting, warn } from '../../state/app';
import { request } from '../../state/ipc';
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
