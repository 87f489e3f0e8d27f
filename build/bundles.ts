import type { BuildOptions, Plugin } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
    backstage: 'app/desktop/backstage.ts',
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

/** The page would otherwise ask for these only once it had been laid out. */
const TITLE_FONTS = /(limelight-latin-400|cabin-latin-700)-normal-\w+\.woff2$/;

/** Lists in the page the scripts and fonts of the launch, so that they are asked for at once and not in three rounds. */
const preloads: Plugin = {
  name: 'preloads',
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      if (!metafile) return;
      const link = (file: string, how: string): string => `<link ${how} href="${path.basename(file)}" />`;
      const chunks = metafile.outputs['dist/renderer/main.js'].imports
        .filter(({ kind }) => kind === 'import-statement')
        .map((chunk) => link(chunk.path, 'rel="modulepreload"'));
      const files = Object.keys(metafile.outputs)
        .filter((file) => TITLE_FONTS.test(file))
        .map((file) => link(file, 'rel="preload" as="font" crossorigin'));
      const page = readFileSync(path.join(ROOT, 'renderer/index.html'), 'utf8');
      writeFileSync(
        path.join(DIST, 'renderer/index.html'),
        page.replace('</head>', `${[...chunks, ...files].join('')}</head>`),
      );
    }),
};

export const rendererBundles: BuildOptions = {
  ...common,
  entryPoints: { main: 'renderer/main.tsx' },
  outdir: path.join(DIST, 'renderer'),
  format: 'esm',
  splitting: true,
  target: 'chrome140',
  minify: true,
  loader: { '.svg': 'file', '.woff2': 'file' },
  metafile: true,
  plugins: [woff2Only, preloads],
};
