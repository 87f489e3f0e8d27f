// The dock's buttons, as a panel has them when it needs them at hand or has taken the dock's room.

import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useAppearance } from '../../state/appearance';
import { GameButton } from '../common/Answer';
import { openOwnEstate, openTrade, whyNoTrade } from '../common/moves';
import { useGame } from '../common/game-context';

/** For a person who is short, or whose text is so large that the dock has made way. */
export function RaiseCash({ needed }: { needed: number }): ReactNode {
  const { view } = useGame();
  const cramped = useAppearance((appearance) => appearance.cramped);
  const { asking, table } = view;
  if (asking === null || !table.owners.includes(asking)) return null;
  return (
    (cramped || table.players[asking].cash < needed) && (
      <GameButton className="raise-cash" onClick={() => openOwnEstate(view)}>
        {t('Raise cash')}
      </GameButton>
    )
  );
}

export function Trade(): ReactNode {
  const { view } = useGame();
  return (
    !whyNoTrade(view) && <GameButton onClick={() => openTrade(view)}>{t('Trade', {}, 'button')}</GameButton>
  );
}
