import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { t } from '../../shared/language';

function folderNote(): string {
  return path.join(app.getPath('userData'), 'last-folder.txt');
}

/** Left to itself, Electron starts every dialog in Downloads. */
function startingFolder(): string {
  try {
    const folder = readFileSync(folderNote(), 'utf8');
    if (statSync(folder).isDirectory()) return folder;
  } catch {
    // Nothing has been chosen yet, or its drive has gone.
  }
  try {
    return app.getPath('documents');
  } catch {
    // Windows' Documents folder may have been deleted, or moved to a drive that has gone.
    return app.getPath('home');
  }
}

function rememberFolderOf(file: string): void {
  try {
    writeFileSync(folderNote(), path.dirname(file));
  } catch {
    // A full disk must not stop an export to another one.
  }
}

/** Asks for files to open. There are none if the player cancels. */
export async function chooseFiles(
  window: BrowserWindow,
  title: string,
  filter: FileFilter,
  count: 'one' | 'many',
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: startingFolder(),
    properties: count === 'one' ? ['openFile'] : ['openFile', 'multiSelections'],
    filters: [filter, { name: t('All files'), extensions: ['*'] }],
  });
  if (filePaths.length > 0) rememberFolderOf(filePaths[0]);
  return filePaths;
}

async function mayReplace(window: BrowserWindow, file: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('“{file}” already exists. Replace it?', { file: path.basename(file) }),
    buttons: [t('Cancel'), t('Replace')],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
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
    defaultPath: path.join(startingFolder(), suggestedName),
    properties: ['showOverwriteConfirmation', 'createDirectory'],
    filters: [{ name: kind, extensions: [ending.slice(1)] }],
  });
  if (canceled) return null;
  rememberFolderOf(filePath);
  if (filePath.toLowerCase().endsWith(ending)) return filePath;
  // Some dialogs add no ending, and they have asked about replacing only the name as typed.
  const file = filePath + ending;
  return !existsSync(file) || (await mayReplace(window, file)) ? file : null;
}
