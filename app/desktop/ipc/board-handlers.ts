import path from 'node:path';
import type { boardTasks } from '../../boards/boards.worker';
import type { Said } from '../../boards/import/assemble';
import type { Source } from '../../boards/import/gather';
import type { BoardLibrary } from '../../boards/library';
import { safeFileName } from '../../files/name';
import { writeOrRefuse } from '../../files/write';
import { BALANCE_CHECK } from '../../shared/board-limits';
import { lostPictures, pictureUses } from '../../shared/boards/pictures';
import type { boardRequestSchemas, Imported } from '../../shared/contract/boards';
import type { Handlers, Push } from '../../shared/contract/messages';
import { t } from '../../shared/language';
import { Threads } from '../../workers/threads';
import type { HeldPictures } from './editor-handlers';
import type { Services } from './save-handlers';

/** Enough to tell a length to five or ten minutes, and few enough to wait for. */
const GAMES_FOR_A_LENGTH = 60;

const boardThreads = (): Threads<typeof boardTasks> => new Threads('boards');

export function boardHandlers(
  { dialogs }: Services,
  library: BoardLibrary,
  held: HeldPictures,
  push: Push,
): Pick<Handlers, keyof typeof boardRequestSchemas> {
  const [imports, checks, trials] = [boardThreads(), boardThreads(), boardThreads()];
  /** Kept only while the author is asked about them. */
  let inDoubt: { sources: Source[]; onto?: Said['onto'] } = { sources: [] };
  const read = async (sources: Source[], said: Said): Promise<Imported | null> => {
    push('boards:reading', null);
    const imported = await imports.runAlone('import', [sources, said]);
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
      const files = (await dialogs.chooseFiles('board')).map((file) => ({
        name: path.basename(file),
        path: file,
      }));
      return files.length > 0 ? read(files, said) : null;
    },
    'boards:drop': ({ files, onto }) => read(files, { onto }),
    'boards:answer': (said) => read(inDoubt.sources, { ...said, onto: inDoubt.onto }),
    'boards:cancelImport': () => {
      inDoubt = { sources: [] };
      imports.stop();
      held.withdrawOffers();
    },
    'boards:export': async ({ board, format }) => {
      const name = `${safeFileName(board.name) || t('Board')}.${format}`;
      const file = await dialogs.chooseTarget('board', name);
      if (!file) return null;
      // A thread of its own, so that one export never cancels another.
      const pictures = library.pictures.pack(board);
      const content = await boardThreads().runAlone('export', { board, format, pictures });
      if (content === null) return null;
      writeOrRefuse(file, content);
      return path.basename(file);
    },
    'boards:balance': (check) =>
      checks.runAlone('balance', { ...check, games: BALANCE_CHECK.games }, (games) =>
        push('boards:progress', games),
      ),
    'boards:cancelBalance': () => checks.stop(),
    'boards:lengths': (asked) => {
      trials.stop();
      const checks = asked.map(({ boardId, ...trial }) => ({
        ...trial,
        board: library.get(boardId),
        games: GAMES_FOR_A_LENGTH,
      }));
      return checks.length > 0 ? trials.runAlone('lengths', checks) : [];
    },
  };
}
