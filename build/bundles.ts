import type { BuildOptions, Plugin } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(__dirname, '..');
export const DIST = path.join(ROOT, 'dist');

export function filesUnder(folder: string): string[] {
  return readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) =>
    path.join(ROOT, folder, file),
  );
}

/** Any `NAME.worker.ts` becomes `NAME.worker.js`, beside the bundle that starts it. */
function workersUnder(folder: string): Record<string, string> {
  const workers = filesUnder(folder).filter((file) => file.endsWith('.worker.ts'));
  return Object.fromEntries(workers.map((file) => [path.basename(file, '.ts'), file]));
}

const common: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  logLevel: 'warning',
  legalComments: 'none',
};

/** The main process, the preload script, the command line, their workers and the window's icon. */
export const nodeBundles: BuildOptions = {
  ...common,
  entryPoints: {
    main: 'app/desktop/main.ts',
    preload: 'app/desktop/preload.ts',
    cli: 'app/cli/main.ts',
    icon: 'build/resources/icons/256x256.png',
    ...workersUnder('app'),
  },
  outdir: DIST,
  platform: 'node',
  target: 'node20.19',
  external: ['electron'],
  loader: { '.png': 'copy' },
  // Names stay, so that a logged stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
};

/** Font packages list a WOFF after each WOFF2, which Chromium never asks for. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  setup: (build) =>
    build.onLoad({ filter: /@fontsource.*\.css$/ }, (file) => ({
      contents: readFileSync(file.path, 'utf8').replace(/, url\([^)]*\.woff\) format\('woff'\)/g, ''),
      loader: 'css',
    })),
};

export const rendererBundles: BuildOptions = {
  ...common,
  entryPoints: [
    { in: 'renderer/index.html', out: 'index' },
    { in: 'renderer/main.tsx', out: 'main' },
  ],
  outdir: path.join(DIST, 'renderer'),
  format: 'esm',
  splitting: true,
  target: 'chrome140',
  minify: true,
  loader: { '.html': 'copy', '.svg': 'file', '.woff2': 'file' },
  plugins: [woff2Only],
};
