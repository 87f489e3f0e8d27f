import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { button, expect, test } from './support/app';
import { FIXTURE, inMain } from './support/saves';

/** Runs a script in the window from the main process, which still works once Playwright's page has crashed. */
function inWindow(app, script) {
  return inMain(
    app,
    ({ BrowserWindow }, code) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
    script,
  );
}

/** What Chromium has written so far of its network log, an event to a line: the events that reach outwards. */
function outgoingIn(netLog) {
  const [head, , ...lines] = readFileSync(netLog, 'utf8').split('\n').slice(0, -1);
  const { logEventTypes } = JSON.parse(head.replace(/,$/, '}')).constants;
  const outgoing = ['REQUEST_ALIVE', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_CONNECT'].map(
    (name) => logEventTypes[name],
  );
  expect(outgoing).not.toContain(undefined);
  return lines.map((line) => JSON.parse(line.slice(0, -1))).filter(({ type }) => outgoing.includes(type));
}

test('the page is locked in, nothing touches the network, and the game outlives faults', async ({
  launch,
}, testInfo) => {
  const netLog = testInfo.outputPath('network.json');
  const { app, page, folder, errors } = await launch({ args: [`--log-net-log=${netLog}`] });
  await button(page, 'New game').click();
  await page.getByRole('textbox').first().fill('mispeltt wurds');
  await inMain(app, ({ app }, file) => app.emit('open-file', { preventDefault() {} }, file), FIXTURE);
  await expect(button(page, 'Pass')).toBeVisible();
  const log = await page.getByRole('log').textContent();

  await test.step('the window is sandboxed', async () => {
    const preferences = await inMain(app, ({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
    });
    expect(
      await page.evaluate('[typeof require, typeof process, Object.keys(tycoon), location.protocol]'),
    ).toEqual(['undefined', 'undefined', ['request', 'listen'], 'tycoon:']);
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');
    const spelling = await inMain(app, ({ session: { defaultSession } }) => ({
      isOn: defaultSession.isSpellCheckerEnabled(),
      languages: defaultSession.getSpellCheckerLanguages(),
    }));
    // macOS has its own checker, which fetches nothing and whose languages an app cannot set.
    expect(spelling).toEqual({
      isOn: false,
      languages: process.platform === 'darwin' ? expect.any(Array) : [],
    });
  });

  await test.step('a reload, sleep and an unforeseen error leave the game where it was', async () => {
    await page.reload();
    await expect(page.getByRole('log')).toHaveText(log);
    await inMain(app, ({ powerMonitor }) => powerMonitor.emit('suspend'));
    await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
    await inMain(app, () => void setTimeout(() => JSON.parse('the main process')));
    await expect(page.locator('.warning')).toContainText(
      'Something went wrong in Property Tycoon. Your game is saved.',
    );
    await page.evaluate('void Promise.reject(new Error("a fault in the page"))');
    const logged = () => readFileSync(path.join(folder, 'logs/errors.log'), 'utf8');
    await expect.poll(logged).toMatch(/the main p[^]*a fault in the page/);
  });

  const server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  let connections = 0;
  server.on('connection', () => connections++);
  await once(server, 'listening');
  const address = `127.0.0.1:${server.address().port}`;

  await test.step("the page cannot reach this test's server, open a window, leave, or run a script of its own", async () => {
    const outcomes = await inWindow(
      app,
      `Promise.all([
        fetch('http://${address}/', { mode: 'no-cors' }).then(() => 'fetched', () => 'refused'),
        new Promise((done) => Object.assign(new Image(), { onerror: () => done('refused'), src: 'http://${address}/' })),
        open('http://${address}/'),
        (document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })), 'ran' in window),
      ])`,
    );
    expect(outcomes).toEqual(['refused', 'refused', null, false]);
    const stayed = await inMain(
      app,
      ({ BrowserWindow }, url) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        void webContents.executeJavaScript(`location.href = '${url}'`);
        return new Promise((done) =>
          webContents.once('will-navigate', (event) => done(event.defaultPrevented)),
        );
      },
      `http://${address}/`,
    );
    expect(stayed).toBe(true);
    const fetched = (url) =>
      inMain(
        app,
        ({ net }, target) =>
          net.fetch(target).then(
            ({ status }) => status,
            ({ message }) => message,
          ),
        url,
      );
    expect(await fetched(`http://${address}/`)).toBe('net::ERR_BLOCKED_BY_CLIENT');
    expect([await fetched('tycoon://game/index.html'), await fetched('tycoon://game/..%2Fcli.js')]).toEqual([
      200, 404,
    ]);
    expect(connections).toBe(0);
  });

  await test.step('another window may not make requests', async () => {
    const reply = await inMain(app, async ({ app, BrowserWindow }) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload: `${app.getAppPath()}/dist/preload.js` },
      });
      await other.loadURL('tycoon://game/main.css');
      return other.webContents
        .executeJavaScript("tycoon.request('game:leave')")
        .finally(() => other.destroy());
    });
    expect(reply).toEqual({ error: 'This page may not make requests.' });
  });

  await test.step('a crashed page comes back to the same game', async () => {
    await inMain(app, async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await new Promise((done) => webContents.once('did-finish-load', done));
    });
    await expect.poll(() => inWindow(app, "document.querySelector('[role=log]')?.textContent")).toBe(log);
  });

  await test.step('so does a frozen page', async () => {
    await inMain(app, async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript('for (;;);');
      // Chromium says nothing of a page that has a debugger attached.
      webContents.emit('unresponsive');
      await new Promise((done) => webContents.once('did-finish-load', done));
    });
    await expect.poll(() => inWindow(app, "document.querySelector('[role=log]')?.textContent")).toBe(log);
  });

  // Chromium writes its log in batches, and may exit without the last. So the test's own requests push the rest out.
  await test.step("the first thing to reach outwards is this test's own request", async () => {
    const url = `http://${address}/last`;
    await expect(async () => {
      await inMain(
        app,
        ({ session }, target) => {
          const own = session.fromPartition('test');
          own.webRequest.onBeforeRequest(null);
          return own.fetch(target).then(String, String);
        },
        url,
      );
      expect(outgoingIn(netLog)).not.toEqual([]);
    }).toPass({ timeout: 20_000 });
    server.close();
    expect(outgoingIn(netLog)[0]).toMatchObject({ params: { url } });
  });

  // The refusals above are reported in the console, as they should be.
  errors.splice(
    0,
    Infinity,
    ...errors.filter((error) => !/Content Security Policy|a fault in the page/.test(error)),
  );
});
