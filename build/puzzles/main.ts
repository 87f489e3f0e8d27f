// Mines the puzzles, proves each twice, and rewrites assets/puzzles.json, the same each time: npm run puzzles

import { writeFileSync } from 'node:fs';
import { mine, type Find } from './mine';
import { boxOf } from './pack';

const finds: Find[] = [];
for (const find of mine())
  console.log(`${finds.push(find)}. ${find.id}, after ${Math.round(process.cpuUsage().user / 1e6)} s`);
writeFileSync('assets/puzzles.json', boxOf(finds));
