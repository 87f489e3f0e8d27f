// npm run puzzles            mines the puzzles, proves each twice, and rewrites assets/puzzles.json
// npm run puzzles -- verify  plays out each puzzle in the box again, and fails unless it has the chances that it claims

import { writeFileSync } from 'node:fs';
import { openBox } from '../../app/shared/puzzles/box';
import { mine, proveAgain, type Find } from './mine';
import { boxOf } from './pack';

function refill(): void {
  const finds: Find[] = [];
  for (const find of mine())
    console.log(`${finds.push(find)}. ${find.id}, after ${Math.round(process.cpuUsage().user / 1e6)} s`);
  writeFileSync('assets/puzzles.json', boxOf(finds));
}

async function verify(): Promise<void> {
  const box = await openBox();
  const failed = box.filter(
    (puzzle) => proveAgain(puzzle, Number(puzzle.id.split('-')[1]))?.join() !== puzzle.chances.join(),
  );
  console.log(`${box.length - failed.length} of ${box.length} hold.`, ...failed.map(({ id }) => id));
  if (failed.length > 0) process.exitCode = 1;
}

const [task] = process.argv.slice(2) as (string | undefined)[];
if (task === 'verify') void verify();
else if (task === undefined) refill();
else throw new Error(`There is no task "${task}". Give "verify", or nothing to mine afresh.`);
