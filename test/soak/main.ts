// The long checks that docs/performance.md reports. They are too slow for CI.

import { Command, InvalidArgumentError } from 'commander';
import { checkMangledSaves } from '../support/mangling';
import { soakGames } from './games';
import { soakKills } from './kills';

function wholeNumber(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

const { kills, apps, games, mangled, seed } = new Command('npm run soak --')
  .option('--kills <n>', 'times to kill the real app in use, and carry on', wholeNumber, 100)
  .option('--apps <n>', 'apps to kill side by side', wholeNumber, 2)
  .option('--mangled <n>', 'mangled saves to read', wholeNumber, 20_000)
  .option('--games <n>', 'games to play with the invariants checked', wholeNumber, 100_000)
  .option('--seed <n>', 'the first seed', wholeNumber, 1)
  .parse()
  .opts();

async function run(name, count, soak) {
  if (count === 0) return;
  const tenth = Math.ceil(count / 10);
  const totals = await soak(
    count,
    seed,
    (done) => done % tenth === 0 && console.error(`${name}: ${done} of ${count}`),
  );
  console.log(name, totals);
  if (totals.failures?.length > 0) process.exitCode = 1;
}

void run('Kills', kills, (...given) => soakKills(apps, ...given))
  .then(() => run('Mangled saves', mangled, checkMangledSaves))
  .then(() => run('Games', games, soakGames));
