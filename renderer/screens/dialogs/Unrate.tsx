import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useGameStore } from '../../state/game';
import { useIsRated, useUnrating } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

const consequence = (): string =>
  t(
    'After this, the game is not rated. It can no longer raise your rating, and if you are behind it counts as it stands.',
  );

/** For a dialog whose own button would end the rating of the game on the table. */
export function UnratingNote(): ReactNode {
  const isRated = useIsRated(useGameStore(({ game }) => game?.view.id));
  return (
    isRated && (
      <p role="status">
        <b>{consequence()}</b>
      </p>
    )
  );
}

export function Unrate({ onClose }: { onClose: () => void }): ReactNode {
  const { name, go } = useUnrating();
  const goOn = (): void => {
    onClose();
    go();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Keep it rated')}</Button>
      <Button look="primary" onClick={goOn}>
        {name}
      </Button>
    </>
  );
  return (
    <Dialog title={t('This game is rated')} onClose={onClose} buttons={buttons}>
      <p>{consequence()}</p>
    </Dialog>
  );
}
