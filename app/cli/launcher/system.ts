import { spawn, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import which from 'which';

const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libxss1', 'libxtst6'];
const SET_USER_ID = 0o4000;

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function hasProgram(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

/** `packages` is a function since names can only be looked up once the lists are fresh. */
export function install(what: string, packages: () => string[]): void {
  if (!hasProgram('apt-get')) {
    throw new Error(`Missing ${what}. Install your system's equivalents of: ${packages().join(' ')}`);
  }
  if (!isRoot()) {
    throw new Error(
      `Missing ${what}. Run:\n  sudo apt-get update && sudo apt-get install -y ${packages().join(' ')}`,
    );
  }
  console.error(`Installing ${what}.`);
  const aptGet = (...args: string[]): number | null =>
    spawnSync('apt-get', ['-qq', ...args], {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    }).status;
  aptGet('update');
  if (aptGet('install', '-y', ...packages()) !== 0) throw new Error(`apt-get could not install ${what}.`);
}

function missingLibraries(binary: string): string[] {
  const report = spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout ?? '';
  return [...new Set([...report.matchAll(/(\S+) => not found/g)].map((match) => match[1]))];
}

/** Newer Debian and Ubuntu renamed the sound library, and its old name is ambiguous there. */
function soundLibrary(): string {
  return spawnSync('apt-cache', ['show', 'libasound2t64']).status === 0 ? 'libasound2t64' : 'libasound2';
}

export function ensureLibraries(binary: string): void {
  const missing = missingLibraries(binary);
  if (missing.length === 0) return;
  install(`system libraries for Electron (${missing.join(', ')})`, () => [
    ...ELECTRON_LIBRARIES,
    soundLibrary(),
  ]);
  const left = missingLibraries(binary);
  if (left.length > 0) throw new Error(`Electron still lacks ${left.join(', ')}.`);
}

/** Ubuntu 24.04 denies programs the namespaces that Chromium's sandbox uses, unless its helper belongs to root. */
export function sandboxAdvice(binary: string): string | null {
  const helper = path.join(path.dirname(binary), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (isRoot() || !stats || (stats.uid === 0 && stats.mode & SET_USER_ID)) return null;
  const { status, error } = spawnSync('unshare', ['--map-root-user', 'true']);
  if (error || status === 0) return null;
  return `This system restricts Electron's sandbox. If the game does not open, run:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`;
}

/** Starts a virtual display that lasts as long as this process, and returns its name. */
export function startVirtualDisplay(): Promise<string> {
  if (!hasProgram('Xvfb')) install('Xvfb, the virtual display', () => ['xvfb']);
  const server = spawn(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', '3840x2160x24', '-nolisten', 'tcp', '-noreset'],
    {
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
    },
  );
  process.on('exit', () => server.kill());
  return new Promise((resolve, reject) => {
    server.once('exit', (code) => reject(new Error(`Xvfb stopped with status ${code}.`)));
    (server.stdio[3] as Readable).once('data', (number: Buffer) => resolve(`:${number.toString().trim()}`));
  });
}
