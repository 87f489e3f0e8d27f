import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { GameButton } from './Answer';
import { moveOn } from './moves';
import { useGame } from './game-context';

export function Continue(): ReactNode {
  const { view } = useGame();
  return (
    <GameButton isDefault look="primary" onClick={() => moveOn(view)}>
      {t('Continue')}
    </GameButton>
  );
}
