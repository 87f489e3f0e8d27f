// `npm run release -- STEP`: the steps of .github/workflows/release.yml.

import { Command } from 'commander';
import { exitWithError } from '../../app/cli/launcher/launch';
import { version } from '../../package.json';
import { configuredTargets, thisSystem } from '../package/targets';
import { signChecksums, verifyChecksums } from './checksums';
import { EVERY_PART, requireSecrets, signingConfiguration } from './secrets';

function check(tag: string): void {
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
  console.log(`The tag ${tag} matches package.json.`);
}

function checkSecrets(): void {
  requireSecrets(EVERY_PART, process.env);
  console.log('Every secret is set.');
}

async function buildSigned(): Promise<void> {
  const system = thisSystem();
  requireSecrets([system], process.env);
  const { buildTargets } = await import('../package/builder');
  const targets = configuredTargets().filter((target) => target.system === system);
  await buildTargets(targets, signingConfiguration(process.env));
}

function sign(folder: string): void {
  requireSecrets(['checksums'], process.env);
  const { GPG_PRIVATE_KEY = '', GPG_PASSPHRASE = '' } = process.env;
  signChecksums(folder, GPG_PRIVATE_KEY, GPG_PASSPHRASE);
}

function verify(folder: string): void {
  console.log(`Every file matches SHA256SUMS, which is signed by the key ${verifyChecksums(folder)}.`);
}

const program = new Command('npm run release --');
program.command('check <tag>').description('check that a tag matches the version').action(check);
program.command('secrets').description('name each secret that is missing').action(checkSecrets);
program.command('build').description("build and sign all of this system's targets").action(buildSigned);
program.command('sign <folder>').description('write SHA256SUMS for a folder, and sign it').action(sign);
program
  .command('verify <folder>')
  .description('check the signature, and each file against it')
  .action(verify);

program.parseAsync().catch(exitWithError);
