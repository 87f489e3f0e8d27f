// How quickly a bot in another language can play.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { atLeast, report } from './targets';

const TRIVIAL = `import json, sys
ORDER = ["buy", "roll", "end", "pay", "bankrupt", "pass", "reject", "stay", "mortgage"]
decisions = 0
for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "decide":
        decisions += 1
        legal = {move["type"]: move for move in message["legal"]}
        print(json.dumps(next(legal[kind] for kind in ORDER if kind in legal)), flush=True)
print(decisions, file=sys.stderr)
`;

const cwd = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
writeFileSync(path.join(cwd, 'trivial.py'), TRIVIAL);
const series = ['--players', 'exec:python3 trivial.py,baseline', '--games', '40', '--jobs', '1', '--json'];
const { stdout, stderr } = spawnSync(process.execPath, [path.resolve('dist/cli.js'), 'simulate', ...series], {
  cwd,
  encoding: 'utf8',
});
rmSync(cwd, { recursive: true });
const { seconds, cpuSeconds } = JSON.parse(stdout);
const note = ` (${Number(stderr)} in ${seconds} s, and ${cpuSeconds.toFixed(1)} s of the game’s processor time)`;
report([
  atLeast('a trivial Python bot’s decisions a second', Number(stderr) / seconds, 3000, Math.round, note),
]);
