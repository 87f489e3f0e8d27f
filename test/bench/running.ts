import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sandboxSwitches } from '../../app/cli/launcher/launch';
import { familyOf, isAlive } from './processes';

export const GAME = path.resolve(__dirname, '../..');
export const EMPTY = path.join(__dirname, 'empty-window/main.mjs');

/** Long enough for either window to have been painted before a debugger is let near it. */
const START_MS = 2500;

/** Runs `measure` with Electron started on a new data folder. `files` are put in that folder first, as JSON. */
export async function withElectron(entry, files, measure) {
  const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
  for (const [name, value] of Object.entries(files))
    writeFileSync(path.join(folder, name), JSON.stringify(value));
  let child, startedAt;
  const start = async () => {
    startedAt = Date.now();
    const switches = [`--user-data-dir=${folder}`, '--remote-debugging-port=0', ...sandboxSwitches()];
    child = spawn(process.env.ELECTRON_BINARY, [entry, ...switches], { stdio: 'ignore' });
    await sleep(START_MS);
  };
  const stop = async () => {
    const family = familyOf(child.pid);
    child.kill();
    while (family.some(isAlive)) await sleep(50);
  };
  /** The debugger is attached only for as long as `use` takes, since it costs time and memory itself. */
  const inPage = async (use) => {
    const [port] = readFileSync(path.join(folder, 'DevToolsActivePort'), 'utf8').split('\n');
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    try {
      return await use(browser.contexts()[0].pages()[0]);
    } finally {
      await browser.close();
    }
  };
  await start();
  try {
    const restart = async () => (await stop(), start());
    return await measure({ inPage, restart, pid: () => child.pid, startedAt: () => startedAt });
  } finally {
    await stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
