import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

let home;
beforeEach(() => (home = mkdtempSync(path.join(os.tmpdir(), 'electron-'))));
afterEach(() => rmSync(home, { recursive: true }));

/** Asks for the binary of a stand-in for the `electron` package, which has this installer. */
function launchWith(installer) {
  writeFileSync(path.join(home, 'install.js'), installer);
  writeFileSync(path.join(home, 'index.js'), 'module.exports = __filename');
  const script = `try { console.log(require('./app/cli/launcher/binary.ts').officialBinary(process.argv[1])) }
    catch ({ message }) { console.log(message) }`;
  return spawnSync(process.execPath, ['--require', 'tsx/cjs', '-e', script, home], {
    encoding: 'utf8',
    env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: '' },
  });
}

test('the first launch shows the download and its progress, and the next says nothing', () => {
  const installer = `process.stderr.write('[==  ] 50%'); require('fs').writeFileSync(__dirname + '/path.txt', '')`;
  const binary = expect.stringMatching(/index\.js\n$/);
  expect(launchWith(installer)).toMatchObject({
    stdout: binary,
    stderr: expect.stringMatching(/^Downloading Electron.*\n.*50%$/),
  });
  expect(launchWith(installer)).toMatchObject({ stdout: binary, stderr: '' });
});

test.each([
  [
    `console.error(new TypeError('fetch failed').stack); process.exit(1)`,
    /fetch failed.*ELECTRON_GET_USE_PROXY=1/,
  ],
  [`throw Object.assign(new Error('no'), { name: 'Error [ERR_REQUIRE_ESM]' })`, /needs Node 22\.12/],
])('a failed download gives its cause and the cure, with no stack: %s', (installer, message) => {
  const { stdout, stderr } = launchWith(installer);
  expect(stdout).toMatch(message);
  expect(stdout + stderr).not.toContain('    at ');
});
