// Boards in and out of files.

import type { Board } from '@property-tycoon/engine';
import type { Draft } from '../../../app/shared/boards/draft';
import type { Imported } from '../../../app/shared/contract/boards';
import type { Payload } from '../../../app/shared/contract/messages';
import { t } from '../../../app/shared/language';
import { showDialog, useApp, warn } from '../../state/app';
import { reportExport } from '../../state/export';
import { isInProgress } from '../../state/game';
import { onPush, request } from '../../state/ipc';
import { edit, openEditor, showOpening, update, useEditorStore } from './store';

type Said = Payload<'boards:answer'>;

/** Puts new cards in the open board's decks, after its own or in their place. */
function addCards({ decks, deckNames }: Draft, replace: boolean): void {
  const added = Object.entries(decks).filter(([, cards]) => cards.length > 0);
  edit((now) => ({
    ...now,
    deckNames: { ...deckNames, ...now.deckNames },
    decks: {
      ...now.decks,
      ...Object.fromEntries(
        added.map(([deck, cards]) => [deck, replace ? cards : [...(now.decks[deck] ?? []), ...cards]]),
      ),
    },
  }));
  for (const [deck, { length }] of added.slice(0, 1))
    update(({ draft }) => ({ tab: 'cards', deck, card: draft.decks[deck].length - length }));
}

/** Hands the editor what was imported, once its cards are confirmed. */
export function openImported({ notes, subjects, isAddition }: Imported, draft: Draft, replace = false): void {
  if (isAddition) addCards(draft, replace);
  else openEditor({ id: null, draft, notes, subjects, imported: true });
}

async function open(
  read: () => Promise<Imported | null>,
  said: Said = { columns: [], answers: {} },
): Promise<void> {
  const stopListening = onPush('boards:reading', () => showOpening({ status: 'reading' }));
  try {
    const imported = await read();
    if (!imported) return;
    const { draft, question, questions, proposals } = imported;
    const status =
      question && !question.answered ? 'columns' : questions.length > 0 ? 'questions' : 'refused';
    if (!draft) showOpening({ status, imported, said });
    else if (proposals.length > 0) showOpening({ status: 'cards', imported, draft });
    else openImported(imported, draft);
  } catch (error) {
    if (useApp.getState().dialog === 'openBoard') showDialog(null);
    warn((error as Error).message);
  } finally {
    stopListening();
  }
}

/** Reads the dropped files, or asks for some. In the editor, files that hold only cards add them to its board. */
export async function importBoard(files?: Payload<'boards:drop'>['files']): Promise<void> {
  if (isInProgress()) return warn(t('Leave the game before you import a board. The game will be saved.'));
  const onto = useApp.getState().screen === 'editor' ? useEditorStore.getState().editor?.draft : undefined;
  return open(() => (files ? request('boards:drop', { files, onto }) : request('boards:choose', { onto })));
}

/** Reads the same files again, with all that the author has said of them. */
export function readAgain(said: Said): void {
  void open(() => request('boards:answer', said), said);
}

export function exportBoard(board: Board, format: 'xlsx' | 'json'): void {
  void reportExport(request('boards:export', { board, format }));
}
