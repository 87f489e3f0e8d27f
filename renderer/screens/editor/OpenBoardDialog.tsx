import { counted } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import type { ColumnChoice } from '../../../app/shared/boards/columns';
import { tell } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { ColumnChooser } from './ColumnChooser';
import './editor.css';
import { Message } from './Message';
import { NameTakenDialog } from './NameTakenDialog';
import { openEditor, showOpening, useEditorStore, useOpening } from './store';
import { importWithColumns } from './transfer';

/** Stands between a board and the editor: while files are read, if they are refused, or if work would be lost. */
export function OpenBoardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const opening = useOpening((store) => store.opening);
  const unsaved = useEditorStore(({ editor }) => editor?.draft.name);
  const cancel = (): void => {
    tell('boards:cancelImport');
    onClose();
  };
  if (opening.status === 'reading') {
    return (
      <Dialog
        key="reading"
        title="Reading the files"
        onClose={cancel}
        buttons={<Button onClick={cancel}>Cancel</Button>}
      >
        <progress className="progress" aria-label="Reading" />
      </Dialog>
    );
  }
  if (opening.status === 'nameTaken') return <NameTakenDialog {...opening} onClose={onClose} />;
  if (opening.status === 'asking' && opening.question) {
    const answer = (choice: ColumnChoice): void => importWithColumns(choice, opening.choices);
    return <ColumnChooser question={opening.question} onAnswer={answer} onClose={cancel} />;
  }
  if (opening.status !== 'replacing') {
    const again = opening.question && (
      <Button onClick={() => showOpening({ ...opening, status: 'asking' })}>Change the columns…</Button>
    );
    return (
      <Dialog key="refused" wide title="Nothing was imported" onClose={cancel} buttons={again}>
        <p>
          Put{' '}
          {opening.problems.length === 1 ? 'this' : `these ${counted(opening.problems.length, 'problem')}`}{' '}
          right, and import the files again.
        </p>
        <ul className="remarks">
          {opening.problems.map((problem) => (
            <li key={problem}>
              <Message grave text={problem} />
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  const buttons = (
    <>
      <Button onClick={onClose}>Keep them</Button>
      <Button look="danger" onClick={() => openEditor(opening.work, true)}>
        Discard them
      </Button>
    </>
  );
  return (
    <Dialog key="replacing" title="Discard your changes?" onClose={onClose} buttons={buttons}>
      <p>
        <bdi>{unsaved}</bdi> has changes that are not saved. Opening <bdi>{opening.work.draft.name}</bdi> will
        discard them.
      </p>
      {opening.work.imported && (
        <p className="soft">To import a board with its cards, choose or drop the files together.</p>
      )}
    </Dialog>
  );
}
