import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { Button } from './Button';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** The first of these takes the focus, so it should be the harmless one. */
  buttons?: ReactNode;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, buttons, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element
      ?.querySelector<HTMLElement>('.dialog-body :is([autocomplete], [data-first]), footer button')
      ?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`dialog sheet${wide ? ' wide' : ''}`}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
    >
      <header className="abreast">
        <h2 id={titleId}>{title}</h2>
        <Button
          look="quiet"
          icon={X}
          aria-label={t('Close', {}, 'a dialog')}
          data-tip={undefined}
          onClick={onClose}
        />
      </header>
      <div
        className="dialog-body scrolls"
        tabIndex={buttons ? undefined : 0}
        role="group"
        aria-labelledby={titleId}
      >
        {children}
      </div>
      {buttons && <footer className="row">{buttons}</footer>}
    </dialog>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'buttons'> {
  /** The labels of the harmless answer, and of the other. */
  answers: [keep: string, confirm: string];
  onConfirm: () => void;
}

/** Asks before something is lost for good. */
export function Confirm({ answers: [keep, confirm], onConfirm, ...dialog }: ConfirmProps): ReactNode {
  const buttons = (
    <>
      <Button onClick={dialog.onClose}>{keep}</Button>
      <Button look="danger" onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return <Dialog {...dialog} buttons={buttons} />;
}
