import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { nodeBundles } from '../../build/bundles';
import { scratchFolder } from './scratch';

/** What a bot prints to start its own clock. */
export const STUCK = 'console.error("STUCK");';

/** The ticks that time a bot stand still until it is `STUCK`, so that no busy machine can fail one. */
const BOT_CLOCK = `if (require('node:worker_threads').isMainThread) {
  const [every, write] = [setInterval, process.stderr.write.bind(process.stderr)];
  let isStuck = false;
  globalThis.setInterval = (tick) => every(() => isStuck && tick(), 10);
  process.stderr.write = (text, ...rest) => {
    isStuck ||= String(text).includes('STUCK\\n');
    return write(String(text).replace('STUCK\\n', ''), ...rest);
  };
}`;

/** Bundles the real executable into a folder of its own, where there is no Electron, and runs it there. */
export function commandLine() {
  const folder = scratchFolder();
  const clock = path.join(folder, 'bot-clock.cjs');
  writeFileSync(clock, BOT_CLOCK);
  beforeAll(() => build({ ...nodeBundles, outdir: folder }));
  const run = (...args) =>
    spawnSync(process.execPath, ['--require', clock, path.join(folder, 'cli.js'), ...args], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  return { folder, run };
}
