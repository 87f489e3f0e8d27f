import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { sandboxSwitches } from '../../app/cli/launcher/launch';
import { ROOT } from '../../build/bundles';
import { button, QUICK, pressInMenu } from '../e2e/support/app';
import { holdNotices } from '../e2e/support/clock';
import { ask, dropFile } from '../e2e/support/saves';
import { outsideFolder, run, withGame } from './outside';

let report;
let installed;
const inPackage = (file) => path.join(installed, file);

function unpack() {
  const folder = outsideFolder();
  const archive = path.join(ROOT, /^Built (\S+\.tar\.gz)/m.exec(report)[1]);
  run(folder, 'tar', '--extract', '--strip-components=1', '--file', archive);
  return folder;
}

test.beforeAll(() => {
  report = run(ROOT, 'npm', 'run', '--silent', 'package', 'tar.gz');
  installed = unpack();
});

test('the build says that it is unsigned', () => {
  expect(report).toContain('This build is unsigned.');
});

test('it adds only the built app and its licences to Electron, in under 10 MB', () => {
  const added = readdirSync(inPackage('resources')).sort();
  expect(added).toEqual(['LICENSE.txt', 'THIRD-PARTY-LICENSES.txt', 'app.asar']);
  expect(
    added.reduce((bytes, file) => bytes + statSync(inPackage(`resources/${file}`)).size, 0),
  ).toBeLessThan(10e6);
  const built =
    /^\/(package\.json|dist(\/renderer|\/languages)?(\/[\w.-]+\.(js|json|html|css|svg|png|woff2))?)$/;
  expect(listPackage(inPackage('resources/app.asar')).filter((file) => !built.test(file))).toEqual([]);
});

test('the licences cover the code, the fonts and the icons', () => {
  const licences = readFileSync(inPackage('resources/THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['xstate', 'react', 'konva', '@fontsource/cabin', 'lucide-react']) {
    expect(licences).toContain(`=\n${name} `);
  }
  expect(readdirSync(installed)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
});

test('the hardening fuses are set', async () => {
  const [OFF, ON] = ['0', '1'].map((state) => state.charCodeAt(0));
  expect(await getCurrentFuseWire(inPackage('property-tycoon'))).toMatchObject({
    [FuseV1Options.RunAsNode]: OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: OFF,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: ON,
    [FuseV1Options.OnlyLoadAppFromAsar]: ON,
  });
});

test('it imports a sheet, plays against computers and saves, and the save outlives the installation', async () => {
  const home = outsideFolder();
  const open = (args, use) =>
    withGame(inPackage('property-tycoon'), [...args, ...sandboxSwitches()], home, use);

  const played = await open([], async (page) => {
    await button(page, 'Boards').click();
    await ask(page, 'settings:change', { ...QUICK, coach: true });
    // A worker thread, which comes out of the archive, reads the sheet.
    await dropFile(page, 'pier.csv', Buffer.from('Pot Luck\nDescription,Action\nA legacy,Collect £70\n'));
    await button(page, 'Confirm the effects').click();
    await button(page, 'Save to library').click();
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
    await button(page, 'Back').click();
    await button(page, 'Play').last().click();
    await button(page, 'House rules and options').click();
    await page.getByLabel('Seed').fill('1');
    await button(page, 'Start game').click();

    const log = page.getByRole('log');
    await expect(async () => {
      await page.keyboard.press('Space');
      expect(await log.getByText(/^Odette rolls/).count()).toBeGreaterThanOrEqual(3);
      expect(await button(page, 'Roll').isVisible()).toBe(true);
    }).toPass({ intervals: [100], timeout: 60_000 });
    await expect(page.getByText(/% to win/).first()).toBeVisible();

    await holdNotices(page);
    await pressInMenu(page, 'Save game');
    await page.getByRole('dialog').getByRole('textbox').fill('From the package');
    await button(page, 'Save').click();
    await expect(page.getByText('Saved as “From the package”')).toBeVisible();
    return log.innerText();
  });

  const saves = path.join(home, 'Property Tycoon/saves');
  const save = path.join(saves, readdirSync(saves)[0]);
  expect(readFileSync(save, 'utf8')).toContain('A legacy');

  rmSync(installed, { recursive: true });
  installed = unpack();
  // A double click names the file on the command line.
  await open([save], (page) => expect(page.getByRole('log')).toHaveText(played, { useInnerText: true }));
});
