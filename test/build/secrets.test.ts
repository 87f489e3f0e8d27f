import { load } from 'js-yaml';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../build/bundles';
import { EVERY_PART, requireSecrets } from '../../build/release/secrets';

const { jobs } = load(readFileSync(path.join(ROOT, '.github/workflows/release.yml'), 'utf8'));
const secretsOf = (job, name) => jobs[job].steps.find((step) => step.name === name).env ?? {};
const everySecret = secretsOf('check', 'Check the version and the secrets');

test.each(Object.keys(everySecret))('a release without %s fails, naming it alone', (name) => {
  expect(() => requireSecrets(EVERY_PART, { ...everySecret, [name]: '' })).toThrow(
    new RegExp(`^The secret ${name} is missing: .*$`),
  );
});

test('all that are missing are named at once', () => {
  expect(() => requireSecrets(['win'], {})).toThrow(/WIN_CSC_LINK.*\n.*WIN_CSC_KEY_PASSWORD/);
});

test.each([
  ['check', 'Check the version and the secrets', EVERY_PART],
  ['build', 'Build and sign for Windows', ['win']],
  ['build', 'Build, sign and notarise for macOS', ['mac']],
  ['draft', 'Sign the checksums', ['checksums']],
])('the %s step "%s" is given the secrets that it needs', (job, name, parts) => {
  const env = secretsOf(job, name);
  expect(() => requireSecrets(parts, env)).not.toThrow();
  for (const [secret, source] of Object.entries(env)) expect(source).toBe(`\${{ secrets.${secret} }}`);
});
