import { app, clipboard, type BrowserWindow } from 'electron';
import { DraftStore } from '../boards/draft-store';
import { BoardLibrary } from '../boards/library';
import { nextInWords, startChallenge } from '../players/season';
import { ReviewStore } from '../saves/review-store';
import { withBackdrop } from '../shared/boards/backdrop';
import { coached } from '../shared/coaching';
import type { Envelope, Handlers } from '../shared/contract/messages';
import { unlessRefused } from '../shared/refused-file';
import type { coachTasks } from '../workers/coach.worker';
import { Threads } from '../workers/threads';
import { startGameService } from './game-service';
import { boardHandlers } from './ipc/board-handlers';
import { dispatch } from './ipc/dispatch';
import { editorHandlers, HeldPictures } from './ipc/editor-handlers';
import { playerHandlers } from './ipc/player-handlers';
import { reviewHandlers } from './ipc/review-handlers';
import { openSaveFile, saveHandlers } from './ipc/save-handlers';
import type { Shell } from './shell';
import { Sweeper } from './sweeper';

/** After each of these, something on the disk may be of no more use. */
const FREEING: unknown[] = ['saves:delete', 'boards:delete', 'boards:save'] satisfies (keyof Handlers)[];

export interface Server {
  answer: (name: unknown, payload: unknown) => Promise<Envelope>;
  openFile: (file: string) => void;
}

/** Wires the game and the stores to the window. */
export function startServices(window: BrowserWindow, shell: Shell): Server {
  const { push, warn, settings } = shell;
  const folder = app.getPath('userData');
  const boards = new BoardLibrary(folder, warn);
  const table = startGameService(window, shell);
  const { host, library, keeper, onFault } = table;
  const reviews = new ReviewStore(folder, app.getVersion());
  const drafts = new DraftStore(folder, { keeper, pictures: boards.pictures, warn });
  const sweep = (): void => void sweeper.sweep().catch(onFault);
  const held = new HeldPictures(sweep);
  const sweeper = new Sweeper(folder, {
    library,
    reviews,
    // What could not be written may name any picture.
    open: () => (held.ids && !keeper.trouble ? [held.ids, host.current?.session.game.table.board] : null),
  });

  const coach = new Threads<typeof coachTasks>('coach');
  const handlers: Handlers = {
    'app:hello': () => shell.hello(host.current?.wholeUpdate() ?? null),
    'app:fault': ({ message, stack }) =>
      onFault(Object.assign(new Error(message), { stack: stack || message })),
    'settings:change': (changes) => settings.change(changes),
    'game:start': ({ setup, boardId, seed, backdrop }) =>
      host.startNew(setup, withBackdrop(boards.get(boardId), backdrop), seed),
    'season:start': (id) => startChallenge(host, table.players.last, id),
    'season:next': (id) =>
      nextInWords(table.players.household.players.find((one) => one.id === id) ?? table.players.last),
    'game:again': () => host.startAgain(),
    'game:intent': ({ gameId, intent }) => table.send(gameId, intent),
    'game:leave': () => host.leave(),
    'game:advice': () => {
      const game = host.current;
      return game && coach.runAlone('advice', coached(game.view, game.session.log));
    },
    ...saveHandlers(table),
    ...playerHandlers(table, (text) => clipboard.writeText(text)),
    ...reviewHandlers(table, reviews, push),
    ...boardHandlers(table, boards, held, push),
    ...editorHandlers(drafts, held),
  };
  const answer: Server['answer'] = async (name, payload) => {
    const reply = await dispatch(handlers, onFault, name, payload);
    if (FREEING.includes(name)) sweep();
    return reply;
  };
  const openFile = (file: string): void =>
    unlessRefused(
      () => openSaveFile(table, file),
      (_, { message }) => warn(message),
    );
  return { answer, openFile };
}
