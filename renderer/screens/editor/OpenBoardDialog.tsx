import type { ReactNode } from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { t } from '../../../app/shared/language';
import { tell } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { rich } from '../../ui/rich';
import { CardProposals } from './CardProposals';
import { ColumnChooser } from './ColumnChooser';
import { DiscardDialog } from './DiscardDialog';
import './editor.css';
import { Message } from './Message';
import { Questions } from './Questions';
import { openEditor, showOpening, useEditorStore, useOpening } from './store';
import { openImported, readAgain } from './transfer';

/** Stands between a board and the editor: while files are read, asked about or refused, or if work would be lost. */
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
        title={t('Reading the files')}
        onClose={cancel}
        buttons={<Button onClick={cancel}>{t('Cancel')}</Button>}
      >
        <progress className="progress" aria-label={t('Reading', {}, 'files')} />
      </Dialog>
    );
  }
  if (opening.status === 'cards') {
    const { imported, draft } = opening;
    const confirm = (confirmed: Draft, replace: boolean): void => {
      onClose();
      openImported(imported, confirmed, replace);
    };
    return <CardProposals imported={imported} draft={draft} onConfirm={confirm} onClose={cancel} />;
  }
  if (opening.status !== 'replacing') {
    const { imported, said } = opening;
    const { question, questions, problems } = imported;
    if (opening.status === 'columns' && question) {
      const others = said.columns.filter(({ sheet }) => sheet !== question.sheet);
      return (
        <ColumnChooser
          question={question}
          onAnswer={(choice) => readAgain({ ...said, columns: [...others, choice] })}
          onClose={cancel}
        />
      );
    }
    const again = question && (
      <Button onClick={() => showOpening({ ...opening, status: 'columns' })}>
        {t('Change the columns…')}
      </Button>
    );
    if (opening.status === 'questions')
      return (
        <Questions
          key={problems.join()}
          questions={questions}
          onAnswer={(answers) => readAgain({ ...said, answers: { ...said.answers, ...answers } })}
          onClose={cancel}
        >
          {again}
        </Questions>
      );
    return (
      <Dialog key="refused" wide title={t('Nothing was imported')} onClose={cancel} buttons={again}>
        <p>
          {t(
            '{count, plural, one {Put this right} other {Put these # problems right}}, and import the files again.',
            { count: problems.length },
          )}
        </p>
        <ul className="remarks">
          {problems.map((problem) => (
            <li key={problem}>
              <Message grave text={problem} />
            </li>
          ))}
        </ul>
      </Dialog>
    );
  }
  return (
    <DiscardDialog onKeep={onClose} onDiscard={() => openEditor(opening.work, true)}>
      <p>
        {rich('{unsaved} has changes that are not saved. Opening {name} will discard them.', {
          unsaved: <bdi>{unsaved}</bdi>,
          name: <bdi>{opening.work.draft.name}</bdi>,
        })}
      </p>
      {opening.work.imported && (
        <p className="soft">{t('To import a board with its cards, choose or drop the files together.')}</p>
      )}
    </DiscardDialog>
  );
}
