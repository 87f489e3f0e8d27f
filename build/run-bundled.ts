// Bundles a script as the game is bundled, and runs it: tsx build/run-bundled.ts SCRIPT [ARGUMENT...]
// Under tsx alone the engine is several times slower, since every call between modules goes through a getter.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { nodeBundles } from './bundles';

const [script, ...args] = process.argv.slice(2);
const { outputFiles } = buildSync({ ...nodeBundles, entryPoints: [script], write: false });
const { status } = spawnSync(process.execPath, ['-', ...args], {
  input: outputFiles[0].contents,
  stdio: ['pipe', 'inherit', 'inherit'],
});
process.exitCode = status ?? 1;
