import { t } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { useAppearance } from '../../state/appearance';
import { GameButton } from '../common/Answer';
import { openOwnEstate, openTrade, whyNoTrade } from '../common/commands';
import { useGame } from '../common/game-context';

/** For a person who is short, or whose text is so large that the dock, with its Mortgage button, has made way. */
export function RaiseCash({ needed }: { needed: number }): ReactNode {
  const { view } = useGame();
  const cramped = useAppearance((appearance) => appearance.cramped);
  const { asking, table } = view;
  if (asking === null || !table.owners.includes(asking)) return null;
  return (
    (cramped || table.players[asking].cash < needed) && (
      <GameButton onPress={() => openOwnEstate(view)}>{t('Raise cash')}</GameButton>
    )
  );
}

/** With large text the dock, where Trade would be, makes way for the panel. */
export function TradeIfCramped(): ReactNode {
  const { view } = useGame();
  const cramped = useAppearance((appearance) => appearance.cramped);
  return (
    cramped &&
    !whyNoTrade(view) && <GameButton onPress={() => openTrade(view)}>{t('Trade', {}, 'button')}</GameButton>
  );
}
