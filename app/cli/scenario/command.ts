import { seededRandom } from '@property-tycoon/engine/rules';
import type { Command } from 'commander';
import { randomInt } from 'node:crypto';
import { MAX_SEED } from '../../shared/setup';
import { readJson } from '../../files/json';
import { money } from '../../shared/words/phrases';
import { fail, print, printJson, printTable, reportingRefusal } from '../output';
import { runScenario, type ScenarioRun } from './run';
import { writeGame } from '../write-game';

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

/** As a game between people, whose opening is its position. */
function saveScenario(
  file: string,
  { opening: { table, chance }, taken }: ScenarioRun,
  target: string,
): void {
  const players = table.players.map(({ name }) => ({ name, playedBy: 'person' as const }));
  // Once the scripted dice run out, nobody should know the next.
  const seed = randomInt(MAX_SEED + 1);
  const opening = { seed, prepared: { table, chance: { ...chance, random: seededRandom(seed) } } };
  writeGame(target, { ...table, players, moods: true, opening, actions: taken }, file);
}

interface Options {
  json: boolean;
  save?: string;
}

function runFile(file: string, { json, save }: Options): void {
  const run = runScenario(file, readJson(file, MAX_MEGABYTES));
  if (save !== undefined) saveScenario(file, run, save);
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
    .option('--save <file>', 'also write the game as a save (.tycoon), which opens in the window')
    .action((files: string[], options: Options, command: Command) => {
      if (options.save !== undefined && files.length > 1) command.error('error: --save takes one scenario');
      if (options.save !== undefined && !/\.tycoon$/i.test(options.save))
        command.error(`error: the name after --save must end in .tycoon`);
      for (const file of files) reportingRefusal(options.json, () => runFile(file, options));
    });
}
