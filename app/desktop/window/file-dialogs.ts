import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import path from 'node:path';

/** Asks for files to open. There are none if the player cancels. */
export async function chooseFiles(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
  count: 'one' | 'many',
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    properties: count === 'one' ? ['openFile'] : ['openFile', 'multiSelections'],
    filters: [filter, { name: 'All files', extensions: ['*'] }],
  });
  return filePaths;
}

/** Asks where to write a file of the suggested name's kind. Null if the player cancels. */
export async function chooseTarget(
  window: BrowserWindow,
  title: string,
  kind: string,
  suggestedName: string,
): Promise<string | null> {
  const ending = path.extname(suggestedName);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: path.join(app.getPath('documents'), suggestedName),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
    filters: [{ name: kind, extensions: [ending.slice(1)] }],
  });
  if (canceled) return null;
  // Some Linux dialogs add no extension, and they have asked about overwriting only the name as typed.
  return path.extname(filePath) === '' && !existsSync(filePath + ending) ? filePath + ending : filePath;
}
