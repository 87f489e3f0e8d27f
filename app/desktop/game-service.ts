import { app, powerMonitor, type BrowserWindow, type FileFilter } from 'electron';
import path from 'node:path';
import { faultMessage, logError } from '../files/error-log';
import { Keeper } from '../files/keeper';
import { SYSTEM_TIMERS, wakingTimers } from '../flow/timers';
import { openTable, type TablePorts } from '../players/table';
import { t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { SAVE_EXTENSION } from '../shared/save-limits';
import { Thinker } from '../workers/thinker';
import type { Notices } from './ipc/notices';
import { openSaveFile, type FileDialogs, type SaveServices } from './ipc/save-handlers';
import { askBeforeLosingWork } from './unsaved';
import { chooseFiles, chooseTarget } from './window/file-dialogs';
import { reviveOnCrash } from './window/recovery';

export interface GameService extends SaveServices {
  keeper: Keeper;
  openFile: (file: string) => void;
}

function saveDialogs(window: BrowserWindow): FileDialogs {
  const saves = (): FileFilter => ({
    name: t('Property Tycoon saves'),
    extensions: [SAVE_EXTENSION, 'json'],
  });
  return {
    chooseSave: async () => (await chooseFiles(window, t('Open a saved game'), saves(), 'one')).at(0) ?? null,
    chooseTarget: (suggestedName) => chooseTarget(window, t('Export the game'), saves().name, suggestedName),
  };
}

export function playerDialogs(window: BrowserWindow): FileDialogs {
  const files = (): FileFilter => ({ name: t('Property Tycoon players'), extensions: ['json'] });
  return {
    chooseSave: async () => (await chooseFiles(window, t('Import players'), files(), 'one')).at(0) ?? null,
    chooseTarget: (suggestedName) =>
      chooseTarget(window, t('Export the players'), files().name, suggestedName),
  };
}

/** Sets up the table so that its game outlives quitting, sleep, a crashed page and an unforeseen error. */
export function startGameService(
  window: BrowserWindow,
  notices: Notices,
  ports: Pick<TablePorts, 'preferences' | 'settings' | 'onUpdate' | 'onPlayers'>,
): GameService {
  const folder = app.getPath('userData');
  const keeper = new Keeper(SYSTEM_TIMERS, notices.onTrouble);
  const isSaved = (): boolean => keeper.unwritten.every(({ thing }) => thing.kind !== 'game');
  const keepNow = (): void => {
    host.current?.keep();
    keeper.retry();
  };
  const onFault = (error: unknown): void => {
    const logFile = logError(path.join(folder, 'logs'), app.getVersion(), error);
    keepNow();
    notices.warn(faultMessage(logFile, host.current !== null && isSaved()));
  };
  const table = openTable(folder, {
    ...ports,
    keeper,
    timers: wakingTimers(SYSTEM_TIMERS),
    think: new Thinker().think,
    warn: notices.warn,
    onFault,
  });
  const { host } = table;
  const services: SaveServices = { ...table, onFault, dialogs: saveDialogs(window) };

  process.on('uncaughtException', onFault);
  process.on('unhandledRejection', onFault);
  const pause = (): void => host.current?.send({ type: 'PAUSE' });
  powerMonitor.on('suspend', pause);
  // On macOS, closing only hides the window.
  window.on('close', (event) => event.defaultPrevented && pause());
  askBeforeLosingWork(window, services, keeper, keepNow);
  app.on('will-quit', keepNow);
  window.on('session-end', keepNow);
  window.webContents.on('did-navigate', () => notices.hold());
  reviveOnCrash(
    window,
    (error) => {
      notices.hold();
      onFault(error);
    },
    isSaved,
  );

  const openFile = (file: string): void => {
    try {
      openSaveFile(services, file);
    } catch (error) {
      if (error instanceof RefusedFile) notices.warn(error.message);
      else onFault(error);
    }
  };
  return { ...services, keeper, openFile };
}
