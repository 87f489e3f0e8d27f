// This bundle only opens the window and serves its files, since nothing else can start until it has been read.

import { app, Menu, type BrowserWindow } from 'electron';
import { createRequire } from 'node:module';
import path from 'node:path';
import type * as SecondBundle from './backstage';
import { serveRequests } from './ipc/serve';
import { claimLaunches } from './window/launch';
import { declareScheme, serveRenderer } from './window/protocol';
import { lockNetwork, lockSession } from './window/security';
import { bringForward, openWindow } from './window/window';

const secondBundle = (): typeof SecondBundle =>
  createRequire(__filename)('./backstage.js') as typeof SecondBundle;

async function start(): Promise<{ window: BrowserWindow; backstage: () => SecondBundle.Backstage }> {
  await app.whenReady();
  let opened: SecondBundle.Backstage | undefined;
  const backstage = (): SecondBundle.Backstage =>
    (opened ??= secondBundle().openBackstage(window, () => page.off('render-process-gone', reviveEarly)));
  serveRenderer(path.join(__dirname, 'renderer'), path.join(app.getPath('userData'), 'pictures'), () => {
    if (!window.isDestroyed()) backstage();
  });
  const window = openWindow();
  const page = window.webContents;
  // Once they are loaded, the services revive a crashed page.
  const reviveEarly = (): void =>
    void setImmediate(
      () =>
        void backstage()
          .services()
          .then(() => page.reload()),
    );
  page.once('render-process-gone', reviveEarly);
  serveRequests(window, (name, payload) => backstage().answer(name, payload));
  // Only `npm run dev` starts the app with a channel to send on.
  process.on('message', () => page.reloadIgnoringCache());
  return { window, backstage };
}

let started: ReturnType<typeof start> | undefined;

async function answerLaunch(save: string | null): Promise<void> {
  const { window, backstage } = await (started ??= start());
  if (window.isDestroyed()) return;
  if (save) (await backstage().services()).openFile(save);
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
  void app.whenReady().then(() => secondBundle().explainFailedLock());
} else {
  app.quit();
}
