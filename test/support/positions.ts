import { runScenario } from '../../app/cli/scenario/run';

const TWO_PLAYERS = [{ name: 'Ann' }, { name: 'Bob' }];

/** Plays a position written in the scenario format: { game, events, result, reasons, failures }. */
export function play(scenario) {
  return runScenario('test.json', { players: TWO_PLAYERS, ...scenario });
}

export function gameAt(scenario) {
  return play(scenario).game;
}
