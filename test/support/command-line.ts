import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { nodeBundles } from '../../build/bundles';
import { scratchFolder } from './scratch';

/** Bundles the real executable into a folder of its own, where there is no Electron, and runs it there. */
export function commandLine() {
  const folder = scratchFolder();
  beforeAll(() => build({ ...nodeBundles, outdir: folder }));
  const run = (...args) =>
    spawnSync(process.execPath, [path.join(folder, 'cli.js'), ...args], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
  return { folder, run };
}
