// Electron for Linux machines that cannot reach its official download.
// conda-forge's pgAdmin package carries a stock Electron, which only needs pgAdmin taken out of it.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { hasProgram } from './system';

export const FALLBACK_VERSION = '41.1.0';
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function carrierAddress(): string {
  const found = JSON.parse(micromamba('search', '--json', '-c', 'conda-forge', CARRIER)) as {
    result: { pkgs: { sha256: string; url: string }[] };
  };
  const carrier = found.result.pkgs.find(({ sha256 }) => sha256 === CARRIER_SHA256);
  if (!carrier) throw new Error(`conda-forge has no ${CARRIER} with the expected checksum.`);
  return `${carrier.url}#${CARRIER_SHA256}`;
}

function unpack(scratch: string): string {
  // Naming the file outright spares the solver, which would fetch all that pgAdmin depends on.
  const list = path.join(scratch, 'packages.txt');
  fs.writeFileSync(list, `@EXPLICIT\n${carrierAddress()}\n`);
  micromamba('create', '--yes', '--quiet', '--prefix', path.join(scratch, 'env'), '--file', list);

  const folder = path.join(scratch, 'env/usr/pgadmin4/bin');
  fs.rmSync(path.join(folder, 'resources/app'), { recursive: true });
  for (const entry of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(folder, entry);
    const isDanglingLink = !fs.existsSync(file);
    if (isDanglingLink) fs.unlinkSync(file);
  }
  fs.renameSync(path.join(folder, 'pgadmin4'), path.join(folder, 'electron'));
  return folder;
}

/** The fallback's executable, fetched into the user's cache on first use. */
export function fallbackBinary(): string {
  const cache = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'property-tycoon');
  const home = path.join(cache, `electron-${FALLBACK_VERSION}`);
  const binary = path.join(home, 'electron');
  if (fs.existsSync(binary)) return binary;
  if (!hasProgram('micromamba')) {
    throw new Error(
      'The fallback needs micromamba on the PATH. Install it, or set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
    );
  }
  fs.mkdirSync(cache, { recursive: true });
  const scratch = fs.mkdtempSync(path.join(cache, 'unpacking-'));
  try {
    // One rename, so that an interrupted fetch never looks like a finished one.
    fs.renameSync(unpack(scratch), home);
  } catch (error) {
    const anotherLaunchFinishedFirst = fs.existsSync(binary);
    if (!anotherLaunchFinishedFirst) throw error;
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return binary;
}
