// What a default game asks of a person's hands and patience. It runs on the injected clock, so any machine gives the same figures.

import { isEstateAction } from '@property-tycoon/engine/rules';
import { sensibleIntent, TestGame } from '../support/test-game';

const SEATS = ['person', 'normal', 'normal'];
const GAMES = 30;
const ROUNDS = 25;
/** From a question appearing to the press that answers it. */
const REACTION_MS = 700;

/** One person among computers, who leaves a turn that is ending by itself to do so. */
function play(seed, autoEndTurn) {
  const game = new TestGame({ seats: SEATS, seed, autoEndTurn });
  const turns = new Map();
  let [lapMs, buyMs] = [null, null];
  for (let { view } = game; !view.finished && view.table.round <= ROUNDS; { view } = game) {
    const { round, turn, players } = view.table;
    if (players[0].lapped) lapMs ??= game.timers.now();
    if (view.asking === 0 && view.table.decision.kind === 'buy') buyMs ??= game.timers.now();
    if (turn === 0 && !turns.has(round)) turns.set(round, { presses: 0, asked: false });
    const intent = !view.turnEndsInMs && sensibleIntent(view);
    if (!intent) {
      game.timers.runNext();
      continue;
    }
    game.wait(REACTION_MS).send(intent);
    if (turn !== 0) continue;
    const [action] = intent.actions ?? [];
    turns.get(round).presses++;
    if (action && (isEstateAction(action) || !['roll', 'end'].includes(action.type)))
      turns.get(round).asked = true;
  }
  return { turns: [...turns.values()], lapMs, buyMs };
}

const mean = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

for (const autoEndTurn of [false, true]) {
  const games = Array.from({ length: GAMES }, (_, index) => play(index + 1, autoEndTurn));
  const turns = games.flatMap((game) => game.turns);
  const presses = (some) => mean(some.map((turn) => turn.presses)).toFixed(2);
  console.log(
    `Turns end by themselves: ${autoEndTurn ? 'on' : 'off'}. ${presses(turns)} presses a turn, ` +
      `${presses(turns.filter(({ asked }) => !asked))} in one with no choice. ` +
      `First lap: ${(mean(games.map(({ lapMs }) => lapMs)) / 1000).toFixed(1)} s. ` +
      `First chance to buy: ${(mean(games.flatMap(({ buyMs }) => buyMs ?? [])) / 1000).toFixed(1)} s.`,
  );
}
