import { Download, Redo2, Scale, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { boardOf, problemsOf, queriesOf } from '../../../app/shared/boards/draft';
import { boardInLanguage, boardWord } from '../../../app/shared/boards/in-language';
import { warningsOf } from '../../../app/shared/boards/warnings';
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
import { nameTakenBy, NameTakenDialog } from './NameTakenDialog';
import { Notes, standingNotes, type Findings } from './Notes';
import { Preview } from './Preview';
import { SquareForm } from './SquareForm';
import {
  edit,
  isUnsaved,
  redo,
  undo,
  update,
  useEditorStore,
  withSoundChoices,
  type Editor,
  type NameTaken,
  type Tab,
  type Work,
} from './store';

const FORMS = { square: SquareForm, groups: GroupsForm, cards: CardsForm, board: BoardForm };

/** Gives back the question to ask, if the board would be a second under one name. */
async function save(work: Work, saved: Editor['saved']): Promise<NameTaken | null> {
  const { id, draft } = work;
  const isNewName = id === null || draft.name !== saved?.name;
  const taken = isNewName ? nameTakenBy(await request('boards:list'), work) : null;
  if (taken) return taken;
  update({ id: await request('boards:save', { id, board: boardOf(draft) }), saved: draft });
  confirmDone(t('{name} is saved in your library.', { name: isolated(draft.name) }));
  return null;
}

function tabsFor(notes: number): Options<Tab> {
  return [
    ['square', t('Square', {}, 'of the board')],
    ['groups', t('Groups')],
    ['cards', t('Cards')],
    ['board', t('Board')],
    [
      'notes',
      notes > 0
        ? t('Notes ({notes})', { notes }, 'remarks on a board')
        : t('Notes', {}, 'remarks on a board'),
    ],
  ];
}

function Workbench({ editor, onBalance }: { editor: Editor; onBalance: () => void }): ReactNode {
  const { draft, tab, past, future } = editor;
  const [exporting, setExporting] = useState(false);
  const [saving, setSaving] = useState(false);
  const [taken, setTaken] = useState<NameTaken | null>(null);
  const board = useMemo(() => boardOf(draft), [draft]);
  const locale = useApp((app) => app.locale);
  const findings = useMemo(
    (): Findings => ({
      problems: [...queriesOf(draft), ...problemsOf(board)],
      oddities: warningsOf(boardInLanguage(board)),
    }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- findings are sentences
    [draft, board, locale],
  );

  const { length: problems } = findings.problems;
  const unready = problems > 0 ? t('Put the problems under Notes right first.') : null;
  const onSave = (work: Work, saved = editor.saved): void => {
    const mistyped = document.querySelector<HTMLElement>('.editor [aria-invalid=true]');
    if (saving || mistyped) return mistyped?.focus();
    setSaving(true);
    save(work, saved)
      .then(setTaken, ({ message }: Error) => warn(message))
      .finally(() => setSaving(false));
  };
  const onSettled = (work: Work): void => {
    setTaken(null);
    if (work.draft !== draft) edit(() => work.draft);
    onSave(work, work.draft);
  };
  const Form = tab === 'notes' ? null : FORMS[tab];
  const buttons = (
    <>
      <Button
        icon={Undo2}
        aria-label={t('Undo')}
        whyNot={past.length === 0 ? t('There is nothing to undo.') : null}
        command="undo"
        onClick={undo}
      />
      <Button
        icon={Redo2}
        aria-label={t('Redo')}
        whyNot={future.length === 0 ? t('There is nothing to redo.') : null}
        command="redo"
        onClick={redo}
      />
      <p className={`editor-status ${problems > 0 ? 'problem' : 'soft'}`} role="status">
        {problems > 0
          ? t('{problems, plural, one {# problem} other {# problems}} to put right', { problems })
          : isUnsaved(editor)
            ? t('Not saved yet')
            : editor.id
              ? t('Saved', {}, 'a board')
              : t('Saving makes your own copy')}
      </p>
      <Button icon={Scale} whyNot={unready} onClick={onBalance}>
        {t('Check balance')}
      </Button>
      <Button icon={Download} whyNot={unready} onClick={() => setExporting(true)}>
        {t('Export…')}
      </Button>
      <Button look="primary" whyNot={unready} onClick={() => onSave(editor)}>
        {t('Save to library')}
      </Button>
    </>
  );
  return (
    <Page title={boardWord(draft.name)} onBack={() => showScreen('boards')} buttons={buttons}>
      <div className="editor">
        <Preview key={locale} board={boardInLanguage(board)} editor={editor} />
        <section className="sheet stack editor-panel" aria-label={t('Editor')}>
          <Choice
            label={t('Edit')}
            value={tab}
            options={tabsFor(problems + findings.oddities.length + standingNotes(editor).length)}
            onChange={(chosen) => update({ tab: chosen })}
          />
          <div
            key={tab}
            className="stack editor-form"
            tabIndex={Form ? undefined : 0}
            role="group"
            aria-label={t('Details')}
          >
            {Form ? <Form {...editor} /> : <Notes editor={editor} findings={findings} />}
          </div>
        </section>
      </div>
      {taken && <NameTakenDialog {...taken} onSettled={onSettled} onClose={() => setTaken(null)} />}
      {exporting && <ExportDialog board={board} onClose={() => setExporting(false)} />}
    </Page>
  );
}

export default function EditorScreen(): ReactNode {
  const editor = useEditorStore((store) => store.editor);
  const [checked, setChecked] = useState<Editor['draft'] | null>(null);
  const board = useMemo(() => checked && boardOf(checked), [checked]);
  if (!editor) return null;
  if (board && checked === editor.draft) return <BalancePage board={board} onBack={() => setChecked(null)} />;
  return <Workbench editor={withSoundChoices(editor)} onBalance={() => setChecked(editor.draft)} />;
}
