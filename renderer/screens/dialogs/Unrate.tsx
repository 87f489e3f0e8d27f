import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useUnrating } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

export const unratingWords = (): string =>
  t(
    'After this, the game is not rated. It can no longer raise your rating, and if you are behind it counts as it stands.',
  );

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
      <p>{unratingWords()}</p>
    </Dialog>
  );
}
