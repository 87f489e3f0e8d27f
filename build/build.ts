// Compiles the engine into engine/dist/ and bundles the app into dist/, each only if its sources have changed.
// With the argument `engine` it leaves the app alone.

import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { exitWithError } from '../app/cli/launcher/launch';
import { DIST, filesUnder, nodeBundles, rendererBundles, ROOT } from './bundles';
import { compileCatalogues } from './languages/catalogues';
import { thirdPartyLicences } from './licences';

const ENGINE_CONFIG = 'engine/tsconfig.build.json';
const MANIFESTS = ['package.json', 'package-lock.json', 'tsconfig.json', ENGINE_CONFIG];

function fingerprintOf(folders: string[]): string {
  const manifests = MANIFESTS.map((file) => path.join(ROOT, file)).filter(existsSync);
  const hash = createHash('sha256');
  for (const file of [...folders.flatMap(filesUnder), ...manifests])
    hash.update(`${file} ${statSync(file).mtimeMs}`);
  return hash.digest('hex');
}

async function buildIfStale(output: string, sources: string[], build: () => unknown): Promise<void> {
  const stamp = path.join(output, '.sources');
  const fingerprint = fingerprintOf(sources);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(output, { recursive: true, force: true });
  await build();
  writeFileSync(stamp, fingerprint);
}

/** For plain Node and for packing. The project's own tools read the source, through `paths` in tsconfig.json. */
function compileEngine(): void {
  const args = [require.resolve('typescript/bin/tsc'), '--project', ENGINE_CONFIG];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  if (status !== 0) throw new Error(`The engine did not compile:\n${stdout}${stderr}`);
}

async function bundleApp(): Promise<void> {
  const { build } = await import('esbuild');
  const metafiles = await Promise.all(
    [nodeBundles, rendererBundles].map(
      async (options) => (await build({ ...options, metafile: true })).metafile,
    ),
  );
  compileCatalogues(path.join(DIST, 'languages'));
  writeFileSync(path.join(DIST, 'THIRD-PARTY-LICENSES.txt'), thirdPartyLicences(ROOT, metafiles));
}

async function main(only: string | undefined): Promise<void> {
  await buildIfStale(path.join(ROOT, 'engine/dist'), ['engine/src'], compileEngine);
  if (only !== 'engine')
    await buildIfStale(DIST, ['app', 'assets', 'build', 'engine/src', 'renderer'], bundleApp);
}

main(process.argv[2]).catch(exitWithError);
