import { STANDARD_BOARD, step } from '@property-tycoon/engine';
import type { Action, Game, GameEvent, Table } from '@property-tycoon/engine';
import { ESTATE_ACTIONS, PLAIN_ACTIONS, type Bundle } from '@property-tycoon/engine/rules';
import { checkShape, describePath } from '../../files/json';
import { seatNamed, setUpPosition, squareNamed, type Complain } from '../../shared/position';
import { RefusedFile } from '../../shared/refused-file';
import { explainRefusal } from '../../shared/words/phrases';
import { scenarioSchema, type Scenario, type ScenarioResult } from './format';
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

type Path = PropertyKey[];

function findSquare(table: Table, name: string, path: Path, complain: Complain): number {
  const square = squareNamed(table.board, name);
  if (square < 0)
    complain(path, name ? `the board has no deed called "${name}"` : "a deed's name must follow");
  return square;
}

function readBundle(table: Table, items: (string | number)[], path: Path, complain: Complain): Bundle {
  const bundle: Bundle = { deeds: [], cash: 0 };
  for (const [index, item] of items.entries()) {
    if (typeof item === 'number') bundle.cash += item;
    else if (/^\s*jail\s+card\s*$/i.test(item)) bundle.jailCards = (bundle.jailCards ?? 0) + 1;
    else bundle.deeds.push(findSquare(table, item, [...path, index], complain));
  }
  return bundle;
}

function readWords(table: Table, text: string, path: Path, complain: Complain): Action | null {
  const [word, ...rest] = text.trim().split(/\s+/);
  const argument = rest.join(' ');
  const plain = PLAIN_ACTIONS.find((type) => type === word);
  const estate = ESTATE_ACTIONS.find((type) => type === word);
  if (estate) return { type: estate, square: findSquare(table, argument, path, complain) };
  if (plain && !argument) return { type: plain };
  if (word === 'bid' && /^-?\d+(\.\d+)?$/.test(argument)) return { type: 'bid', amount: Number(argument) };
  if (word === 'bid') complain(path, `"${text}" needs an amount in figures, as in "bid 120"`);
  else if (plain) complain(path, `"${word}" takes nothing after it, but "${argument}" follows`);
  else
    complain(
      path,
      `"${word}" is not an action: use ${[...PLAIN_ACTIONS, 'bid', ...ESTATE_ACTIONS].join(', ')}`,
    );
  return null;
}

/** A scenario's actions as the engine takes them. Whether each is legal is for the engine to say. */
function readActions(scenario: Scenario, table: Table, complain: Complain): Action[] {
  return scenario.actions.flatMap((written, index): Action | [] => {
    const path = ['actions', index];
    if (typeof written === 'string') return readWords(table, written, path, complain) ?? [];
    const to = seatNamed(table.players, written.offer);
    if (to < 0) complain([...path, 'offer'], `no player is called "${written.offer}"`);
    return {
      type: 'offer',
      to,
      give: readBundle(table, written.give, [...path, 'give'], complain),
      get: readBundle(table, written.get, [...path, 'get'], complain),
    };
  });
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
  const failures = failedExpectations(scenario.expect, result);
  return { title: scenario.title, result, reasons, failures, opening, taken, game, events };
}
