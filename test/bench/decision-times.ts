// Prints how long a level's slowest decision takes, timed once and from a cold start, as JSON. `opponents.ts` bundles this, as the game is, and runs it.
import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { stepInPlace } from '@property-tycoon/engine/rules';
import { createMind, decide } from '@property-tycoon/engine/computer';

const [level, games] = [process.argv[2], Number(process.argv[3])];
const MAX_ROUNDS = 100;
const names = ['A', 'B', 'C', 'D', 'E', 'F'];
const context = { people: names.map(() => false), offersMuted: false, moods: true };

/** Each clock overstates: one counts waiting for a core, and the other the compiler's threads. */
function timed(work) {
  const [cpuBefore, started] = [process.cpuUsage(), performance.now()];
  const result = work();
  const elapsed = performance.now() - started;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, milliseconds: Math.min(elapsed, (user + system) / 1000) };
}

let slowest = 0;
for (let seed = 1; seed <= games; seed++) {
  const game = createGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names, seed });
  const minds = names.map((_, seat) => createMind(level, seat, seed));
  const { table } = game;
  while (table.decision.kind !== 'over' && table.round <= MAX_ROUNDS) {
    const mind = minds[table.decision.seat];
    const { result, milliseconds } = timed(() => decide(table, mind, context));
    slowest = Math.max(slowest, milliseconds);
    stepInPlace(game, result.action);
  }
}
console.log(JSON.stringify({ slowest }));
