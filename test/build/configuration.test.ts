import { WinPackager } from 'app-builder-lib';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { convertIcon } from 'app-builder-lib/out/util/iconConverter';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../build/bundles';
import { configuredTargets } from '../../build/package/targets';
import { devDependencies, peerDependencies, scripts } from '../../package.json';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const config = load(read('electron-builder.yml'));
const quiet = { isEnabled: false };

test("the configuration fits electron-builder's schema, which does catch a misspelling", async () => {
  await expect(validateConfiguration(config, quiet)).resolves.toBeUndefined();
  await expect(validateConfiguration({ ...config, nsis: { oneClik: false } }, quiet)).rejects.toThrow(
    'configuration.nsis',
  );
});

test('every system has its targets', () => {
  expect(configuredTargets().flatMap(({ system, variants }) => `${system} ${variants}`)).toEqual([
    'win nsis:x64,nsis:arm64',
    'win portable:x64,portable:arm64',
    'mac dmg:x64,dmg:arm64',
    'mac zip:x64,zip:arm64',
    'linux tar.gz:x64,tar.gz:arm64',
    'linux AppImage:x64,AppImage:arm64',
    'linux deb:x64,deb:arm64',
  ]);
});

test.each([
  ['win', 'ico', 1],
  ['mac', 'icns', 1],
  ['linux', 'set', 8],
])('electron-builder takes the %s icon as it is', async (system, format, count) => {
  const { icon } = config[system];
  const { icons } = await convertIcon({ sources: [icon], fallbackSources: [], roots: [ROOT], format });
  expect(icons).toMatchObject(Array(count).fill({ file: expect.stringContaining(path.join(ROOT, icon)) }));
});

test('each launch of the portable exe unpacks into a folder of its own', () => {
  expect(config.portable.unpackDirName).toBe(true);
  // Version 26 reads the option the other way round from its manual, so try a portable exe before leaving it.
  expect(devDependencies['electron-builder']).toMatch(/^\^26\./);
});

test('electron-builder signs each program and library for Windows, and the release verifies them', () => {
  const signs = (file) =>
    WinPackager.prototype.shouldSignFile.call({ platformSpecificBuildOptions: config.win }, file);
  expect(['Property Tycoon.exe', 'ffmpeg.dll', 'resources.pak'].map(signs)).toEqual([true, true, false]);
  for (const folder of ['win-unpacked', 'win-arm64-unpacked'])
    expect(read('.github/workflows/release.yml')).toContain(`'release/${folder}/*.dll'`);
});

test('the AppImage has the runtime that needs no libfuse2', () => {
  expect(config.toolsets.appimage).toMatch(/^[1-9]/);
});

test('macOS grants only what the JavaScript compiler needs', () => {
  for (const file of [config.mac.entitlements, config.mac.entitlementsInherit]) {
    expect(read(file).match(/(?<=<key>)[^<]+/g)).toEqual(['com.apple.security.cs.allow-jit']);
  }
});

test('an npm install brings the Electron that the game is tested with', () => {
  expect(peerDependencies).toEqual({ electron: devDependencies.electron });
});

test.each(Object.entries(scripts))('the script %s needs no POSIX shell', (_, script) => {
  for (const command of script.split(' && ')) {
    expect(command).toMatch(/^(npm|node|tsx|jest|eslint|depcruise|tsc|prettier)( [\w./:=-]+)*$/);
  }
});
