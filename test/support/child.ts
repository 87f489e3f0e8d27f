import { legalActions, meansOf, PRESETS } from '@property-tycoon/engine';
import { freeCharacter } from '../../app/shared/cast';
import { salesToPay } from '../../app/shared/pocket-money';
import board from '../../assets/boards/sandcastle-bay.json';
import { setupOf, TestGame } from './test-game';

/** Allowances for a seven-year-old, in seconds: to press the one button, to look at a card, and to choose. */
const SECONDS = { press: 3, look: 5, choose: 6 };

/** A child buys what it can, and builds one house a turn. */
function childsActions(table, hasBuilt) {
  const { decision } = table;
  if (decision.kind === 'debt') {
    const { from, amount } = decision.charge;
    if (meansOf(table, from) < amount) return [{ type: 'bankrupt' }];
    return [...salesToPay(table, from, amount), { type: 'pay' }];
  }
  const legal = legalActions(table);
  const likes = ['buy', hasBuilt ? 'end' : 'build', 'roll', 'pay', 'pass', 'stay', 'end'];
  return [likes.flatMap((type) => legal.filter((action) => action.type === type).reverse())[0]];
}

/** Plays Pocket Money on the statechart's own clock, with a child in each person's seat. */
export function playAsChild(seats, seed, { onView = undefined, spendsAll = false } = {}) {
  const setup = setupOf({ rules: PRESETS.pocket, seats });
  for (const seat of setup.seats) if (seat.playedBy !== 'person') seat.character = freeCharacter(setup.seats);
  const game = new TestGame({ board, setup, seed, autoEndTurn: true, onView });
  const turns = new Map();
  while (!game.view.finished) {
    game.until(
      (view) => view.finished || view.beat?.held || (view.asking !== null && view.turnEndsInMs === null),
    );
    const { table, beat, asking, finished } = game.view;
    if (finished) break;
    if (beat?.held) {
      game.wait(SECONDS.look * 1000).dismiss();
      continue;
    }
    const key = `${table.round} ${asking}`;
    const turn = turns.get(key) ?? turns.set(key, { chose: false, built: false, owed: false }).get(key);
    const actions = childsActions(table, turn.built && !spendsAll);
    const isChoice = ['buy', 'build'].includes(actions[0].type);
    turn.chose ||= isChoice;
    turn.built ||= actions[0].type === 'build';
    turn.owed ||= table.decision.kind === 'debt';
    game.wait(SECONDS[isChoice ? 'choose' : 'press'] * 1000).act(...actions);
  }
  return { game, turns: [...turns.values()], minutes: game.timers.now() / 60_000 };
}
