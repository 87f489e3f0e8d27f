import { app, dialog, type BrowserWindow } from 'electron';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Trouble } from '../../shared/contract/saves';
import { phrase, t, type Phrase } from '../../shared/language';
import { ifPossible } from '../../shared/refused-file';
import { SAVE_EXTENSION } from '../../shared/save-limits';

export type FileKind = Trouble['kind'];

export interface FileDialogs {
  /** Asks for files to open. There are none if the player cancels. */
  chooseFiles(kind: FileKind): Promise<string[]>;
  /** Asks where to write a file with the suggested name's ending. Null if the player cancels. */
  chooseTarget(kind: FileKind, suggestedName: string): Promise<string | null>;
}

const KINDS = {
  game: {
    opening: phrase('Open a saved game'),
    exporting: phrase('Export the game'),
    name: phrase('Property Tycoon saves'),
    extensions: [SAVE_EXTENSION, 'json'],
  },
  players: {
    opening: phrase('Import players'),
    exporting: phrase('Export the players'),
    name: phrase('Property Tycoon players'),
    extensions: ['json'],
  },
  board: {
    opening: phrase('Import a board, its cards, or both'),
    exporting: phrase('Export the board'),
    name: phrase('Spreadsheets and boards'),
    extensions: ['xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'json'],
  },
};

const BOARD_EXPORTS: Record<string, Phrase> = {
  '.xlsx': phrase('Excel workbook'),
  '.json': phrase('Property Tycoon board'),
};

function folderNote(): string {
  return path.join(app.getPath('userData'), 'last-folder.txt');
}

/** Left to itself, Electron starts every dialog in Downloads. */
function startingFolder(): string {
  const folder = ifPossible(() => readFileSync(folderNote(), 'utf8'));
  // Its drive may have gone.
  if (folder && ifPossible(() => statSync(folder).isDirectory())) return folder;
  try {
    return app.getPath('documents');
  } catch {
    // Windows' Documents folder may have been deleted, or moved to a drive that has gone.
    return app.getPath('home');
  }
}

function rememberFolderOf(file: string): void {
  // A full disk must not stop an export to another one.
  ifPossible(() => writeFileSync(folderNote(), path.dirname(file)));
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

export function fileDialogs(window: BrowserWindow): FileDialogs {
  return {
    async chooseFiles(kind) {
      const { opening, name, extensions } = KINDS[kind];
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: opening(),
        defaultPath: startingFolder(),
        properties: kind === 'board' ? ['openFile', 'multiSelections'] : ['openFile'],
        filters: [
          { name: name(), extensions },
          { name: t('All files'), extensions: ['*'] },
        ],
      });
      if (filePaths.length > 0) rememberFolderOf(filePaths[0]);
      return filePaths;
    },

    async chooseTarget(kind, suggestedName) {
      const ending = path.extname(suggestedName);
      const name = kind === 'board' ? BOARD_EXPORTS[ending] : KINDS[kind].name;
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: KINDS[kind].exporting(),
        defaultPath: path.join(startingFolder(), suggestedName),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
        filters: [{ name: name(), extensions: [ending.slice(1)] }],
      });
      if (canceled) return null;
      rememberFolderOf(filePath);
      if (filePath.toLowerCase().endsWith(ending)) return filePath;
      // Some dialogs add no ending, and they have asked about replacing only the name as typed.
      const file = filePath + ending;
      return !existsSync(file) || (await mayReplace(window, file)) ? file : null;
    },
  };
}
