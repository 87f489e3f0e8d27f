import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Runs gpg and returns what it printed. `purpose` completes "gpg could not ...". */
export type Gpg = (purpose: string, args: string[], input?: string) => string;

/** Lends `use` a gpg with an empty keyring, so that no key is trusted by accident or left behind. */
export function withEmptyKeyring<Result>(use: (gpg: Gpg) => Result): Result {
  const home = mkdtempSync(path.join(os.tmpdir(), 'gpg-'));
  const options = ['--homedir', home, '--batch', '--yes', '--pinentry-mode', 'loopback'];
  try {
    return use((purpose, args, input) => {
      const { status, stdout, stderr, error } = spawnSync('gpg', [...options, ...args], {
        input,
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(`gpg could not ${purpose}:\n${stderr?.trim() || error?.message}`);
      return stdout;
    });
  } finally {
    spawnSync('gpgconf', ['--homedir', home, '--kill', 'gpg-agent']);
    rmSync(home, { recursive: true, force: true });
  }
}
