import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withEmptyKeyring } from './gpg';

const SUMS = 'SHA256SUMS';
const SIGNATURE = 'SHA256SUMS.asc';
const PUBLIC_KEY = 'release-key.asc';

/** A line for each download in the folder, as `sha256sum` writes them. */
function checksumLines(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && ![SUMS, SIGNATURE, PUBLIC_KEY].includes(entry.name))
    .map(({ name }) => name)
    .sort()
    .map(
      (name) =>
        `${createHash('sha256')
          .update(readFileSync(path.join(folder, name)))
          .digest('hex')}  ${name}`,
    );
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
