import { app, nativeTheme, powerMonitor, type BrowserWindow } from 'electron';
import { listBoards } from './boards/library';
import { RefusedFile } from './files/refused-file';
import type { Preferences } from './flow/context';
import { GameHost } from './flow/host';
import { SYSTEM_TIMERS, wakingTimers } from './flow/timers';
import type { Envelope, Handlers } from './ipc/contract';
import { dispatch } from './ipc/dispatch';
import { pushTo } from './ipc/serve';
import { SettingsStore } from './storage/settings';
import { showMenu } from './window/menu';

/** Wires the game, the stores and the menu to the window, and returns what answers its requests. */
export function startServices(window: BrowserWindow): (name: unknown, payload: unknown) => Promise<Envelope> {
  const push = pushTo(window);
  const warn = (message: string): void => push('app:warning', message);
  const onFault = (error: unknown): void => warn(`Something went wrong: ${(error as Error).message}`);
  const settings = new SettingsStore(app.getPath('userData'), warn);
  const preferences = (): Preferences => ({
    speed: settings.current.speed,
    offersMuted: settings.current.offersMuted,
  });

  let menuShows = '';
  const refreshMenu = (): void => {
    const shows = JSON.stringify([settings.current.speed, settings.current.textSize, host.inProgress]);
    if (shows === menuShows) return;
    menuShows = shows;
    showMenu({
      settings: settings.current,
      inGame: host.inProgress,
      change: (changes) => settings.change(changes),
      send: (command) => push('menu:command', command),
    });
  };

  const host = new GameHost({
    timers: wakingTimers(SYSTEM_TIMERS),
    preferences,
    onFault,
    onUpdate: (update) => {
      push('game:update', update);
      refreshMenu();
    },
  });

  const applySettings = (): void => {
    nativeTheme.themeSource = settings.current.theme;
    host.current?.prefer(preferences());
    push('settings:changed', settings.current);
    refreshMenu();
  };
  settings.onChange(applySettings);
  applySettings();
  powerMonitor.on('suspend', () => host.current?.send({ type: 'PAUSE' }));

  const handlers: Handlers = {
    'app:hello': () => ({
      settings: settings.current,
      game: host.current?.wholeUpdate() ?? null,
      version: app.getVersion(),
    }),
    'settings:change': (changes) => settings.change(changes),
    'boards:list': listBoards,
    'game:start': ({ setup, boardId, seed }) => {
      const entry = listBoards().find(({ id }) => id === boardId);
      if (!entry) throw new RefusedFile(boardId, ['this board is no longer in the library']);
      host.startNew(setup, entry.board, seed);
    },
    'game:again': () => host.startAgain(),
    'game:intent': ({ gameId, intent }) => host.send(gameId, intent),
    'game:leave': () => host.leave(),
  };
  return (name, payload) => dispatch(handlers, onFault, name, payload);
}
