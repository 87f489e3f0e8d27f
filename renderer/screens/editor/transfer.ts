// Boards in and out of files.

import type { Board } from '@property-tycoon/engine';
import type { Imported } from '../../../app/shared/contract/boards';
import type { Payload } from '../../../app/shared/contract/messages';
import { showDialog, useApp, warn } from '../../state/app';
import { reportExport } from '../../state/export';
import { isInProgress } from '../../state/game';
import { onPush, request } from '../../state/ipc';
import { openEditor, showOpening } from './store';

/** Reads the dropped files, or asks for some, and opens what they hold in the editor. */
export async function importBoard(dropped?: Payload<'boards:drop'>): Promise<void> {
  if (isInProgress()) return warn('Leave the game before you import a board. The game will be saved.');
  const stopListening = onPush('boards:reading', () => showOpening({ status: 'reading' }));
  let imported: Imported | null;
  try {
    imported = await (dropped ? request('boards:drop', dropped) : request('boards:choose'));
  } catch (error) {
    if (useApp.getState().dialog === 'openBoard') showDialog(null);
    return warn((error as Error).message);
  } finally {
    stopListening();
  }
  if (imported?.draft) openEditor({ id: null, draft: imported.draft, notes: imported.notes, imported: true });
  else if (imported) showOpening({ status: 'refused', problems: imported.problems });
}

export function exportBoard(board: Board, format: 'xlsx' | 'json'): void {
  void reportExport(request('boards:export', { board, format }));
}
