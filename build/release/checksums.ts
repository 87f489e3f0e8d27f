import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SUMS = 'SHA256SUMS';
const SIGNATURE = 'SHA256SUMS.asc';
const PUBLIC_KEY = 'release-key.asc';

/** Runs gpg and returns what it printed. `purpose` completes "gpg could not ...". */
type Gpg = (purpose: string, args: string[], input?: string) => string;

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

/** A line for each download in the folder, as `sha256sum` writes them. */
function checksumLines(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && ![SUMS, SIGNATURE, PUBLIC_KEY].includes(entry.name))
    .map(({ name }) => name)
    .sort()
    .map((name) => {
      const hash = createHash('sha256').update(readFileSync(path.join(folder, name)));
      return `${hash.digest('hex')}  ${name}`;
    });
}

/** Adds the checksums, their detached signature and the public key to a folder of downloads. */
export function signChecksums(folder: string, privateKey: string, passphrase: string): void {
  const lines = checksumLines(folder);
  if (lines.length === 0) throw new Error(`${folder} holds nothing to release.`);
  const sums = path.join(folder, SUMS);
  writeFileSync(sums, `${lines.join('\n')}\n`);
  withEmptyKeyring((gpg) => {
    gpg('read GPG_PRIVATE_KEY', ['--import'], privateKey);
    // On standard input, since other users of the machine can read a command's arguments.
    const sign = ['--passphrase-fd', '0', '--armor', '--output', '-', '--detach-sign', sums];
    writeFileSync(
      path.join(folder, SIGNATURE),
      gpg('sign with GPG_PRIVATE_KEY and GPG_PASSPHRASE', sign, passphrase),
    );
    writeFileSync(path.join(folder, PUBLIC_KEY), gpg('export the public key', ['--armor', '--export']));
  });
}

/** Checks the signature and every download, and returns the fingerprint of the key that signed. */
export function verifyChecksums(folder: string): string {
  const sums = path.join(folder, SUMS);
  const status = withEmptyKeyring((gpg) => {
    gpg(`read ${PUBLIC_KEY}`, ['--import', path.join(folder, PUBLIC_KEY)]);
    return gpg(`verify ${SUMS}`, ['--status-fd', '1', '--verify', path.join(folder, SIGNATURE), sums]);
  });
  // gpg also succeeds for a key that has expired or been revoked, but does not call that signature good.
  const fingerprint = status.includes(' GOODSIG ') && / VALIDSIG .* (\w+)$/m.exec(status)?.[1];
  if (!fingerprint) throw new Error(`The key that signed ${SUMS} is no longer valid.`);

  const signed = readFileSync(sums, 'utf8').trimEnd().split('\n');
  const found = checksumLines(folder);
  const unmatched = [...signed, ...found].filter((line) => !signed.includes(line) || !found.includes(line));
  const names = new Set(unmatched.map((line) => line.replace(/^\w+ {2}/, '')));
  if (names.size > 0)
    throw new Error(`Changed, added or missing since ${SUMS} was signed: ${[...names].join(', ')}`);
  return fingerprint;
}
