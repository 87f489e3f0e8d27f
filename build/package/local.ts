import type { Configuration } from 'electron-builder';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { electronBinary } from '../../app/cli/launcher/binary';
import { install } from '../../app/cli/launcher/system';
import { buildTargets } from './builder';
import { SYSTEM_NAMES, thisSystem, type Target } from './targets';

export type Attempt = { target: Target } & ({ files: string[] } | { obstacle: string });

/** On Linux the Electron that runs the checkout is the one packaged, since it may be the offline fallback. */
function electronAtHand(): Configuration {
  const electronDist = path.dirname(electronBinary());
  return {
    electronDist,
    electronVersion: readFileSync(path.join(electronDist, 'version'), 'utf8').trim().replace(/^v/, ''),
    // electron-builder only clears these out of an Electron that it fetched itself.
    afterExtract: ({ appOutDir }) => {
      for (const file of ['version', 'resources/default_app.asar'])
        rmSync(path.join(appOutDir, file), { force: true });
    },
  };
}

/** Spares electron-builder the download of 7-Zip, if the system has one. */
function adoptSystemArchiver(): boolean {
  const archiver = process.env.ELECTRON_BUILDER_7ZIP_PATH ?? which.sync('7za', { nothrow: true });
  if (archiver) process.env.ELECTRON_BUILDER_7ZIP_PATH = archiver;
  return archiver !== null;
}

/** Why this machine cannot build a target, or null if the error is a real fault that must fail the build. */
export function obstacleOf(error: Error): string | null {
  if (error.message.includes('specify project homepage')) {
    return 'it needs a homepage, from package.json or from an origin on GitHub';
  }
  const failedDownload = ['RequestError', 'HTTPError', 'TimeoutError'].includes(error.name);
  return failedDownload ? `electron-builder could not download its tools (${error.message})` : null;
}

async function attempt(target: Target, config: Configuration): Promise<Attempt> {
  try {
    return { target, files: await buildTargets([target], config) };
  } catch (error) {
    const obstacle = obstacleOf(error as Error);
    if (!obstacle) throw error;
    return { target, obstacle };
  }
}

async function buildHere(wanted: Target, config: Configuration): Promise<Attempt> {
  // The Electron at hand runs on this machine's processor alone.
  const target = config.electronDist ? { ...wanted, variants: [`${wanted.name}:${process.arch}`] } : wanted;
  if (target.name !== 'tar.gz' || adoptSystemArchiver()) return attempt(target, config);
  const outcome = await attempt(target, config);
  if ('files' in outcome) return outcome;
  install('7-Zip, which could not be downloaded', () => ['p7zip-full']);
  adoptSystemArchiver();
  return attempt(target, config);
}

/** Builds each target that this machine can, unsigned. */
export async function packageLocally(targets: Target[]): Promise<Attempt[]> {
  // The best compression takes minutes more, which only a release is worth.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  const config: Configuration = {
    ...(thisSystem() === 'linux' && electronAtHand()),
    mac: { identity: null },
    win: { signExecutable: false },
  };
  const outcomes: Attempt[] = [];
  for (const target of targets) {
    outcomes.push(
      target.system === thisSystem()
        ? await buildHere(target, config)
        : { target, obstacle: `it is built on ${SYSTEM_NAMES[target.system]}` },
    );
  }
  return outcomes;
}
