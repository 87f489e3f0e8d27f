import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sandboxSwitches } from '../../app/cli/launcher/launch';
import { familyOf, isAlive } from './processes';

export const GAME = path.resolve(__dirname, '../..');
export const EMPTY = path.join(__dirname, 'empty-window/main.mjs');

/** Long enough for either window to have been painted before a debugger is let near it. */
const START_MS = 2500;

/**
 * Runs `measure` with Electron started on a new data folder, which is a copy of `from` with `files` added as JSON.
 * With `keep`, the folder outlasts it.
 */
export async function withElectron(entry, { files = {}, from = null, keep = false }, measure) {
  const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
  const portFile = path.join(folder, 'DevToolsActivePort');
  if (from) cpSync(from, folder, { recursive: true, preserveTimestamps: true });
  rmSync(portFile, { force: true });
  for (const [name, value] of Object.entries(files))
    writeFileSync(path.join(folder, name), JSON.stringify(value));
  const switches = [`--user-data-dir=${folder}`, '--remote-debugging-port=0', ...sandboxSwitches()];
  const startedAt = Date.now();
  const child = spawn(process.env.ELECTRON_BINARY, [entry, ...switches], { stdio: 'ignore' });
  const stop = async () => {
    const family = familyOf(child.pid);
    child.kill();
    while (family.some(isAlive)) await sleep(50);
  };
  /** The debugger is attached only for as long as `use` takes, since it costs time and memory itself. */
  const inPage = async (use) => {
    const [port] = readFileSync(portFile, 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    try {
      const [context] = browser.contexts();
      return await use(context.pages()[0] ?? (await context.waitForEvent('page')));
    } finally {
      await browser.close();
    }
  };
  try {
    await sleep(START_MS);
    while (!existsSync(portFile) && isAlive(child.pid)) await sleep(50);
    return await measure({ inPage, folder, pid: child.pid, startedAt });
  } finally {
    await stop();
    if (!keep) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
