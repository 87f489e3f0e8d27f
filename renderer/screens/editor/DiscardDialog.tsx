import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Confirm } from '../../ui/controls/Dialog';

interface DiscardDialogProps {
  onKeep: () => void;
  onDiscard: () => void;
  children: ReactNode;
}

export function DiscardDialog({ onKeep, onDiscard, children }: DiscardDialogProps): ReactNode {
  return (
    <Confirm
      title={t('Discard your changes?')}
      answers={[t('Keep them', {}, 'unsaved changes'), t('Discard them', {}, 'unsaved changes')]}
      onClose={onKeep}
      onConfirm={onDiscard}
    >
      {children}
    </Confirm>
  );
}
