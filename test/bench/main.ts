// Runs every `bench:` script, or those named, so that a target missed in one hides no figure of the next.

import spawn from 'cross-spawn';
import { scripts } from '../../package.json';

const all = Object.keys(scripts).flatMap((script) => /^bench:(.*)/.exec(script)?.[1] ?? []);
const failed = (process.argv.length > 2 ? process.argv.slice(2) : all).filter((name) => {
  console.log(`\nbench:${name}`);
  const started = performance.now();
  const { status } = spawn.sync('npm', ['run', '--loglevel=error', `bench:${name}`], { stdio: 'inherit' });
  console.log(`bench:${name} took ${((performance.now() - started) / 60_000).toFixed(1)} minutes.`);
  return status !== 0;
});
if (failed.length > 0) console.error(`\nThese missed a target, or failed: ${failed.join(', ')}.`);
process.exitCode = Number(failed.length > 0);
