import { app, Menu, type BrowserWindow } from 'electron';
import path from 'node:path';
import { serveRequests } from './ipc/serve';
import type { Services } from './services';
import { claimLaunches } from './window/launch';
import { declareScheme, serveRenderer } from './window/protocol';
import { lockNetwork, lockSession } from './window/security';
import { bringForward, openWindow } from './window/window';

async function start(): Promise<{ window: BrowserWindow; services: Services }> {
  await app.whenReady();
  serveRenderer(path.join(__dirname, 'renderer'), path.join(app.getPath('userData'), 'pictures'));
  const window = openWindow();
  // Loaded after the window is asked for, so that its process starts in the meantime.
  const services = import('./services').then(({ startServices }) => startServices(window));
  serveRequests(window, async (name, payload) => (await services).answer(name, payload));
  // Only `npm run dev` starts the app with a channel to send on.
  process.on('message', () => window.webContents.reloadIgnoringCache());
  return { window, services: await services };
}

let started: ReturnType<typeof start> | undefined;

async function answerLaunch(save: string | null): Promise<void> {
  const { window, services } = await (started ??= start());
  if (window.isDestroyed()) return;
  if (save) services.openFile(save);
  bringForward(window);
}

declareScheme();
lockNetwork(app.commandLine);
app.on('session-created', lockSession);
Menu.setApplicationMenu(null);
const claim = claimLaunches((save) => void answerLaunch(save));
if (claim === 'only') {
  app.on('window-all-closed', () => app.quit());
  started ??= start();
} else if (claim === 'failed') {
  void app.whenReady().then(async () => (await import('./failed-lock')).explainFailedLock());
} else {
  app.quit();
}
