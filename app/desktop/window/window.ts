import { app, BrowserWindow, nativeTheme } from 'electron';
import path from 'node:path';
import { keepPlacement, recallPlacement } from './placement';
import { APP_URL } from './protocol';
import { lockContents } from './security';

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** On macOS an app stays open with no window. Closing only hides it, so that the Dock brings back all as it was. */
function hideOnClose(window: BrowserWindow): void {
  let quitting = false;
  app.on('before-quit', () => (quitting = true));
  app.on('activate', () => window.isDestroyed() || bringForward(window));
  window.on('close', (event) => {
    // The player may yet call the quit off.
    if (quitting) return void (quitting = false);
    event.preventDefault();
    if (!window.isFullScreen()) return window.hide();
    // Hidden as it is, it would leave a black screen.
    window.once('leave-full-screen', () => window.hide()).setFullScreen(false);
  });
}

export function openWindow(): BrowserWindow {
  const placementFile = path.join(app.getPath('userData'), 'window.json');
  const { bounds, minimum, maximized } = recallPlacement(placementFile);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: minimum.width,
    minHeight: minimum.height,
    title: 'Property Tycoon',
    icon: path.join(__dirname, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0e1f30' : '#82bfc0',
    webPreferences: {
      preload: path.join(__dirname, 'preload.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      webgl: false,
    },
  });
  if (maximized) window.maximize();
  keepPlacement(placementFile, window);
  if (process.platform === 'darwin') hideOnClose(window);
  lockContents(window.webContents);
  void window.loadURL(APP_URL);
  return window;
}
