// `npm run package [-- TARGET...]`: builds what this machine can, and says what it left out.

import { statSync } from 'node:fs';
import path from 'node:path';
import { exitWithError } from '../../app/cli/launcher/launch';
import { ROOT } from '../bundles';
import { packageLocally, type Attempt } from './local';
import { configuredTargets, SYSTEM_NAMES } from './targets';

function describe(outcome: Attempt): string[] {
  const { system, name } = outcome.target;
  if ('obstacle' in outcome) return [`Left out the ${SYSTEM_NAMES[system]} ${name}: ${outcome.obstacle}.`];
  return outcome.files.map(
    (file) => `Built ${path.relative(ROOT, file)} (${Math.round(statSync(file).size / 1e6)} MB).`,
  );
}

async function main(names: string[]): Promise<void> {
  const all = configuredTargets();
  const known = all.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no target "${unknown}". The targets are ${known.join(', ')}.`);

  const outcomes = await packageLocally(all.filter(({ name }) => names.length === 0 || names.includes(name)));
  const built = outcomes.filter((outcome) => 'files' in outcome);
  const leftOut = outcomes.filter((outcome) => 'obstacle' in outcome);
  console.log(['', ...[...built, ...leftOut].flatMap(describe)].join('\n'));
  if (built.length === 0) throw new Error('Nothing could be built.');
  console.log('This build is unsigned. Signed ones come from the release workflow: see docs/releasing.md.');
  if (names.length > 0 && leftOut.length > 0) throw new Error('A target that was asked for is missing.');
}

main(process.argv.slice(2)).catch(exitWithError);
