import type { BrowserWindow } from 'electron';
import path from 'node:path';
import type { BoardJob } from '../../boards/boards.worker';
import type { Said } from '../../boards/import/assemble';
import type { Source } from '../../boards/import/gather';
import type { BoardLibrary } from '../../boards/library';
import { safeFileName } from '../../files/name';
import { writeOrRefuse } from '../../files/write';
import { BALANCE_CHECK } from '../../shared/board-limits';
import { lostPictures, pictureUses } from '../../shared/boards/pictures';
import type { Balance, boardRequestSchemas, Imported, Length } from '../../shared/contract/boards';
import type { Handlers } from '../../shared/contract/messages';
import { phrase, t } from '../../shared/language';
import { Background } from '../../workers/background';
import { chooseFiles, chooseTarget } from '../window/file-dialogs';
import type { HeldPictures } from './editor-handlers';
import { pushTo } from './serve';

/** Enough to tell a length to five or ten minutes, and few enough to wait for. */
const GAMES_FOR_A_LENGTH = 60;
const IMPORTS = ['xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'json'];
const EXPORTS = { xlsx: phrase('Excel workbook'), json: phrase('Property Tycoon board') };

export function boardHandlers(
  window: BrowserWindow,
  library: BoardLibrary,
  held: HeldPictures,
): Pick<Handlers, keyof typeof boardRequestSchemas> {
  const push = pushTo(window);
  const imports = new Background<BoardJob, Imported>('boards');
  const checks = new Background<BoardJob, Balance>('boards');
  const trials = new Background<BoardJob, Length[]>('boards');
  /** Kept only while the author is asked about them. */
  let inDoubt: { sources: Source[]; onto?: Said['onto'] } = { sources: [] };
  const read = async (sources: Source[], said: Said): Promise<Imported | null> => {
    push('boards:reading', null);
    const imported = await imports.run({ kind: 'import', sources, said });
    inDoubt = imported && !imported.draft ? { sources, onto: said.onto } : { sources: [] };
    if (!imported?.draft || imported.isAddition) return imported;
    const { pictures, notes, ...rest } = imported;
    held.offer(pictureUses(imported.draft).keys());
    library.pictures.unpack(pictures);
    const lost = lostPictures(imported.draft, library.pictures.pack(imported.draft));
    return { ...rest, notes: lost ? [...notes, lost] : notes };
  };
  return {
    'boards:list': () => library.list(),
    'boards:save': ({ id, board }) => library.save(id, board),
    'boards:delete': (id) => library.delete(id),
    'boards:addPicture': ({ bytes, use }) => {
      const id = library.pictures.add(bytes, use);
      held.offer([id]);
      return id;
    },
    'boards:picture': (id) => library.pictures.read(id),
    'boards:choose': async (said) => {
      const filter = { name: t('Spreadsheets and boards'), extensions: IMPORTS };
      const files = await chooseFiles(window, t('Import a board, its cards, or both'), filter, 'many');
      return files.length === 0
        ? null
        : read(
            files.map((file) => ({ name: path.basename(file), path: file })),
            said,
          );
    },
    'boards:drop': ({ files, onto }) => read(files, { onto }),
    'boards:answer': (said) => read(inDoubt.sources, { ...said, onto: inDoubt.onto }),
    'boards:cancelImport': () => {
      inDoubt = { sources: [] };
      imports.cancel();
      held.withdrawOffers();
    },
    'boards:export': async ({ board, format }) => {
      const name = `${safeFileName(board.name) || t('Board')}.${format}`;
      const file = await chooseTarget(window, t('Export the board'), EXPORTS[format](), name);
      if (!file) return null;
      // A thread of its own, so that one export never cancels another.
      const thread = new Background<BoardJob, string | Uint8Array>('boards');
      const content = await thread.run({
        kind: 'export',
        board,
        format,
        pictures: library.pictures.pack(board),
      });
      if (content === null) return null;
      writeOrRefuse(file, content);
      return path.basename(file);
    },
    'boards:balance': (check) =>
      checks.run({ kind: 'balance', check: { ...check, games: BALANCE_CHECK.games } }, (games) =>
        push('boards:progress', games),
      ),
    'boards:cancelBalance': () => checks.cancel(),
    'boards:lengths': (asked) => {
      trials.cancel();
      const checks = asked.map(({ boardId, ...trial }) => ({
        ...trial,
        board: library.get(boardId),
        games: GAMES_FOR_A_LENGTH,
      }));
      return checks.length > 0 ? trials.run({ kind: 'lengths', checks }) : [];
    },
  };
}
