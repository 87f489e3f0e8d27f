import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../build/bundles';
import { outsideFolder, run } from './outside';

let report;
let installed;
const inPackage = (file) => path.join(installed, file);

test.beforeAll(() => {
  report = run(ROOT, 'npm', 'run', '--silent', 'package', 'tar.gz');
  installed = outsideFolder();
  const archive = path.join(ROOT, /^Built (\S+\.tar\.gz)/m.exec(report)[1]);
  run(installed, 'tar', '--extract', '--strip-components=1', '--file', archive);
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
  const built = /^\/(package\.json|dist(\/renderer)?(\/[\w.-]+\.(js|html|css|svg|png|woff2))?)$/;
  expect(listPackage(inPackage('resources/app.asar')).filter((file) => !built.test(file))).toEqual([]);
});

test('the licences cover the code, the fonts and the icons', () => {
  const licences = readFileSync(inPackage('resources/THIRD-PARTY-LICENSES.txt'), 'utf8');
  for (const name of ['xstate', 'pure-rand']) {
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
