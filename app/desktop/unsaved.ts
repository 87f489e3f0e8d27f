import { app, dialog, type BrowserWindow, type Event } from 'electron';
import { RefusedFile } from '../shared/refused-file';
import { exportSave, type SaveServices } from './ipc/save-handlers';

const BUTTONS = ['Export…', 'Quit anyway', 'Cancel'] as const;

/** Asks until every game that could not be saved has been exported or given up. False if the player stays. */
async function mayQuit(window: BrowserWindow, services: SaveServices): Promise<boolean> {
  const { library } = services;
  const waiting = library.unsaved;
  const { trouble } = library;
  let failure = '';
  while (waiting.length > 0) {
    const [games, them] =
      waiting.length === 1 ? ['Your game is', 'it'] : [`${waiting.length} games are`, 'them'];
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: `${games} not saved: ${trouble}.`,
      detail: `${failure}If you quit now, all that has been played since saving stopped is lost. Export ${them} to another disk, or cancel and put the fault right.`,
      buttons: [...BUTTONS],
      defaultId: BUTTONS.indexOf('Export…'),
      cancelId: BUTTONS.indexOf('Cancel'),
      noLink: true,
    });
    if (BUTTONS[response] !== 'Export…') return BUTTONS[response] === 'Quit anyway';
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
