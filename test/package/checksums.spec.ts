import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../build/bundles';
import { signChecksums, verifyChecksums, withEmptyKeyring } from '../../build/release/checksums';
import { outsideFolder, run } from './outside';

const PASSPHRASE = 'only for this test';

function throwawayKey() {
  return withEmptyKeyring((gpg) => {
    const locked = ['--passphrase', PASSPHRASE];
    gpg('make a key', [...locked, '--quick-generate-key', 'Throwaway', 'ed25519', 'sign']);
    const fingerprint = /^fpr:+(\w+)/m.exec(gpg('list the key', ['--with-colons', '--list-keys']))[1];
    return { fingerprint, secret: gpg('export the key', [...locked, '--armor', '--export-secret-keys']) };
  });
}

let key;
let signed;
let folder;
const file = (name) => path.join(folder, name);

function downloads() {
  const made = outsideFolder();
  writeFileSync(path.join(made, 'game.exe'), 'abc');
  writeFileSync(path.join(made, 'game.dmg'), '');
  return made;
}

function releaseStep(args, secrets = {}) {
  const env = { ...process.env, GPG_PRIVATE_KEY: '', GPG_PASSPHRASE: '', ...secrets };
  return spawnSync(process.execPath, ['--import', 'tsx', 'build/release/main.ts', ...args], {
    cwd: ROOT,
    env,
    encoding: 'utf8',
  });
}

test.beforeAll(() => {
  key = throwawayKey();
  signed = downloads();
  const secrets = { GPG_PRIVATE_KEY: key.secret, GPG_PASSPHRASE: PASSPHRASE };
  expect(releaseStep(['sign', signed], secrets)).toMatchObject({ status: 0 });
});

test.beforeEach(() => {
  folder = downloads();
  for (const name of ['SHA256SUMS', 'SHA256SUMS.asc', 'release-key.asc'])
    copyFileSync(path.join(signed, name), file(name));
});

test('a signed folder verifies, and sha256sum agrees', () => {
  expect(verifyChecksums(folder)).toBe(key.fingerprint);
  expect(run(folder, 'sha256sum', '--check', 'SHA256SUMS')).toBe('game.dmg: OK\ngame.exe: OK\n');
  expect(readFileSync(file('release-key.asc'), 'utf8')).not.toContain('PRIVATE');
});

test('a tampered download fails the step, by name', () => {
  appendFileSync(file('game.exe'), '!');
  expect(releaseStep(['verify', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/signed: game\.exe\n$/),
  });
});

test('a download that was added or taken away fails', () => {
  rmSync(file('game.dmg'));
  writeFileSync(file('extra.deb'), '');
  expect(() => verifyChecksums(folder)).toThrow('game.dmg, extra.deb');
});

test('checksums rewritten to suit a tampered download fail the signature', () => {
  appendFileSync(file('game.exe'), '!');
  writeFileSync(file('SHA256SUMS'), run(folder, 'sha256sum', 'game.dmg', 'game.exe'));
  expect(() => verifyChecksums(folder)).toThrow('gpg could not verify SHA256SUMS');
});

test('signing needs the secrets, and the right passphrase', () => {
  expect(releaseStep(['sign', folder], { GPG_PASSPHRASE: PASSPHRASE })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The secret GPG_PRIVATE_KEY is missing'),
  });
  expect(() => signChecksums(folder, key.secret, 'wrong')).toThrow(
    'sign with GPG_PRIVATE_KEY and GPG_PASSPHRASE',
  );
});
