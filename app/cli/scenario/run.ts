import {
  explainRefusal,
  STANDARD_BOARD,
  step,
  type Action,
  type Game,
  type GameEvent,
} from '@property-tycoon/engine';
import { checkShape, describePath } from '../../files/json';
import { seatNamed, setUpPosition, type Complain } from '../../shared/position';
import { RefusedFile } from '../../shared/refused-file';
import { readActions } from './actions';
import { scenarioSchema, type ScenarioResult } from './format';
import { failedExpectations, resultOf } from './result';

export interface ScenarioRun {
  title: string | undefined;
  result: ScenarioResult;
  /** One for each entry of `result.refused`. */
  reasons: string[];
  failures: string[];
  opening: Game;
  /** The actions that were not refused. */
  taken: Action[];
  game: Game;
  events: GameEvent[];
}

/** Plays a parsed scenario file. A malformed one throws `RefusedFile`. */
export function runScenario(file: string, json: unknown): ScenarioRun {
  const scenario = checkShape(file, json, scenarioSchema);
  const problems: string[] = [];
  const complain: Complain = (path, cause) => problems.push(`${describePath(path)}: ${cause}`);
  const opening = setUpPosition(scenario, STANDARD_BOARD, complain);
  let game = opening;
  const actions = readActions(scenario, game.table, complain);
  for (const name of Object.keys(scenario.expect.players ?? {})) {
    if (seatNamed(scenario.players, name) < 0) {
      complain(['expect', 'players', name], `no player is called "${name}"`);
    }
  }
  if (problems.length > 0) throw new RefusedFile(file, problems);

  const refused: number[] = [];
  const reasons: string[] = [];
  const taken: Action[] = [];
  const events: GameEvent[] = [];
  for (const [index, action] of actions.entries()) {
    const outcome = step(game, action);
    if (!outcome.ok) {
      refused.push(index + 1);
      reasons.push(explainRefusal(game.table, outcome.refusal));
      continue;
    }
    if (action.type === 'roll' && game.chance.scriptedDice.length === 0) {
      throw new RefusedFile(file, [`dice: action ${index + 1} rolls, but the dice have run out`]);
    }
    taken.push(action);
    game = outcome.game;
    events.push(...outcome.events);
  }
  const result = resultOf(game.table, refused);
  return {
    title: scenario.title,
    result,
    reasons,
    failures: failedExpectations(scenario.expect, result),
    opening,
    taken,
    game,
    events,
  };
}
