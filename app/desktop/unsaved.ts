import { app, dialog, type BrowserWindow, type Event } from 'electron';
import { t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { exportSave, type SaveServices } from './ipc/save-handlers';

const [EXPORT, QUIT, CANCEL] = [0, 1, 2];

/** Asks until every game that could not be saved has been exported or given up. False if the player stays. */
async function mayQuit(window: BrowserWindow, services: SaveServices): Promise<boolean> {
  const { library } = services;
  const waiting = library.unsaved;
  const cause = library.trouble ?? '';
  let failure = '';
  while (waiting.length > 0) {
    const games = waiting.length;
    const advice = t(
      'If you quit now, all that has been played since saving stopped is lost. {games, plural, one {Export it} other {Export them}} to another disk, or cancel and put the fault right.',
      { games },
    );
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('{games, plural, one {Your game is} other {# games are}} not saved: {cause}.', {
        games,
        cause,
      }),
      detail: failure + advice,
      buttons: [t('Export…'), t('Quit anyway'), t('Cancel')],
      defaultId: EXPORT,
      cancelId: CANCEL,
      noLink: true,
    });
    if (response !== EXPORT) return response === QUIT;
    try {
      failure = '';
      if (await exportSave(services, library.read(waiting[0]))) waiting.shift();
    } catch (error) {
      if (!(error instanceof RefusedFile)) throw error;
      failure = `${error.message}.\n\n`;
    }
  }
  return true;
}

/** Quitting closes the window too, so this one guard covers both. */
export function askBeforeLosingGames(
  window: BrowserWindow,
  services: SaveServices,
  keepNow: () => void,
): void {
  let state: 'open' | 'asking' | 'settled' = 'open';
  const ask = async (): Promise<void> => {
    state = 'asking';
    services.host.current?.send({ type: 'PAUSE' });
    try {
      if (await mayQuit(window, services)) state = 'settled';
    } finally {
      if (state === 'settled') app.quit();
      else state = 'open';
    }
  };
  window.on('close', (event: Event) => {
    if (state === 'settled') return;
    keepNow();
    if (state === 'open' && services.library.unsaved.length === 0) return;
    event.preventDefault();
    if (state === 'open') ask().catch(services.onFault);
  });
}
