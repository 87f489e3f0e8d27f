import { _electron } from '@playwright/test';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { sandboxSwitches } from '../../app/cli/launcher/launch';
import { expect, test } from './support/app';
import { FIXTURE } from './support/saves';

test('started as the portable exe starts it, the game takes relative paths from beside the exe', async () => {
  const [stick, unpacked] = ['stick', 'unpacked'].map((name) => test.info().outputPath(name));
  for (const folder of [stick, unpacked]) mkdirSync(folder);
  copyFileSync(FIXTURE, path.join(stick, 'Friday.tycoon'));
  const app = await _electron.launch({
    executablePath: process.env.ELECTRON_BINARY,
    args: [path.resolve(__dirname, '../..'), '--user-data-dir=data', ...sandboxSwitches(), 'Friday.tycoon'],
    cwd: unpacked,
    env: { ...process.env, PORTABLE_EXECUTABLE_DIR: stick },
  });
  try {
    await expect((await app.firstWindow()).getByRole('list', { name: 'Bidders' })).toBeVisible();
  } finally {
    await app.close();
  }
  expect(readdirSync(path.join(stick, 'data'))).toEqual(expect.arrayContaining(['autosaves', 'window.json']));
});
