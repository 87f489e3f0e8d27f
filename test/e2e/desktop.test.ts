import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { sandboxSwitches } from '../../app/cli/launcher/launch';
import { lateGame } from '../support/late-game';
import { button, expect, test } from './support/app';
import { sitAt } from './support/positions';
import { FIXTURE, inMain } from './support/saves';

const MAIN = path.resolve(__dirname, '../../dist/main.js');

/** A main script that runs the game with some of its text replaced. */
function gameWith(pattern, standIn) {
  const file = test.info().outputPath('main.cjs');
  writeFileSync(
    file,
    `const { prototype } = require('node:module');
    const { _compile } = prototype;
    prototype._compile = function (code, ...rest) {
      return _compile.call(this, code.replace(${pattern}, ${JSON.stringify(standIn)}), ...rest);
    };
    require(${JSON.stringify(MAIN)});`,
  );
  return file;
}

test('a lock that cannot be made is explained, and is not taken for a second copy', () => {
  const [folder, noFolder] = ['data', 'file'].map((name) => test.info().outputPath(name));
  writeFileSync(noFolder, '');
  // Windows keeps its lock in the data folder alone, where this takes its place.
  mkdirSync(path.join(folder, 'lockfile'), { recursive: true });
  const main = gameWith(/\w+\.dialog\.showErrorBox/g, 'console.log');
  const { status, stdout } = spawnSync(
    process.env.ELECTRON_BINARY,
    [main, `--user-data-dir=${folder}`, ...sandboxSwitches()],
    {
      env: { ...process.env, TMPDIR: noFolder, MAC_CHROMIUM_TMPDIR: noFolder, LANGUAGE: 'en' },
      encoding: 'utf8',
      timeout: 60_000,
    },
  );
  expect(stdout).toMatch(/^Property Tycoon cannot start .*full, missing or locked/m);
  expect(stdout).toContain(folder);
  expect(status).toBe(1);
  expect(readdirSync(folder)).not.toContain('SingletonLock');
});

test('a second launch hands over a save named by its address, and fields have a menu', async ({ launch }) => {
  const { app, page, folder } = await launch();
  await button(page, 'New game').click();
  await inMain(app, ({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis.offered = this.items.map(({ label, enabled }) => [label, enabled]);
    };
  });
  const field = page.getByLabel('Name of player 2');
  await field.selectText();
  await field.click({ button: 'right', position: { x: 20, y: 12 } });
  await expect
    .poll(() => inMain(app, () => globalThis.offered))
    .toEqual([
      ['Cut', true],
      ['Copy', true],
      ['Paste', expect.any(Boolean)],
      ['Select All', true],
    ]);

  const save = path.join(folder, 'Пятница у нас #2.tycoon');
  copyFileSync(FIXTURE, save);
  const args = [MAIN, `--user-data-dir=${folder}`, ...sandboxSwitches(), pathToFileURL(save).href];
  expect(spawnSync(process.env.ELECTRON_BINARY, args, { timeout: 60_000 }).status).toBe(0);
  await expect(page.getByRole('list', { name: 'Bidders' })).toBeVisible();
});

test('a page that dies before the game has loaded is revived', () => {
  const main = test.info().outputPath('main.cjs');
  writeFileSync(
    main,
    `require('electron').app.once('web-contents-created', (_, page) =>
      page.once('did-navigate', () => process.kill(page.getOSProcessId(), 'SIGKILL')));
    require('electron').app.on('web-contents-created', (_, page) => page.on('did-finish-load', async () => {
      console.log(await page.executeJavaScript("tycoon.request('saves:list', 'saves').then(JSON.stringify)"));
      require('electron').app.quit();
    }));
    require(${JSON.stringify(MAIN)});`,
  );
  const args = [main, `--user-data-dir=${test.info().outputPath('data')}`, ...sandboxSwitches()];
  const { stdout } = spawnSync(process.env.ELECTRON_BINARY, args, { encoding: 'utf8', timeout: 60_000 });
  expect(stdout).toContain('"games":[]');
});

test('every canvas is drawn again when the graphics process restarts', async ({ launch }) => {
  const running = await launch({ args: ['--force-device-scale-factor=1.25'] });
  const { app, page } = running;
  await sitAt(running, lateGame({ dice: [[1, 2]] }, { at: 12 }));
  await button(page, 'Roll').click();
  await expect(page.getByRole('region', { name: 'Buy Rey Lane?' })).toBeVisible();
  // Read from a copy, since Chromium takes a canvas that is read often away from the graphics process.
  const inked = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('canvas')].map((canvas) => {
        const context = new OffscreenCanvas(8, 8).getContext('2d', { willReadFrequently: true });
        context.drawImage(canvas, 0, 0, 8, 8);
        const corner = context.getImageData(6, 6, 2, 2).data;
        return corner.some((value) => value > 0);
      }),
    );
  await expect.poll(async () => (await inked()).filter(Boolean).length).toBe(2);
  const before = await inked();
  await page.evaluate(() => addEventListener('contextrestored', () => (window.restored = true), true));
  await inMain(app, ({ app }) => {
    process.kill(app.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL');
  });
  await page.waitForFunction(() => window.restored);
  await expect.poll(inked).toEqual(before);
});

test('on macOS, Close pauses the game and leaves the app open, and the Dock brings it back', async ({
  launch,
}) => {
  const running = await launch({
    main: gameWith(/process\.platform/g, '"darwin"'),
  });
  const { app, page } = running;
  await sitAt(running, lateGame());
  const isShown = () => inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible());
  expect(await inMain(app, ({ Menu }) => Menu.getApplicationMenu().items[1].submenu.items.at(-1).role)).toBe(
    'close',
  );
  await inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect.poll(isShown).toBe(false);
  await inMain(app, ({ app }) => app.emit('activate'));
  await expect.poll(isShown).toBe(true);
  await expect(button(page, 'Pause')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Cmd+Z');
  await expect(page.getByRole('dialog')).not.toContainText('Ctrl');
  const exited = app.waitForEvent('close');
  await inMain(app, ({ app }) => void setImmediate(() => app.quit()));
  await exited;
});
