import { PRESETS, type Board, type PresetName, type Rules } from '@property-tycoon/engine';
import { Option, type Command } from 'commander';
import { loadBoard } from '../boards/load';
import type { ColumnChoice } from '../shared/boards/columns';
import { columnsOption } from './columns';
import { printError } from './output';

export interface GameOptions {
  rules: PresetName;
  board?: string[];
  columns?: ColumnChoice[];
  json: boolean;
}

/** The options that `simulate` and `odds` share. */
export function addGameOptions(command: Command): Command {
  return command
    .addOption(new Option('--rules <preset>', 'the rules').choices(Object.keys(PRESETS)).default('tycoon'))
    .option(
      '--board <file...>',
      'a board and its cards, as spreadsheets or JSON (default: the standard board)',
    )
    .addOption(columnsOption())
    .option('--json', 'print only JSON', false);
}

export async function gameFrom(options: GameOptions): Promise<{ board: Board; rules: Rules }> {
  const { board, warnings } = await loadBoard(options.board ?? [], options.columns);
  for (const warning of warnings) printError(`Warning: ${warning}`);
  return { board, rules: PRESETS[options.rules] };
}
