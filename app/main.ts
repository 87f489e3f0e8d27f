import { app, Menu, session } from 'electron';
import path from 'node:path';
import { serveRequests } from './ipc/serve';
import { declareScheme, serveRenderer } from './window/protocol';
import { lockSession } from './window/security';
import { openWindow } from './window/window';

function start(): void {
  lockSession(session.defaultSession);
  serveRenderer(path.join(__dirname, 'renderer'));
  const window = openWindow();
  // Loaded after the window is asked for, so that its process starts in the meantime.
  const services = import('./services').then(({ startServices }) => startServices(window));
  serveRequests(window, async (name, payload) => (await services)(name, payload));

  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.show();
    window.focus();
  });
  // Only `npm run dev` starts the app with a channel to send on.
  process.on('message', () => window.reload());
}

if (app.requestSingleInstanceLock()) {
  declareScheme();
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(start);
} else {
  app.quit();
}
