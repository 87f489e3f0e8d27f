import { checkRules, PRESETS, RulesError } from '@property-tycoon/engine';
import type { Board, PresetName, Rules } from '@property-tycoon/engine';
import { OPTIONS } from '@property-tycoon/engine/rules';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { loadBoard } from '../boards/load';
import { faultIn, LABEL_OF, type ColumnChoice, type ColumnName } from '../shared/boards/columns';
import { printError } from './output';

export interface GameOptions {
  rules: PresetName;
  rule?: Partial<Rules>;
  board?: string[];
  columns?: ColumnChoice[];
  json: boolean;
}

const NAMES = Object.keys(LABEL_OF) as ColumnName[];

function choiceIn(value: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const [, sheet, row, list] = /^(?:(.+)=)?(?:([1-9]\d*):)?(.*)$/s.exec(value) ?? [];
  const columns = list.split(',').map((written) => {
    const word = written.trim().toLowerCase();
    const name = NAMES.find((one) => one === word || LABEL_OF[one]().toLowerCase() === word);
    if (name || word === '' || word === '-') return name ?? null;
    throw new InvalidArgumentError(`A column is one of ${NAMES.join(', ')}, or - to ignore it.`);
  });
  const fault = faultIn(columns);
  if (fault) throw new InvalidArgumentError(fault);
  return [...earlier, { sheet, firstRow: row ? Number(row) : undefined, columns }];
}

export function columnsOption(): Option {
  const help = `a sheet's columns from A on, as [SHEET=][FIRST ROW:]name,-,price,… (once for each sheet): ${NAMES.join(', ')}, or - to ignore one`;
  return new Option('--columns <list>', help).argParser(choiceIn);
}

function ruleIn(text: string, earlier: Partial<Rules> = {}): Partial<Rules> {
  const [, name = '', written] = /^(.+?)=(.*)$/s.exec(text)?.map((part) => part.trim()) ?? [];
  const keys = Object.keys(OPTIONS) as (keyof Rules)[];
  const among = <Known>(typed: string, known: Known[]): Known | undefined =>
    known.find((one) => String(one).toLowerCase() === typed.toLowerCase());
  const key = among(name, keys);
  if (!key) throw new InvalidArgumentError(`Write KEY=VALUE, where the key is one of ${keys.join(', ')}.`);
  const option = OPTIONS[key];
  const known = among<unknown>(written, 'choices' in option ? option.choices : [true, false]);
  const rule = { [key]: known ?? (/^\d+$/.test(written) ? Number(written) : written) };
  try {
    checkRules(rule);
  } catch (error) {
    throw error instanceof RulesError
      ? new InvalidArgumentError(`${key}: ${error.problems[0].message}.`)
      : error;
  }
  return { ...earlier, ...rule };
}

/** The options that `simulate` and `odds` share. */
export function addGameOptions(command: Command): Command {
  return command
    .addOption(new Option('--rules <preset>', 'the rules').choices(Object.keys(PRESETS)).default('tycoon'))
    .option('--rule <key=value>', 'change one house rule of the preset; may be repeated', ruleIn)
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
  return { board, rules: { ...PRESETS[options.rules], ...options.rule } };
}
