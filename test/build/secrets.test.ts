import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config';
import { log } from 'builder-util';
import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../build/bundles';
import { EVERY_PART, requireSecrets, signingConfiguration } from '../../build/release/secrets';

const { jobs } = load(readFileSync(path.join(ROOT, '.github/workflows/release.yml'), 'utf8'));
const secretsOf = (job, name) => jobs[job].steps.find((step) => step.name === name).env ?? {};
const names = Object.keys(secretsOf('secrets', 'Check the secrets'));
/** As GitHub passes them: each that is set has its own name for a value, and the rest are empty. */
const envWith = (set) => Object.fromEntries(names.map((name) => [name, set.includes(name) ? name : '']));
const azure = names.filter((name) => name.startsWith('AZURE_'));
const certificate = names.filter((name) => name.startsWith('WIN_'));
const others = names.filter((name) => ![...azure, ...certificate].includes(name));

describe.each([
  ['Azure', [...azure, ...others]],
  ['a certificate file', [...certificate, ...others]],
])('a release that signs with %s', (_, needed) => {
  test('needs no other secret', () => {
    expect(() => requireSecrets(EVERY_PART, envWith(needed))).not.toThrow();
  });

  test.each(needed)('fails without %s, naming it alone', (name) => {
    expect(() => requireSecrets(EVERY_PART, { ...envWith(needed), [name]: ' ' })).toThrow(
      new RegExp(`^The secret ${name} is missing: .*$`),
    );
  });
});

test('with none set, every one is named at once', () => {
  for (const name of names) expect(() => requireSecrets(EVERY_PART, envWith([]))).toThrow(name);
});

test("a slip among Azure's secrets does not fall back on the certificate file", () => {
  expect(() => requireSecrets(['win'], envWith([...azure.slice(1), ...certificate]))).toThrow(azure[0]);
});

const BY_AZURE = {
  azureSignOptions: {
    endpoint: 'AZURE_SIGNING_ENDPOINT',
    codeSigningAccountName: 'AZURE_SIGNING_ACCOUNT',
    certificateProfileName: 'AZURE_SIGNING_PROFILE',
    publisherName: 'AZURE_SIGNING_PUBLISHER',
  },
};
const BY_SIGNTOOL = { signtoolOptions: { signingHashAlgorithms: ['sha256'] } };

test.each([
  ["Azure's secrets", azure, BY_AZURE],
  ['a certificate file', certificate, BY_SIGNTOOL],
  ['both', names, BY_AZURE],
  ['neither, as on macOS and Linux', others, BY_SIGNTOOL],
])('with %s, electron-builder accepts the configuration, and has one way to sign', async (_, set, way) => {
  jest.spyOn(log, 'info').mockImplementation(() => undefined);
  const config = await getConfig(ROOT, null, signingConfiguration(envWith(set)));
  await validateConfiguration(config, { isEnabled: false });
  const { azureSignOptions, signtoolOptions, icon } = config.win;
  expect({ azureSignOptions, signtoolOptions }).toEqual(way);
  expect([config.forceCodeSigning, icon]).toEqual([true, 'build/resources/icon.ico']);
});

test.each([
  ['secrets', 'Check the secrets', names],
  ['build', 'Build and sign for Windows', [...azure, ...certificate]],
  ['build', 'Build, sign and notarise for macOS', names.filter((name) => /^(CSC|APPLE)_/.test(name))],
  ['draft', 'Sign the checksums', names.filter((name) => name.startsWith('GPG_'))],
])('the %s step "%s" is given its own secrets', (job, step, own) => {
  expect(secretsOf(job, step)).toEqual(
    Object.fromEntries(own.map((name) => [name, `\${{ secrets.${name} }}`])),
  );
});

test("one system's missing secrets stop the draft, and no other system's build", () => {
  const waitsOn = (job) => [jobs[job].needs ?? []].flat().flatMap((other) => [other, ...waitsOn(other)]);
  expect(waitsOn('build')).toEqual(['test', 'check']);
  expect(jobs.check.steps.filter((step) => step.env)).toEqual([]);
  expect(jobs.build.strategy['fail-fast']).toBe(false);
  expect(waitsOn('draft')).toEqual(expect.arrayContaining(['secrets', 'build']));
  expect(() => requireSecrets(['mac', 'linux'], envWith(others))).not.toThrow();
  expect(() => requireSecrets(['win', 'linux'], envWith(azure))).not.toThrow();
});
