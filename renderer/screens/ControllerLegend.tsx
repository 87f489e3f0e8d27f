import type { ReactNode } from 'react';
import { t } from '../../app/shared/language';
import { usePadLabels, type PadButton } from '../input/device';
import { useApp } from '../state/app';
import { isInProgress, useGameStore } from '../state/game';

/** The controller's buttons that no button on screen shows, along the foot of the window. */
export function ControllerLegend(): ReactNode {
  const labelOf = usePadLabels();
  const isOnTable = useApp(({ screen, dialog }) => screen === 'game' && dialog === null);
  const inProgress = useGameStore(isInProgress);
  if (!labelOf) return null;
  const meanings: Partial<Record<PadButton, string>> = {
    south: t('Choose', {}, 'a controller’s button'),
    east: t('Back', {}, 'to the last screen'),
    ...(isOnTable && inProgress && { leftBumper: t('Board'), menu: t('Pause') }),
    leftStick: t('All buttons'),
  };
  return (
    <aside className="controller-legend abreast" aria-label={t('Controller')}>
      {Object.entries(meanings).map(([button, meaning]) => (
        <span key={button}>
          <kbd>{labelOf(button as PadButton)}</kbd> {meaning}
        </span>
      ))}
    </aside>
  );
}
