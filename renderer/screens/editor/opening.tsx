// What stands between a board and the editor: files being read, asked about or refused, or work that would be lost.

import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { ColumnQuestion } from '../../../app/shared/boards/columns';
import type { Draft } from '../../../app/shared/boards/draft';
import type { Imported } from '../../../app/shared/contract/boards';
import type { Payload } from '../../../app/shared/contract/messages';
import { t } from '../../../app/shared/language';
import { showDialog, tell, useApp, warn } from '../../state/app';
import { isInProgress } from '../../state/game';
import { onPush, request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import { Confirm, Dialog } from '../../ui/controls/Dialog';
import { rich } from '../../ui/rich';
import { CardProposals } from './CardProposals';
import { ColumnChooser } from './ColumnChooser';
import './editor.css';
import { withAddedCards } from './edits';
import './import.css';
import { Message } from './Message';
import { Questions } from './Questions';
import { edit, isUnsaved, openEditor, update, useEditorStore, type Work } from './store';

/** All that the author has said of the files. */
type Said = Payload<'boards:answer'>;

const useOpening = create<{ dialog: ReactNode }>(() => ({ dialog: null }));
export const OpenBoardDialog = (): ReactNode => useOpening(({ dialog }) => dialog);
const close = (): void => showDialog(null);

function show(dialog: ReactNode): void {
  useOpening.setState({ dialog });
  showDialog('openBoard');
}

function cancel(): void {
  tell('boards:cancelImport');
  close();
}

export function askToDiscard(onDiscard: () => void, ...reasons: ReactNode[]): void {
  const onConfirm = (): void => (close(), onDiscard());
  const [keep, discard] = [t('Keep them', {}, 'unsaved changes'), t('Discard them', {}, 'unsaved changes')];
  show(
    <Confirm
      title={t('Discard your changes?')}
      answers={[keep, discard]}
      onClose={close}
      onConfirm={onConfirm}
    >
      {reasons.map((reason, at) => reason && <p key={at}>{reason}</p>)}
    </Confirm>,
  );
}

/** Opens a board, after asking if that would lose unsaved work. */
export function offerWork(work: Work): void {
  const { editor } = useEditorStore.getState();
  if (!isUnsaved(editor)) return openEditor(work);
  const names = { unsaved: <bdi>{editor?.draft.name}</bdi>, name: <bdi>{work.draft.name}</bdi> };
  askToDiscard(
    () => openEditor(work),
    rich('{unsaved} has changes that are not saved. Opening {name} will discard them.', names),
    work.imported && t('To import a board with its cards, choose or drop the files together.'),
  );
}

function accept({ notes, subjects, isAddition }: Imported, draft: Draft, replace = false): void {
  if (!isAddition) return offerWork({ id: null, draft, notes, subjects, imported: true });
  close();
  edit((now) => withAddedCards(now, draft, replace));
  const [deck, { length }] = Object.entries(draft.decks).find(([, cards]) => cards[0]) ?? ['', []];
  if (deck) update((now) => ({ tab: 'cards', deck, card: now.draft.decks[deck].length - length }));
}

function ask(imported: Imported, said: Said): void {
  const { question, questions, problems } = imported;
  const answer = (more: Partial<Said>): void =>
    void open(() => request('boards:answer', { ...said, ...more }), { ...said, ...more });
  const choose = (about: ColumnQuestion): void => {
    const others = said.columns.filter(({ sheet }) => sheet !== about.sheet);
    show(
      <ColumnChooser
        question={about}
        onClose={cancel}
        onAnswer={(one) => answer({ columns: [...others, one] })}
      />,
    );
  };
  if (question && !question.answered) return choose(question);
  const buttons = question && <Button onClick={() => choose(question)}>{t('Change the columns…')}</Button>;
  const onAnswer = (more: Said['answers']): void => answer({ answers: { ...said.answers, ...more } });
  if (questions.length > 0)
    return show(<Questions key={problems.join()} {...{ questions, buttons, onAnswer }} onClose={cancel} />);
  const count = problems.length;
  show(
    <Dialog key="refused" wide title={t('Nothing was imported')} onClose={cancel} buttons={buttons}>
      <p>
        {t(
          '{count, plural, one {Put this right} other {Put these # problems right}}, and import the files again.',
          { count },
        )}
      </p>
      <ul className="remarks">
        {problems.map((problem) => (
          <li key={problem}>
            <Message grave text={problem} />
          </li>
        ))}
      </ul>
    </Dialog>,
  );
}

async function open(read: () => Promise<Imported | null>, said: Said): Promise<void> {
  const buttons = <Button onClick={cancel}>{t('Cancel')}</Button>;
  const reading = (
    <Dialog key="reading" title={t('Reading the files')} onClose={cancel} buttons={buttons}>
      <progress className="progress" aria-label={t('Reading', {}, 'files')} />
    </Dialog>
  );
  const stopListening = onPush('boards:reading', () => show(reading));
  const imported = await read().catch(({ message }: Error) => {
    if (useApp.getState().dialog === 'openBoard') close();
    return warn(message);
  });
  stopListening();
  if (!imported) return;
  const { draft, proposals } = imported;
  if (!draft) ask(imported, said);
  else if (proposals.length === 0) accept(imported, draft);
  else
    show(
      <CardProposals {...imported} draft={draft} onConfirm={accept.bind(null, imported)} onClose={cancel} />,
    );
}

/** Reads the dropped files, or asks for some. In the editor, files that hold only cards add them to its board. */
export async function importFiles(files?: Payload<'boards:drop'>['files']): Promise<void> {
  if (isInProgress()) return warn(t('Leave the game before you import a board. The game will be saved.'));
  const onto = useApp.getState().screen === 'editor' ? useEditorStore.getState().editor?.draft : undefined;
  const read = (): Promise<Imported | null> =>
    files ? request('boards:drop', { files, onto }) : request('boards:choose', { onto });
  return open(read, { columns: [], answers: {} });
}
