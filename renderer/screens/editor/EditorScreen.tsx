import { Download, Redo2, Scale, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { boardOf, problemsOf, queriesOf, type Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage, boardWord } from '../../../app/shared/boards/in-language';
import { sameName } from '../../../app/shared/boards/names';
import { warningsOf } from '../../../app/shared/boards/warnings';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { isolated } from '../../../app/shared/words/phrases';
import { showScreen, useApp, warn } from '../../state/app';
import { request } from '../../state/ipc';
import { confirmDone } from '../../state/notices';
import { Button } from '../../ui/controls/Button';
import { Choice, type Options } from '../../ui/controls/fields';
import { Page } from '../../ui/controls/Page';
import { BalancePage } from './BalancePage';
import { BoardForm } from './BoardForm';
import { CardsForm } from './CardsForm';
import './editor.css';
import { ExportDialog } from './ExportDialog';
import { GroupsForm } from './GroupsForm';
import { NameTakenDialog } from './NameTakenDialog';
import { Notes, standingNotes } from './Notes';
import { Preview } from './Preview';
import { SquareForm } from './SquareForm';
import { edit, isUnsaved, redo, undo, update, useEditorStore, withSoundChoices } from './store';
import type { Editor, Tab } from './store';

const FORMS = { square: SquareForm, groups: GroupsForm, cards: CardsForm, board: BoardForm };

const tabsFor = (notes: number): Options<Tab> => [
  ['square', t('Square', {}, 'of the board')],
  ['groups', t('Groups')],
  ['cards', t('Cards')],
  ['board', t('Board')],
  [
    'notes',
    notes > 0 ? t('Notes ({notes})', { notes }, 'remarks on a board') : t('Notes', {}, 'remarks on a board'),
  ],
];

function Workbench({ editor, onBalance }: { editor: Editor; onBalance: () => void }): ReactNode {
  const { draft, tab, past, future } = editor;
  const [exporting, setExporting] = useState(false);
  const [saving, setSaving] = useState(false);
  const [taken, setTaken] = useState<{ namesake: BoardEntry; names: string[] } | null>(null);
  const board = useMemo(() => boardOf(draft), [draft]);
  const locale = useApp((app) => app.locale);
  const shown = boardInLanguage(board);
  const remarks = { problems: [...queriesOf(draft), ...problemsOf(board)], oddities: warningsOf(shown) };
  const { length: problems } = remarks.problems;
  const unready = problems > 0 ? t('Put the problems under Notes right first.') : null;
  const save = async (settled: Draft, id: string | null): Promise<void> => {
    const others = (await request('boards:list')).filter((entry) => entry.id !== id);
    const names = others.map((other) => other.board.name);
    const namesake = others.findLast((_, at) => sameName(boardWord(names[at]), boardWord(settled.name)));
    // Namesakes that an earlier release let in are left in peace.
    const isAsked = namesake && (id === null || (id === editor.id && settled.name !== editor.saved?.name));
    setTaken(isAsked ? { namesake, names } : null);
    if (isAsked) return;
    if (settled !== draft) edit(settled);
    update({ id: await request('boards:save', { id, board: boardOf(settled) }), saved: settled });
    confirmDone(t('{name} is saved in your library.', { name: isolated(settled.name) }));
  };
  const onSave = (settled = draft, id = editor.id): void => {
    const mistyped = document.querySelector<HTMLElement>('.editor [aria-invalid=true]');
    if (saving || mistyped) return mistyped?.focus();
    setSaving(true);
    save(settled, id)
      .catch(({ message }: Error) => warn(message))
      .finally(() => setSaving(false));
  };
  const Form = tab === 'notes' ? null : FORMS[tab];
  const noPast = past.length === 0 ? t('There is nothing to undo.') : null;
  const noFuture = future.length === 0 ? t('There is nothing to redo.') : null;
  const left = t('{problems, plural, one {# problem} other {# problems}} to put right', { problems });
  const saved = editor.id ? t('Saved', {}, 'a board') : t('Saving makes your own copy');
  const tabs = tabsFor(problems + remarks.oddities.length + standingNotes(editor).length);
  const details = { role: 'group', 'aria-label': t('Details'), tabIndex: Form ? undefined : 0 };
  const buttons = (
    <>
      <Button icon={Undo2} aria-label={t('Undo')} whyNot={noPast} command="undo" onClick={undo} />
      <Button icon={Redo2} aria-label={t('Redo')} whyNot={noFuture} command="redo" onClick={redo} />
      <p className={`editor-status ${problems > 0 ? 'problem' : 'soft'}`} role="status">
        {problems > 0 ? left : isUnsaved(editor) ? t('Not saved yet') : saved}
      </p>
      <Button icon={Scale} whyNot={unready} onClick={onBalance}>
        {t('Check balance')}
      </Button>
      <Button icon={Download} whyNot={unready} onClick={() => setExporting(true)}>
        {t('Export…')}
      </Button>
      <Button look="primary" whyNot={unready} onClick={() => onSave()}>
        {t('Save to library')}
      </Button>
    </>
  );
  return (
    <Page title={boardWord(draft.name)} onBack={() => showScreen('boards')} buttons={buttons}>
      <div className="editor">
        <Preview key={locale} board={shown} editor={editor} />
        <section className="sheet stack editor-panel" aria-label={t('Editor')}>
          <Choice label={t('Edit')} value={tab} options={tabs} onChange={(next) => update({ tab: next })} />
          <div key={tab} className="stack editor-form" {...details}>
            {Form ? <Form {...editor} /> : <Notes editor={editor} remarks={remarks} />}
          </div>
        </section>
      </div>
      {taken && <NameTakenDialog {...taken} draft={draft} onSave={onSave} onClose={() => setTaken(null)} />}
      {exporting && <ExportDialog board={board} onClose={() => setExporting(false)} />}
    </Page>
  );
}

export default function EditorScreen(): ReactNode {
  const editor = useEditorStore((store) => store.editor);
  const [checked, setChecked] = useState<Draft | null>(null);
  const board = useMemo(() => checked && boardOf(checked), [checked]);
  if (!editor) return null;
  if (board && checked === editor.draft) return <BalancePage board={board} onBack={() => setChecked(null)} />;
  return <Workbench editor={withSoundChoices(editor)} onBalance={() => setChecked(editor.draft)} />;
}
