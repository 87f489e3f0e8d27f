import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

interface DiscardDialogProps {
  onKeep: () => void;
  onDiscard: () => void;
  children: ReactNode;
}

export function DiscardDialog({ onKeep, onDiscard, children }: DiscardDialogProps): ReactNode {
  const buttons = (
    <>
      <Button onClick={onKeep}>{t('Keep them', {}, 'unsaved changes')}</Button>
      <Button look="danger" onClick={onDiscard}>
        {t('Discard them', {}, 'unsaved changes')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Discard your changes?')} onClose={onKeep} buttons={buttons}>
      {children}
    </Dialog>
  );
}
