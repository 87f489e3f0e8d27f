import type { Board } from '@property-tycoon/engine';
import { BOARD_LIMITS, layoutOf } from '@property-tycoon/engine/rules';
import { Download, FileUp, Pencil, Scale, Trash2, type LucideIcon } from 'lucide-react';
import { useEffect, useId, useMemo, useState, type ReactNode } from 'react';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { bareTable } from '../../board/square-facts';
import { Thumbnail } from '../../board/Thumbnail';
import { showScreen, warn } from '../../state/app';
import { request } from '../../state/ipc';
import { useReply } from '../../state/use-reply';
import { loadImages } from '../../ui/art/images';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Dialog';
import { Page } from '../../ui/controls/Page';
import { rich } from '../../ui/rich';
import '../saves/saves.css';
import { chooseBoard } from '../setup/form';
import { BalancePage } from './BalancePage';
import './editor.css';
import { ExportDialog } from './ExportDialog';
import { askToDiscard, importFiles, offerWork } from './opening';
import { isUnsaved, useEditorStore } from './store';

type Task = { kind: 'balance' | 'export' | 'delete'; entry: BoardEntry };

function factsOf(board: Board): string {
  const { deeds, streetGroups } = layoutOf(board);
  const cards = Object.values(board.decks).flat().length;
  return [
    t('{count, plural, one {# square} other {# squares}}', { count: board.squares.length }),
    t('{count, plural, one {# deed} other {# deeds}}', { count: deeds.length }),
    t('{count, plural, one {# group} other {# groups}}', { count: streetGroups.length }),
    t('{count, plural, one {# card} other {# cards}}', { count: cards }),
  ].join(' · ');
}

function play({ id, board }: BoardEntry): void {
  chooseBoard(id, board);
  showScreen('setup');
}

function openEntry({ id, board, builtIn }: BoardEntry): void {
  const { editor } = useEditorStore.getState();
  if (isUnsaved(editor) && editor?.id === id) return showScreen('editor');
  const name = t('My {name}', { name: boardInLanguage(board).name }, 'a copy of a board');
  const draft = builtIn ? { ...board, name: name.slice(0, BOARD_LIMITS.nameLength) } : board;
  offerWork({ id: builtIn ? null : id, draft, notes: [], imported: false });
}

function BoardCard({ entry, onTask }: { entry: BoardEntry; onTask: (task: Task) => void }): ReactNode {
  const { builtIn } = entry;
  const board = boardInLanguage(entry.board);
  const table = useMemo(() => bareTable(board), [board]);
  const titleId = useId();
  const described = { 'aria-describedby': titleId };
  const tool = (kind: Task['kind'], icon: LucideIcon, label: string): ReactNode => (
    <Button
      look="quiet"
      icon={icon}
      aria-label={label}
      {...described}
      onClick={() => onTask({ kind, entry })}
    />
  );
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
            {t('Play', {}, 'a game on this board')}
          </Button>
          <Button icon={Pencil} {...described} onClick={() => openEntry(entry)}>
            {builtIn ? t('Edit a copy') : t('Edit')}
          </Button>
          <span className="tools">
            {tool('balance', Scale, t('Check balance'))}
            {tool('export', Download, t('Export'))}
            {!builtIn && tool('delete', Trash2, t('Delete'))}
          </span>
        </div>
      </div>
    </li>
  );
}

function UnsavedWork(): ReactNode {
  const editor = useEditorStore((store) => store.editor);
  if (!editor || !isUnsaved(editor)) return null;
  const name = <bdi>{editor.draft.name}</bdi>;
  const discard = (): void => useEditorStore.setState({ editor: null });
  const warning = rich('The changes to {name} will be gone for good.', { name });
  return (
    <div className="sheet row unsaved-work">
      <p>{rich('<b>{name}</b> has changes that are not saved.', { name })}</p>
      <Button onClick={() => showScreen('editor')}>{t('Carry on editing')}</Button>
      <Button look="danger" onClick={() => askToDiscard(discard, warning)}>
        {t('Discard…')}
      </Button>
    </div>
  );
}

export default function LibraryScreen(): ReactNode {
  const { reply: entries, askAgain } = useReply('boards:list');
  const [task, setTask] = useState<Task | null>(null);
  // For the editor's board.
  useEffect(() => void loadImages(), []);
  const unsavedId = useEditorStore(({ editor }) => isUnsaved(editor) && editor?.id);
  const close = (): void => setTask(null);
  if (task?.kind === 'balance') return <BalancePage board={task.entry.board} onBack={close} />;

  const remove = ({ id }: BoardEntry): void => {
    close();
    request('boards:delete', id)
      .then(() => useEditorStore.setState(({ editor }) => ({ editor: editor?.id === id ? null : editor })))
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
        <p className="empty abreast framed">
          {t('Edit a copy of a board above, or export one as a spreadsheet to use as a template.')}
        </p>
      )}
    </section>
  );
  const buttons = (
    <>
      <p className="soft">
        {t('You can also drop spreadsheets on this window: a board, its cards, or both together.')}
      </p>
      <Button icon={FileUp} onClick={() => void importFiles()}>
        {t('Import…')}
      </Button>
    </>
  );
  return (
    <Page scenic title={t('Boards')} onBack={() => showScreen('title')} buttons={buttons}>
      <UnsavedWork />
      {entries && shelf(t('In the box'), true)}
      {entries && shelf(t('Your boards'), false)}
      {task?.kind === 'export' && <ExportDialog board={task.entry.board} onClose={close} />}
      {task?.kind === 'delete' && (
        <Confirm
          title={t('Delete this board?')}
          onClose={close}
          answers={[t('Keep it', {}, 'a board'), t('Delete')]}
          onConfirm={() => remove(task.entry)}
        >
          <p>
            {rich('{name} will be gone for good. Saved games keep their own copy of it.', {
              name: <bdi>{task.entry.board.name}</bdi>,
            })}
          </p>
          {unsavedId === task.entry.id && <p>{t('Your unsaved changes to it will go too.')}</p>}
        </Confirm>
      )}
    </Page>
  );
}
