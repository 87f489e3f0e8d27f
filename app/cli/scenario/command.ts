import type { Command } from 'commander';
import { readJson } from '../../files/json';
import { money } from '../../shared/words/phrases';
import { fail, print, printJson, printTable, reportingRefusal } from '../output';
import { runScenario, type ScenarioRun } from './run';

const MAX_MEGABYTES = 16;

function printRun(file: string, { title, result, reasons, failures, game }: ScenarioRun): void {
  const { board } = game.table;
  print(`${failures.length > 0 ? 'FAIL' : 'ok'}  ${title ?? file}`);
  printTable(
    ['player', 'status', 'cash', 'at', 'worth', 'deeds'],
    Object.entries(result.players).map(([name, player]) => [
      name,
      player.status,
      money(board, player.cash),
      player.at ?? '',
      money(board, player.worth),
      Object.entries(player.deeds)
        .map(([deed, state]) => (state === 0 ? deed : `${deed} (${state})`))
        .join('\n'),
    ]),
  );
  for (const [index, place] of result.refused.entries()) print(`Action ${place} refused. ${reasons[index]}`);
  const standing =
    result.player === null
      ? `Won by ${result.winners.join(', ')}`
      : `Awaiting ${result.player}: ${result.awaiting}`;
  print(`${standing}. Pot: ${money(board, result.pot)}.\n`);
}

function runFile(file: string, json: boolean): void {
  const run = runScenario(file, readJson(file, MAX_MEGABYTES));
  if (json) printJson(run.result);
  else printRun(file, run);
  for (const failure of run.failures) fail(`${file}: ${failure}`);
}

export function addScenarioCommand(program: Command): void {
  program
    .command('scenario')
    .description('play positions with scripted dice, and check what they expect')
    .argument('<file...>', 'scenario files (JSON)')
    .option('--json', 'print one line of JSON for each file', false)
    .action((files: string[], { json }: { json: boolean }) =>
      files.forEach((file) => reportingRefusal(json, () => runFile(file, json))),
    );
}
