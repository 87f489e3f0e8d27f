import type { Advice } from '@property-tycoon/engine/computer';
import { app, clipboard, type BrowserWindow } from 'electron';
import { DraftStore } from '../boards/draft-store';
import { BoardLibrary } from '../boards/library';
import type { Preferences } from '../flow/context';
import { nextInWords, startChallenge } from '../players/season';
import { ReviewStore } from '../saves/review-store';
import { withBackdrop } from '../shared/boards/backdrop';
import { coached, type Coached } from '../shared/coaching';
import type { Envelope, Handlers } from '../shared/contract/messages';
import { Background } from '../workers/background';
import { playerDialogs, startGameService } from './game-service';
import { boardHandlers } from './ipc/board-handlers';
import { dispatch } from './ipc/dispatch';
import { editorHandlers, HeldPictures } from './ipc/editor-handlers';
import { playerHandlers } from './ipc/player-handlers';
import { reviewHandlers } from './ipc/review-handlers';
import { saveHandlers } from './ipc/save-handlers';
import type { Shell } from './shell';
import { Sweeper } from './sweeper';

/** After each of these, something on the disk may be of no more use. */
const FREEING: unknown[] = ['saves:delete', 'boards:delete', 'boards:save'] satisfies (keyof Handlers)[];

export interface Services {
  answer: (name: unknown, payload: unknown) => Promise<Envelope>;
  openFile: (file: string) => void;
}

/** Wires the game and the stores to the window. */
export function startServices(window: BrowserWindow, shell: Shell): Services {
  const { push, notices, settings } = shell;
  const { warn } = notices;
  const boards = new BoardLibrary(app.getPath('userData'), warn);
  const preferences = (): Preferences => ({
    speed: settings.current.speed,
    offersMuted: settings.current.offersMuted,
    autoEndTurn: settings.current.autoEndTurn,
  });

  const table = startGameService(window, notices, {
    preferences,
    settings,
    onPlayers: (update) => push('players:changed', update),
    onUpdate: (update) => {
      push('game:update', update);
      shell.refreshMenu(host.inProgress);
    },
  });
  const { host, onFault, openFile } = table;
  shell.onSettings = () => {
    table.onSettings();
    host.current?.prefer(preferences());
  };

  const folder = app.getPath('userData');
  const { library, keeper } = table;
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

  const coach = new Background<Coached, Advice | null>('coach');
  const handlers: Handlers = {
    'app:hello': () => shell.hello(host.current?.wholeUpdate() ?? null),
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
      return game && coach.run(coached(game.view, game.session.log));
    },
    ...saveHandlers(table),
    ...playerHandlers(table, {
      dialogs: playerDialogs(window),
      warn,
      copy: (text) => clipboard.writeText(text),
    }),
    ...reviewHandlers(table, reviews, push),
    ...boardHandlers(window, boards, held),
    ...editorHandlers(drafts, held),
  };
  const answer: Services['answer'] = async (name, payload) => {
    const reply = await dispatch(handlers, onFault, name, payload);
    if (FREEING.includes(name)) sweep();
    return reply;
  };
  return { answer, openFile };
}
