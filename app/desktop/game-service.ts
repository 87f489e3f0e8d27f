import { app, powerMonitor, type BrowserWindow } from 'electron';
import path from 'node:path';
import { faultMessage, logError } from '../files/error-log';
import { Keeper } from '../files/keeper';
import type { Preferences } from '../flow/context';
import { SYSTEM_TIMERS, wakingTimers } from '../flow/timers';
import { openTable } from '../players/table';
import { Thinker } from '../workers/thinker';
import type { Services } from './ipc/save-handlers';
import type { Shell } from './shell';
import { askBeforeLosingWork } from './unsaved';
import { fileDialogs } from './window/file-dialogs';
import { reviveOnCrash } from './window/recovery';

/** Sets up the table so that its game outlives quitting, sleep, a crashed page and an unforeseen error. */
export function startGameService(window: BrowserWindow, shell: Shell): Services {
  const { push, warn, settings } = shell;
  const folder = app.getPath('userData');
  const keeper = new Keeper(SYSTEM_TIMERS, shell.onTrouble);
  const isSaved = (): boolean => keeper.unwritten.every(({ thing }) => thing.kind !== 'game');
  const keepNow = (): void => {
    host.current?.keep();
    keeper.retry();
  };
  const onFault = (error: unknown): void => {
    const logFile = logError(path.join(folder, 'logs'), app.getVersion(), error);
    keepNow();
    warn(faultMessage(logFile, host.current !== null && isSaved()));
  };
  const preferences = (): Preferences => settings.current;
  const table = openTable(folder, {
    keeper,
    settings,
    preferences,
    timers: wakingTimers(SYSTEM_TIMERS),
    think: new Thinker().think,
    warn,
    onFault,
    onPlayers: (update) => push('players:changed', update),
    onUpdate: (update) => {
      push('game:update', update);
      shell.refreshMenu(host.inProgress);
    },
  });
  const { host } = table;
  const services: Services = { ...table, keeper, warn, onFault, dialogs: fileDialogs(window) };
  shell.onSettings = () => {
    table.onSettings();
    host.current?.prefer(preferences());
  };

  process.on('uncaughtException', onFault);
  process.on('unhandledRejection', onFault);
  const pause = (): void => host.current?.send({ type: 'PAUSE' });
  powerMonitor.on('suspend', pause);
  // On macOS, closing only hides the window.
  window.on('close', (event) => event.defaultPrevented && pause());
  askBeforeLosingWork(window, services, keepNow);
  app.on('will-quit', keepNow);
  window.on('session-end', keepNow);
  window.webContents.on('did-navigate', () => shell.holdWarnings());
  const onCrash = (error: Error): void => {
    shell.holdWarnings();
    onFault(error);
  };
  reviveOnCrash(window, onCrash, isSaved);
  return services;
}
