// Rebuilds on every change: the page reloads for the renderer, and the app restarts for the main process.

import { context, type BuildOptions } from 'esbuild';
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { DIST, nodeBundles, rendererBundles, ROOT } from './bundles';
import { compileCatalogues } from './languages/catalogues';
import { exitWithError, prepareElectron, spawnElectron } from '../app/cli/launcher/launch';

/** Resolves after the first good build, and calls `onChange` after each later one. */
function watch(options: BuildOptions, onChange: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    let built = false;
    const report = ({ errors }: { errors: unknown[] }): void => {
      if (errors.length > 0) return;
      if (built) onChange();
      built = true;
      resolve();
    };
    context({
      ...options,
      sourcemap: 'inline',
      plugins: [...(options.plugins ?? []), { name: 'report', setup: (build) => build.onEnd(report) }],
    })
      .then((watcher) => watcher.watch())
      .catch(reject);
  });
}

async function develop(): Promise<void> {
  const runtime = await prepareElectron();
  // Or a later build would take these bundles for its own, and find nothing to do.
  rmSync(DIST, { recursive: true, force: true });
  compileCatalogues(path.join(DIST, 'languages'));
  let game: ChildProcess | undefined;
  const start = (): void => {
    game = spawnElectron(runtime, [ROOT, ...process.argv.slice(2)], ['inherit', 'inherit', 'inherit', 'ipc']);
    game.on('exit', (code) => process.exit(code ?? 0));
  };
  const restart = (): void => {
    const old = game;
    if (!old) return;
    game = undefined;
    old.removeAllListeners('exit').kill();
    void once(old, 'exit').then(start);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  process.on('exit', () => game?.kill());
  await Promise.all([
    watch(nodeBundles, restart),
    watch({ ...rendererBundles, minify: false }, () => game?.send('reload')),
  ]);
  start();
}

develop().catch(exitWithError);
