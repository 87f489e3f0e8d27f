import { chromium } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const folders = [];
process.once('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder outside the checkout, which lasts as long as this process. */
export function outsideFolder() {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'tycoon-'));
  folders.push(folder);
  return folder;
}

/** Runs a program to its end and returns what it printed, or throws with that if it fails. */
export function run(cwd, program, ...args) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

function debuggerAddress(child) {
  let printed = '';
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`The game ended before it opened:\n${printed}`)));
    child.stderr.on('data', (chunk) => {
      printed += chunk;
      const address = /DevTools listening on (\S+)\n/.exec(printed)?.[1];
      if (address) resolve(address);
    });
  });
}

/**
 * Opens the game with `home` as the player's settings folder, lends its page to `use`, and quits.
 * Playwright's own Electron launcher needs the inspector, which a fuse turns off.
 */
export async function withGame(executable, args, home, use) {
  const child = spawn(executable, ['--remote-debugging-port=0', ...args], {
    cwd: home,
    env: { ...process.env, XDG_CONFIG_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  try {
    const browser = await chromium.connectOverCDP(await debuggerAddress(child));
    const [context] = browser.contexts();
    context.setDefaultTimeout(20_000);
    return await use(context.pages()[0] ?? (await context.waitForEvent('page')));
  } finally {
    child.kill();
    await ended;
  }
}
