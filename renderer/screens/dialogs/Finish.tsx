import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { send, useGameStore } from '../../state/game';
import { useIsRated } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { unratingWords } from './Unrate';

export function Finish({ onClose }: { onClose: () => void }): ReactNode {
  const isLastRound = useGameStore(({ game }) => game?.view.table.timeUp);
  const isStuck = useGameStore(({ game }) => game?.view.stuck);
  const isRated = useIsRated(useGameStore(({ game }) => game?.view.id));
  const finish = (): void => {
    send({ type: 'FINISH' });
    send({ type: 'RESUME' });
    onClose();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Keep playing')}</Button>
      <Button
        look="primary"
        whyNot={isLastRound ? t('This round is already the last.') : null}
        onClick={finish}
      >
        {t('Finish now')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Finish this game?')} onClose={onClose} buttons={buttons}>
      <p>{t('This round is played out, so that everyone has had as many turns. Then the richest wins.')}</p>
      {isRated && !isStuck && (
        <p>
          <b>{unratingWords()}</b>
        </p>
      )}
    </Dialog>
  );
}
