import { _electron, test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sandboxSwitches } from '../../../app/cli/launcher/launch';
import { inMain } from './saves';

const ROOT = path.resolve(__dirname, '../../..');

/** Starts the built app in real Electron. It throws if there is none: these tests never skip. */
export async function launchApp({ folder, settings = undefined, args = [], main = ROOT }) {
  const executablePath = process.env.ELECTRON_BINARY;
  if (!executablePath)
    throw new Error('ELECTRON_BINARY is not set. Run these tests with "npm run test:e2e".');
  if (settings) writeFileSync(path.join(folder, 'settings.json'), JSON.stringify(settings));
  const app = await _electron.launch({
    executablePath,
    args: [main, `--user-data-dir=${folder}`, ...sandboxSwitches(), ...args],
  });
  const page = await app.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack || String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('close', () => {
    // A closing page may load no picture, and reports any that it is still asked for.
    while (/'tycoon:.*violates.*img-src/.test(errors.at(-1))) errors.pop();
  });
  /** Hosted runners have 1024x768 screens, less a task bar or dock, and no window may outgrow them. */
  const resize = async (width, height) => {
    await inMain(
      app,
      ({ BrowserWindow }, [across, down]) => BrowserWindow.getAllWindows()[0].setSize(across, down),
      [width, height],
    );
    await expect.poll(() => page.evaluate(() => [outerWidth, outerHeight])).toEqual([width, height]);
  };
  return { app, page, errors, folder, resize };
}

export const QUICK = {
  language: 'en',
  speed: 'instant',
  autoEndTurn: false,
  hints: false,
  muted: true,
  reducedMotion: true,
};

/** `launch` opens the app on this test's own data folder. An error in the page fails the test. */
export const test = base.extend<{
  launch: (options?: { settings?: object; args?: string[]; main?: string }) => ReturnType<typeof launchApp>;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-'));
    const launched = [];
    await use(async (options) => {
      launched.push(
        await launchApp({ folder, settings: launched.length === 0 ? QUICK : undefined, ...options }),
      );
      return launched.at(-1);
    });
    for (const { app } of launched) await app.close().catch(() => undefined);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

/** Presses an item of the table's own menu. */
export async function pressInMenu(page, name) {
  await button(page, 'Menu').click();
  await button(page, name).click();
}

export async function expectAccessible(page, part = 'html') {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  // Contrast is that of the colours at rest, not of a panel that is still fading in.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  });
  const { violations } = await page.evaluate(`axe.run('${part}', { resultTypes: ['violations'] })`);
  expect(
    violations.map(
      ({ id, nodes }) =>
        `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join('\n')}`,
    ),
  ).toEqual([]);
}

export { expect };
