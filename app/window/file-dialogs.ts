import { app, dialog, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FileDialogs } from '../saves/handlers';
import { SAVE_EXTENSION } from '../saves/limits';

const SAVES = 'Property Tycoon saves';

export function saveDialogs(window: BrowserWindow): FileDialogs {
  return {
    chooseSave: async () => {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: 'Open a saved game',
        properties: ['openFile'],
        filters: [
          { name: SAVES, extensions: [SAVE_EXTENSION, 'json'] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      return filePaths.at(0) ?? null;
    },
    chooseTarget: async (suggestedName) => {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: 'Export the game',
        defaultPath: path.join(app.getPath('documents'), suggestedName),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
        filters: [{ name: SAVES, extensions: [SAVE_EXTENSION] }],
      });
      if (canceled) return null;
      // Some Linux dialogs add no extension, and they have asked about overwriting only the name as typed.
      const extended = `${filePath}.${SAVE_EXTENSION}`;
      return path.extname(filePath) === '' && !existsSync(extended) ? extended : filePath;
    },
  };
}
