import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { FALLBACK_VERSION, fallbackBinary } from './fallback';

/** Runs Electron's installer with its progress on show. Its complaint comes back by a pipe, to be put in a sentence. */
const INSTALL = `console.error = (text) => require('node:fs').writeSync(3, String(text));
process.on('uncaughtException', (error) => { console.error(error); process.exit(1); });
require(process.argv[1]);`;

function download(home: string): void {
  console.error('Downloading Electron, which is needed only once. A slow download shows its progress.');
  const { status, output } = spawnSync(process.execPath, ['-e', INSTALL, path.join(home, 'install.js')], {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  if (status === 0) return;
  const cause = output[3]?.split('\n')[0] || 'it was stopped';
  const advice = cause.includes('ERR_REQUIRE_ESM')
    ? 'Its installer needs Node 22.12 or later, or Node 20 from 20.19.'
    : 'Behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY. For a mirror, set ELECTRON_MIRROR.';
  throw new Error(`Electron could not be downloaded (${cause}). ${advice}`);
}

/** The executable of the `electron` package in `home`, downloaded on first use. */
export function officialBinary(home: string): string {
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync(path.join(home, 'path.txt'))) download(home);
  const binary = createRequire(__filename)(home) as string;
  if (!existsSync(binary)) throw new Error(`Electron is not at ${binary}.`);
  return binary;
}

/** Electron's executable: the official one, or on Linux the fallback. */
export function electronBinary(): string {
  try {
    return officialBinary(path.dirname(require.resolve('electron')));
  } catch (error) {
    if (process.platform !== 'linux' || process.arch !== 'x64') throw error;
    console.error(
      `${(error as Error).message}\nFalling back to Electron ${FALLBACK_VERSION} from conda-forge.`,
    );
    return fallbackBinary();
  }
}
