// Bundles the app into dist/, unless nothing has changed since the last time.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { DIST, filesUnder, nodeBundles, rendererBundles, ROOT } from './bundles';
import { thirdPartyLicences } from './licences';

const STAMP = path.join(DIST, '.sources');

function sourceFingerprint(): string {
  const sources = ['app', 'assets', 'build', 'engine/src', 'renderer'].flatMap(filesUnder);
  const manifests = ['package.json', 'package-lock.json'].map((file) => path.join(ROOT, file));
  const hash = createHash('sha256');
  for (const file of [...sources, ...manifests.filter(existsSync)])
    hash.update(`${file} ${statSync(file).mtimeMs}`);
  return hash.digest('hex');
}

async function buildIfStale(): Promise<void> {
  const fingerprint = sourceFingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint) return;
  const { build } = await import('esbuild');
  rmSync(DIST, { recursive: true, force: true });
  const metafiles = await Promise.all(
    [nodeBundles, rendererBundles].map(
      async (options) => (await build({ ...options, metafile: true })).metafile,
    ),
  );
  writeFileSync(path.join(DIST, 'THIRD-PARTY-LICENSES.txt'), thirdPartyLicences(ROOT, metafiles));
  writeFileSync(STAMP, fingerprint);
}

buildIfStale().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
