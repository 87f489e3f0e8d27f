import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

interface FormDialogProps extends ComponentProps<typeof Dialog> {
  /** The label of the button that goes on. Any other `buttons` come before it. */
  next: string;
  whyNot?: string | null;
  status?: string;
  onNext: () => void;
}

/** A dialog to fill in, and then go on from or cancel. */
export function FormDialog({ next, whyNot, status, onNext, buttons, ...dialog }: FormDialogProps): ReactNode {
  const footer = (
    <>
      <p className={`editor-status ${whyNot === status ? 'loss' : 'soft'}`} role="status">
        {status}
      </p>
      <Button onClick={dialog.onClose}>{t('Cancel')}</Button>
      {buttons}
      <Button look="primary" whyNot={whyNot} onClick={onNext}>
        {next}
      </Button>
    </>
  );
  return <Dialog wide {...dialog} buttons={footer} />;
}
