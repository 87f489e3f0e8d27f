import { counted, layoutOf, type Board } from '@property-tycoon/engine/internal';
import { Download, FileUp, Pencil, Scale, Trash2 } from 'lucide-react';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { BOARD_LIMITS } from '../../../app/shared/board-limits';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { bareTable } from '../../board/bare-table';
import { Thumbnail } from '../../board/Thumbnail';
import { showScreen, warn } from '../../state/app';
import { request } from '../../state/ipc';
import { useReply } from '../../state/use-reply';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Page } from '../../ui/controls/Page';
import '../saves/saves.css';
import { useDraft } from '../setup/draft';
import { BalancePage } from './BalancePage';
import './editor.css';
import { ExportDialog } from './ExportDialog';
import { isUnsaved, openEditor, useEditorStore } from './store';
import { importBoard } from './transfer';

type Task = { kind: 'balance' | 'export' | 'delete'; entry: BoardEntry };

function factsOf(board: Board): string {
  const { deeds, streetGroups } = layoutOf(board);
  const cards = Object.values(board.decks).flat().length;
  return [
    counted(board.squares.length, 'square'),
    counted(deeds.length, 'deed'),
    counted(streetGroups.length, 'group'),
    counted(cards, 'card'),
  ].join(' · ');
}

function play({ id }: BoardEntry): void {
  useDraft.setState({ boardId: id });
  showScreen('setup');
}

function openEntry({ id, board, builtIn }: BoardEntry): void {
  const { editor } = useEditorStore.getState();
  if (isUnsaved(editor) && editor?.id === id) return showScreen('editor');
  const draft = builtIn ? { ...board, name: `My ${board.name}`.slice(0, BOARD_LIMITS.nameLength) } : board;
  openEditor({ id: builtIn ? null : id, draft, notes: [], imported: false });
}

function BoardCard({ entry, onTask }: { entry: BoardEntry; onTask: (task: Task) => void }): ReactNode {
  const { board, builtIn } = entry;
  const table = useMemo(() => bareTable(board), [board]);
  const titleId = useId();
  const described = { 'aria-describedby': titleId };
  const tool = (kind: Task['kind']): { onClick: () => void } => ({
    ...described,
    onClick: () => onTask({ kind, entry }),
  });
  return (
    <li className="game-card sheet">
      <div aria-hidden>
        <Thumbnail table={table} setup={{ seats: [] }} />
      </div>
      <div className="stack">
        <div>
          <h3 id={titleId}>
            <bdi>{board.name}</bdi>
          </h3>
          <p className="soft">{factsOf(board)}</p>
        </div>
        <div className="row">
          <Button look="primary" {...described} onClick={() => play(entry)}>
            Play
          </Button>
          <Button icon={Pencil} {...described} onClick={() => openEntry(entry)}>
            {builtIn ? 'Edit a copy' : 'Edit'}
          </Button>
          <span className="tools">
            <Button look="quiet" icon={Scale} aria-label="Check balance" {...tool('balance')} />
            <Button look="quiet" icon={Download} aria-label="Export" {...tool('export')} />
            {!builtIn && <Button look="quiet" icon={Trash2} aria-label="Delete" {...tool('delete')} />}
          </span>
        </div>
      </div>
    </li>
  );
}

function UnsavedWork(): ReactNode {
  const editor = useEditorStore((store) => store.editor);
  const [asking, setAsking] = useState(false);
  if (!editor || !isUnsaved(editor)) return null;
  const keep = (): void => setAsking(false);
  const answers = (
    <>
      <Button onClick={keep}>Keep them</Button>
      <Button look="danger" onClick={() => useEditorStore.setState({ editor: null })}>
        Discard them
      </Button>
    </>
  );
  return (
    <div className="sheet row unsaved-work">
      <p>
        <b>
          <bdi>{editor.draft.name}</bdi>
        </b>{' '}
        has changes that are not saved.
      </p>
      <Button onClick={() => showScreen('editor')}>Carry on editing</Button>
      <Button look="danger" onClick={() => setAsking(true)}>
        Discard…
      </Button>
      {asking && (
        <Dialog title="Discard your changes?" onClose={keep} buttons={answers}>
          <p>
            The changes to <bdi>{editor.draft.name}</bdi> will be gone for good.
          </p>
        </Dialog>
      )}
    </div>
  );
}

export default function LibraryScreen(): ReactNode {
  const { reply: entries, askAgain } = useReply('boards:list');
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);
  if (task?.kind === 'balance') return <BalancePage board={task.entry.board} onBack={close} />;

  const remove = ({ id }: BoardEntry): void => {
    close();
    request('boards:delete', id)
      .catch(({ message }: Error) => warn(message))
      .finally(askAgain);
  };
  const shelf = (title: string, builtIn: boolean): ReactNode => (
    <section className="shelf stack">
      <h2>{title}</h2>
      <ul>
        {entries?.map(
          (entry) => entry.builtIn === builtIn && <BoardCard key={entry.id} entry={entry} onTask={setTask} />,
        )}
      </ul>
      {!builtIn && entries?.every((entry) => entry.builtIn) && (
        <p className="empty">
          Edit a copy of a board above, or export one as a spreadsheet to use as a template.
        </p>
      )}
    </section>
  );
  const buttons = (
    <>
      <p className="soft">
        You can also drop spreadsheets on this window: a board, its cards, or both together.
      </p>
      <Button icon={FileUp} onClick={() => void importBoard()}>
        Import…
      </Button>
    </>
  );
  return (
    <Page title="Boards" onBack={() => showScreen('title')} buttons={buttons}>
      <UnsavedWork />
      {entries && shelf('In the box', true)}
      {entries && shelf('Your boards', false)}
      {task?.kind === 'export' && <ExportDialog board={task.entry.board} onClose={close} />}
      {task?.kind === 'delete' && (
        <Dialog
          title="Delete this board?"
          onClose={close}
          buttons={
            <>
              <Button onClick={close}>Keep it</Button>
              <Button look="danger" onClick={() => remove(task.entry)}>
                Delete
              </Button>
            </>
          }
        >
          <p>
            <bdi>{task.entry.board.name}</bdi> will be gone for good. Saved games keep their own copy of it.
          </p>
        </Dialog>
      )}
    </Page>
  );
}
