import { useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { MAX_SAVE_NAME_LENGTH } from '../../../app/shared/save-limits';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { TextField } from '../../ui/controls/fields';
import './saves.css';

interface NameDialogProps {
  title: string;
  verb: string;
  suggestion: string;
  /** If it fails, the dialog stays open and shows why. */
  onName: (name: string) => Promise<void>;
  onClose: () => void;
  otherButtons?: ReactNode;
  children?: ReactNode;
}

export function NameDialog({
  title,
  verb,
  suggestion,
  onName,
  onClose,
  otherButtons,
  children,
}: NameDialogProps): ReactNode {
  const [name, setName] = useState(suggestion);
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const submit = (): void => {
    if (isBusy) return;
    if (name.trim() === '') return setProblem(t('Enter a name.'));
    setBusy(true);
    onName(name.trim()).then(onClose, ({ message }: Error) => {
      setProblem(message);
      setBusy(false);
    });
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      {otherButtons}
      <Button look="primary" onClick={submit}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} buttons={buttons}>
      <div className="naming stack">
        {children}
        <TextField
          label={t('Name')}
          value={name}
          maxLength={MAX_SAVE_NAME_LENGTH}
          problem={problem}
          onChange={(typed) => {
            setName(typed);
            setProblem(null);
          }}
          onFocus={({ target }) => target.select()}
          onEnter={submit}
        />
      </div>
    </Dialog>
  );
}
