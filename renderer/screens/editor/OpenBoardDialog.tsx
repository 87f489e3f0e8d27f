import { counted } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { tell } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import './editor.css';
import { Message } from './Message';
import { openEditor, useEditorStore, useOpening } from './store';

/** Stands between a board and the editor: while files are read, if they are refused, or if work would be lost. */
export function OpenBoardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const opening = useOpening((store) => store.opening);
  const unsaved = useEditorStore(({ editor }) => editor?.draft.name);
  if (opening.status === 'reading') {
    const cancel = (): void => {
      tell('boards:cancelImport');
      onClose();
    };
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
  if (opening.status === 'refused') {
    return (
      <Dialog key="refused" wide title="Nothing was imported" onClose={onClose}>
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
