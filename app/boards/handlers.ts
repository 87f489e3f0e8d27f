import { dialog, type BrowserWindow } from 'electron';
import path from 'node:path';
import type { Handlers } from '../ipc/contract';
import { pushTo } from '../ipc/serve';
import { safeFileName } from '../files/name';
import type { Balance } from './balance';
import type { boardRequestSchemas } from './contract';
import type { Imported } from './import/assemble';
import type { Source } from './import/gather';
import { Background } from './jobs';
import type { BoardLibrary } from './library';
import { BALANCE_CHECK } from './limits';

const EXPORTS = { xlsx: 'Excel workbook', json: 'Property Tycoon board' };

export function boardHandlers(
  window: BrowserWindow,
  library: BoardLibrary,
): Pick<Handlers, keyof typeof boardRequestSchemas> {
  const push = pushTo(window);
  const imports = new Background<Imported>();
  const checks = new Background<Balance>();
  const read = (sources: Source[]): Promise<Imported | null> => {
    push('boards:reading', null);
    return imports.run({ kind: 'import', sources });
  };
  return {
    'boards:list': () => library.list(),
    'boards:save': ({ id, board }) => library.save(id, board),
    'boards:delete': (id) => library.delete(id),
    'boards:choose': async () => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Import a board, its cards, or both',
        properties: ['openFile', 'multiSelections'],
        filters: [
          { name: 'Spreadsheets and boards', extensions: ['xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'json'] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      return canceled || filePaths.length === 0
        ? null
        : read(filePaths.map((file) => ({ name: path.basename(file), path: file })));
    },
    'boards:drop': read,
    'boards:cancelImport': () => imports.cancel(),
    'boards:export': async ({ board, format }) => {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: 'Export the board',
        defaultPath: `${safeFileName(board.name) || 'Board'}.${format}`,
        filters: [{ name: EXPORTS[format], extensions: [format] }],
      });
      if (canceled || !filePath) return null;
      await (await import('./export')).exportBoard(board, filePath, format);
      return path.basename(filePath);
    },
    'boards:balance': (check) =>
      checks.run({ kind: 'balance', check: { ...check, games: BALANCE_CHECK.games } }, (games) =>
        push('boards:progress', games),
      ),
    'boards:cancelBalance': () => checks.cancel(),
  };
}
