// What the dock shows while a turn is ending by itself.

import { Hand } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { run } from '../../input/commands';
import { useSetting } from '../../state/app';
import { send } from '../../state/game';
import { GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import './idle-turn.css';

export function keepTurn(): void {
  send({ type: 'KEEP_TURN' });
}

/** Any sign of having more to do keeps the turn. */
function useKeeping(isEnding: boolean): void {
  const isBusy = usePanels(({ panel }) => panel !== null);
  const isCoached = useSetting('coach');
  useEffect(() => {
    if (!isEnding) return undefined;
    if (isBusy || isCoached) return keepTurn();
    const listening = new AbortController();
    const keepOn = (type: string, selector: string): void =>
      document.addEventListener(type, ({ target }) => (target as Element).closest(selector) && keepTurn(), {
        signal: listening.signal,
      });
    keepOn('focusin', ':focus:not([data-default], .wait)');
    keepOn('pointermove', '.dock .button:not(.next, .wait)');
    return () => listening.abort();
  }, [isEnding, isBusy, isCoached]);
}

/** Once the turn is kept it leaves a gap, or End turn could slide under a pointer that was on its way to Trade. */
export function Wait(): ReactNode {
  const isEnding = useGame().view.turnEndsInMs !== null;
  const [hasShown, setShown] = useState(false);
  if (isEnding && !hasShown) setShown(true);
  useKeeping(isEnding);
  return (
    hasShown && (
      <GameButton
        className="wait"
        look="quiet"
        icon={Hand}
        style={{ visibility: isEnding ? undefined : 'hidden' }}
        command="keepTurn"
        onClick={() => {
          run('goToDecision');
          keepTurn();
        }}
      >
        {t('Wait', {}, 'do not end my turn yet')}
      </GameButton>
    )
  );
}

/** Burns down from the time that it was lit with, whatever later views say is left. */
export function Fuse({ ms }: { ms: number }): ReactNode {
  const [whole] = useState(ms);
  return <i className="fuse" style={{ animationDuration: `${whole}ms` }} />;
}
