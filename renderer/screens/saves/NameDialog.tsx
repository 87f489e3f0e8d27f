import { useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { MAX_SAVE_NAME_LENGTH } from '../../../app/shared/save-limits';
import { exportGame } from '../../state/export';
import { currentView } from '../../state/game';
import { request } from '../../state/ipc';
import { confirmDone } from '../../state/notices';
import { useIsRated } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { TextField } from '../../ui/controls/fields';
import './saves.css';
import { momentOf } from './words';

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

function suggestedName(): string {
  const table = currentView()?.table;
  if (!table) return '';
  const name = momentOf(table);
  return name.length <= MAX_SAVE_NAME_LENGTH
    ? name
    : t('{count} players, round {round}', { count: table.players.length, round: table.round });
}

async function saveAs(name: string): Promise<void> {
  await request('saves:save', name);
  confirmDone(t('Saved as “{name}”', { name }));
}

export function SaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const isRated = useIsRated(currentView()?.id);
  const exportButton = (
    <Button onClick={() => void exportGame('current').then((written) => written && onClose())}>
      {t('Export to a file…')}
    </Button>
  );
  return (
    <NameDialog
      title={t('Save game')}
      verb={t('Save', {}, 'verb')}
      suggestion={suggestedName()}
      onName={saveAs}
      onClose={onClose}
      otherButtons={exportButton}
    >
      <p>
        {t(
          'The game saves itself after every move. Give this moment a name, and you can come back to it however play goes on.',
        )}{' '}
        {isRated && t('Going back to it ends this game’s rating.')}
      </p>
    </NameDialog>
  );
}
