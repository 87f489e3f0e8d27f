// Boards in and out of files.

import type { Board } from '@property-tycoon/engine';
import type { ColumnChoice } from '../../../app/shared/boards/columns';
import type { BoardEntry, Imported } from '../../../app/shared/contract/boards';
import type { Payload } from '../../../app/shared/contract/messages';
import { t } from '../../../app/shared/language';
import { showDialog, useApp, warn } from '../../state/app';
import { reportExport } from '../../state/export';
import { isInProgress } from '../../state/game';
import { onPush, request } from '../../state/ipc';
import { nameTakenBy } from './NameTakenDialog';
import { openEditor, showOpening, type Work } from './store';

function openImported(work: Work, library: BoardEntry[]): void {
  const taken = nameTakenBy(library, work);
  if (taken) showOpening({ status: 'nameTaken', ...taken });
  else openEditor(work);
}

async function open(read: () => Promise<Imported | null>, choices: ColumnChoice[] = []): Promise<void> {
  const stopListening = onPush('boards:reading', () => showOpening({ status: 'reading' }));
  let imported: Imported | null;
  let library: BoardEntry[];
  try {
    imported = await read();
    library = await request('boards:list');
  } catch (error) {
    if (useApp.getState().dialog === 'openBoard') showDialog(null);
    return warn((error as Error).message);
  } finally {
    stopListening();
  }
  if (!imported) return;
  const { draft, notes, subjects, problems, question } = imported;
  if (draft) openImported({ id: null, draft, notes, subjects, imported: true }, library);
  else
    showOpening({
      status: question && !question.answered ? 'asking' : 'refused',
      problems,
      question,
      choices,
    });
}

/** Reads the dropped files, or asks for some, and opens what they hold in the editor. */
export async function importBoard(dropped?: Payload<'boards:drop'>): Promise<void> {
  if (isInProgress()) return warn(t('Leave the game before you import a board. The game will be saved.'));
  return open(() => (dropped ? request('boards:drop', dropped) : request('boards:choose')));
}

/** Reads the same files again, now that the player has named a sheet's columns. */
export function importWithColumns(choice: ColumnChoice, earlier: ColumnChoice[]): void {
  const choices = [...earlier.filter(({ sheet }) => sheet !== choice.sheet), choice];
  void open(() => request('boards:columns', choices), choices);
}

export function exportBoard(board: Board, format: 'xlsx' | 'json'): void {
  void reportExport(request('boards:export', { board, format }));
}
