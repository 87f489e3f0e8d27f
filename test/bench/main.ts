// Runs every benchmark, so that a target missed in one hides no figure of the next.

import spawn from 'cross-spawn';

for (const name of [
  'window',
  'opponents',
  'styles',
  'bots',
  'review',
  'pace',
  'rating',
  'season',
  'puzzles',
  'saves',
  'pictures',
  'growth',
]) {
  const { status } = spawn.sync('npm', ['run', '--silent', `bench:${name}`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
