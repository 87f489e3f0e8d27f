import { app, dialog, type BrowserWindow } from 'electron';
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
      return canceled ? null : filePath;
    },
  };
}
