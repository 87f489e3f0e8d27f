import { worthOf, type Table } from '@property-tycoon/engine';
import { deedsOf, hotelStep, isInGame } from '@property-tycoon/engine/rules';
import { isDeepStrictEqual } from 'node:util';
import { describePath } from '../../files/json';
import { isSameName } from '../../shared/setup';
import type { PlayerResult, Scenario, ScenarioResult } from './format';

function deedState(table: Table, square: number): PlayerResult['deeds'][string] {
  if (table.mortgaged[square]) return 'mortgaged';
  return table.buildings[square] === hotelStep(table) ? 'hotel' : table.buildings[square];
}

function playerResult(table: Table, seat: number): PlayerResult {
  const player = table.players[seat];
  return {
    status: player.status,
    cash: player.cash,
    at: isInGame(player) ? player.at + 1 : null,
    lapped: player.lapped,
    jailCards: player.jailCards.length,
    worth: worthOf(table, seat),
    deeds: Object.fromEntries(
      deedsOf(table, seat).map((square) => [table.board.squares[square].name, deedState(table, square)]),
    ),
  };
}

export function resultOf(table: Table, refused: number[]): ScenarioResult {
  const { decision, players } = table;
  return {
    awaiting: decision.kind,
    player: decision.seat === null ? null : players[decision.seat].name,
    pot: table.pot,
    winners: decision.kind === 'over' ? decision.winners.map((seat) => players[seat].name) : [],
    refused,
    players: Object.fromEntries(players.map(({ name }, seat) => [name, playerResult(table, seat)])),
  };
}

function differences<Whole extends object>(
  expected: Partial<Whole>,
  actual: Whole,
  path: string[],
): string[] {
  return (Object.keys(expected) as (keyof Whole & string)[])
    .filter((key) => !isDeepStrictEqual(expected[key], actual[key]))
    .map(
      (key) =>
        `${describePath([...path, key])}: expected ${JSON.stringify(expected[key])}, got ${JSON.stringify(actual[key])}`,
    );
}

export function failedExpectations(
  { players = {}, ...outcome }: Scenario['expect'],
  result: ScenarioResult,
): string[] {
  const playerCalled = (name: string): PlayerResult =>
    Object.entries(result.players).find(([known]) => isSameName(known, name))![1];
  return [
    ...differences(outcome, result, ['expect']),
    ...Object.entries(players).flatMap(([name, expected]) =>
      differences(expected, playerCalled(name), ['expect', 'players', name]),
    ),
  ];
}
