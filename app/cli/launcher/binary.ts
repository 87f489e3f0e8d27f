import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { FALLBACK_VERSION, fallbackBinary } from './fallback';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** Asks the `electron` package, which downloads on first use. Its own process keeps a failure quiet. */
function officialBinary(): { binary: string } | { failure: string } {
  const script = 'console.log(require(process.argv[1]))';
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['-e', script, require.resolve('electron')],
    {
      encoding: 'utf8',
      timeout: DOWNLOAD_TIMEOUT_MS,
    },
  );
  const binary = stdout.trim().split('\n').at(-1) ?? '';
  if (status !== 0) return { failure: /^\w*Error.*/m.exec(stderr)?.[0] ?? 'no answer' };
  return existsSync(binary) ? { binary } : { failure: `${binary} does not exist` };
}

/** Electron's executable: the official one, or on Linux the fallback. */
export function electronBinary(): string {
  const official = officialBinary();
  if ('binary' in official) return official.binary;
  const problem = `Electron's official binary could not be had (${official.failure}).`;
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error(problem);
  console.error(`${problem} Falling back to Electron ${FALLBACK_VERSION} from conda-forge.`);
  return fallbackBinary();
}
