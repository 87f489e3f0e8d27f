import { t } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { showDialog, showScreen, tell, type ScreenName } from '../../state/app';
import { useSaveNotices } from '../../state/notices';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

export function Leave({ onClose, next }: { onClose: () => void; next: ScreenName }): ReactNode {
  const trouble = useSaveNotices((notices) => notices.trouble);
  const leave = (): void => {
    tell('game:leave');
    showScreen(next);
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Keep playing')}</Button>
      <Button onClick={() => showDialog('finish')}>{t('Finish now')}</Button>
      <Button look="primary" onClick={leave}>
        {t('Leave game')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Leave this game?')} onClose={onClose} buttons={buttons}>
      {trouble ? (
        <p className="problem">
          {t('It cannot be saved at present, so the latest moves may be lost. Export it first to keep them.')}
        </p>
      ) : (
        <p>{t('It is saved, and you can continue it from the title screen.')}</p>
      )}
    </Dialog>
  );
}
