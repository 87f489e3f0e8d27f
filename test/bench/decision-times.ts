// Prints how long a level's decisions take, as JSON. `opponents.ts` bundles this, as the game is, and runs it.
import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { stepInPlace } from '@property-tycoon/engine/rules';
import { createMind, decide } from '@property-tycoon/engine/computer';

const [level, games] = [process.argv[2], Number(process.argv[3])];
const MAX_ROUNDS = 100;
const RETRIES = 3;
const names = ['A', 'B', 'C', 'D', 'E', 'F'];
const context = { people: names.map(() => false), offersMuted: false, moods: false };

/** Each clock overstates: one counts waiting for a core, and the other the compiler's threads. */
function timed(work) {
  const [cpuBefore, started] = [process.cpuUsage(), performance.now()];
  const result = work();
  const elapsed = performance.now() - started;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, milliseconds: Math.min(elapsed, (user + system) / 1000) };
}

const times = { firstGame: 0, slowest: 0 };
for (let seed = 0; seed <= games; seed++) {
  const game = createGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names, seed });
  const minds = names.map((_, seat) => createMind(level, seat, seed));
  const { table } = game;
  while (table.decision.kind !== 'over' && table.round <= MAX_ROUNDS) {
    const mind = minds[table.decision.seat];
    const before = JSON.stringify(mind);
    const { result, milliseconds } = timed(() => decide(table, mind, context));
    if (seed === 0) {
      times.firstGame = Math.max(times.firstGame, milliseconds);
    } else if (milliseconds > times.slowest) {
      // A record is timed again, so that it is the decision's and not the scheduler's.
      const retries = Array.from(
        { length: RETRIES },
        () => timed(() => decide(table, JSON.parse(before), context)).milliseconds,
      );
      times.slowest = Math.max(times.slowest, Math.min(milliseconds, ...retries));
    }
    stepInPlace(game, result.action);
  }
}
console.log(JSON.stringify(times));
