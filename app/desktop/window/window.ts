import { app, BrowserWindow, nativeTheme } from 'electron';
import path from 'node:path';
import { MIN_SIZE, recallPlacement, rememberPlacement } from './placement';
import { APP_URL } from './protocol';
import { lockContents } from './security';

export function openWindow(): BrowserWindow {
  const placementFile = path.join(app.getPath('userData'), 'window.json');
  const { maximized, ...bounds } = recallPlacement(placementFile);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: MIN_SIZE.width,
    minHeight: MIN_SIZE.height,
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
  rememberPlacement(placementFile, window);
  lockContents(window.webContents);
  void window.loadURL(APP_URL);
  return window;
}
