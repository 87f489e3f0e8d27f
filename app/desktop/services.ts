import type { Advice } from '@property-tycoon/engine/computer';
import { app, nativeTheme, type BrowserWindow } from 'electron';
import { DraftStore } from '../boards/draft-store';
import { BoardLibrary } from '../boards/library';
import { SettingsStore } from '../files/settings';
import type { Preferences } from '../flow/context';
import { ReviewStore } from '../saves/review-store';
import { coached, type Coached } from '../shared/coaching';
import type { Envelope, Handlers } from '../shared/contract/messages';
import { languageFor, type LanguageCode } from '../shared/languages';
import { Background } from '../workers/background';
import { speakLanguage } from '../workers/language';
import { startGameService } from './game-service';
import { boardHandlers } from './ipc/board-handlers';
import { dispatch } from './ipc/dispatch';
import { editorHandlers, HeldPictures } from './ipc/editor-handlers';
import { Notices } from './ipc/notices';
import { reviewHandlers } from './ipc/review-handlers';
import { saveHandlers } from './ipc/save-handlers';
import { pushTo } from './ipc/serve';
import { Sweeper } from './sweeper';
import { offerTextMenu, showMenu } from './window/menu';
import { bringForward } from './window/window';

/** After each of these, something on the disk may be of no more use. */
const FREEING: unknown[] = ['saves:delete', 'boards:delete', 'boards:save'] satisfies (keyof Handlers)[];

export interface Services {
  answer: (name: unknown, payload: unknown) => Promise<Envelope>;
  openFile: (file: string) => void;
}

/** Wires the game, the stores and the menu to the window. */
export function startServices(window: BrowserWindow): Services {
  const push = pushTo(window);
  const notices = new Notices(push);
  const { warn } = notices;
  const settings = new SettingsStore(app.getPath('userData'), warn);
  const chosenLanguage = (): LanguageCode =>
    settings.current.language === 'system'
      ? languageFor(app.getPreferredSystemLanguages())
      : settings.current.language;
  let language = chosenLanguage();
  let catalogue = speakLanguage(language);
  const boards = new BoardLibrary(app.getPath('userData'), warn);
  const preferences = (): Preferences => ({
    speed: settings.current.speed,
    offersMuted: settings.current.offersMuted,
    autoEndTurn: settings.current.autoEndTurn,
  });

  let menuShows = '';
  const refreshMenu = (): void => {
    const { speed, textSize } = settings.current;
    const shows = JSON.stringify([language, speed, textSize, host.inProgress]);
    if (shows === menuShows) return;
    menuShows = shows;
    showMenu({
      settings: settings.current,
      inGame: host.inProgress,
      change: (changes) => settings.change(changes),
      send: (command) => {
        // On macOS the menu outlasts the window.
        bringForward(window);
        push('menu:command', command);
      },
    });
  };

  const table = startGameService(window, notices, {
    preferences,
    onUpdate: (update) => {
      push('game:update', update);
      refreshMenu();
    },
  });
  const { host, onFault, openFile } = table;

  const applySettings = (): void => {
    if (language !== chosenLanguage()) {
      language = chosenLanguage();
      catalogue = speakLanguage(language);
      push('language:changed', catalogue);
    }
    nativeTheme.themeSource = settings.current.theme;
    host.current?.prefer(preferences());
    push('settings:changed', settings.current);
    refreshMenu();
  };
  settings.onChange = applySettings;
  applySettings();
  offerTextMenu(window);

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
    'app:hello': () => {
      notices.release();
      return {
        settings: settings.current,
        catalogue,
        game: host.current?.wholeUpdate() ?? null,
        version: app.getVersion(),
      };
    },
    'settings:change': (changes) => settings.change(changes),
    'game:start': ({ setup, boardId, seed }) => host.startNew(setup, boards.get(boardId), seed),
    'game:again': () => host.startAgain(),
    'game:intent': ({ gameId, intent }) => host.send(gameId, intent),
    'game:leave': () => host.leave(),
    'game:advice': () => {
      const game = host.current;
      return game && coach.run(coached(game.view, game.session.log));
    },
    ...saveHandlers(table),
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
