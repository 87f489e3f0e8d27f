import { ipcMain, type BrowserWindow } from 'electron';
import { APP_URL } from '../window/protocol';
import type { Envelope, Push } from '../../shared/contract/messages';

/** Answers the game's own page in the game's own window, and nobody else. */
export function serveRequests(
  window: BrowserWindow,
  answer: (name: unknown, payload: unknown) => Promise<Envelope>,
): void {
  ipcMain.handle('request', ({ senderFrame }, name: unknown, payload: unknown) => {
    const trusted = senderFrame === window.webContents.mainFrame && senderFrame.url === APP_URL;
    // eslint-disable-next-line no-restricted-syntax -- no player's page is told this
    return trusted ? answer(name, payload) : { error: 'This page may not make requests.' };
  });
}

export function pushTo(window: BrowserWindow): Push {
  return (name, payload) => {
    if (!window.isDestroyed() && !window.webContents.isCrashed())
      window.webContents.send('push', name, payload);
  };
}
