import type { BrowserWindow } from 'electron';
import path from 'node:path';
import type { Handlers } from '../../shared/contract/messages';
import { pushTo } from './serve';
import { safeFileName } from '../../files/name';
import { chooseFiles, chooseTarget } from '../window/file-dialogs';
import type { Balance } from '../../boards/balance';
import type { boardRequestSchemas } from '../../shared/contract/boards';
import type { Imported } from '../../boards/import/assemble';
import type { Source } from '../../boards/import/gather';
import { Background } from '../../workers/background';
import type { BoardLibrary } from '../../boards/library';
import { BALANCE_CHECK } from '../../shared/boards/limits';

const IMPORTS = {
  name: 'Spreadsheets and boards',
  extensions: ['xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'json'],
};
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
      const files = await chooseFiles(window, 'Import a board, its cards, or both', IMPORTS, 'many');
      return files.length === 0
        ? null
        : read(files.map((file) => ({ name: path.basename(file), path: file })));
    },
    'boards:drop': read,
    'boards:cancelImport': () => imports.cancel(),
    'boards:export': async ({ board, format }) => {
      const name = `${safeFileName(board.name) || 'Board'}.${format}`;
      const file = await chooseTarget(window, 'Export the board', EXPORTS[format], name);
      if (!file) return null;
      await (await import('../../boards/export')).exportBoard(board, file, format);
      return path.basename(file);
    },
    'boards:balance': (check) =>
      checks.run({ kind: 'balance', check: { ...check, games: BALANCE_CHECK.games } }, (games) =>
        push('boards:progress', games),
      ),
    'boards:cancelBalance': () => checks.cancel(),
  };
}
