// The options that several commands share.
import { checkRules, PRESETS, RulesError } from '@property-tycoon/engine';
import type { Board, PresetName, Rules } from '@property-tycoon/engine';
import { LEVELS } from '@property-tycoon/engine/computer';
import { OPTIONS } from '@property-tycoon/engine/rules';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { loadBoard } from '../boards/load';
import { faultIn, LABEL_OF, type ColumnChoice, type ColumnName } from '../shared/boards/columns';
import { inFigures, listed } from '../shared/words/phrases';
import { printError } from './output';
import type { PlayerEntry } from './simulation/job';

const MAX_JOBS = 256;
const MAX_BOT_SECONDS = 86_400;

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

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${inFigures(most)}.`);
  };
}

export function playerEntry(name: string): PlayerEntry {
  const command = /^exec:(.*)$/is.exec(name)?.[1].trim();
  if (command === '')
    throw new InvalidArgumentError('A command must follow exec:, as in "exec:python3 bot.py".');
  if (command) return { name, command };
  if (/\.m?js$/i.test(name)) return { name, url: pathToFileURL(name).href };
  const level = LEVELS.find((known) => known === name.toLowerCase());
  if (level) return level;
  throw new InvalidArgumentError(
    `There is no level "${name}": the levels are ${listed([...LEVELS])}. A bot is a file that ends in .js or .mjs, or exec: and a command.`,
  );
}

export function nameOf(player: PlayerEntry): string {
  return typeof player === 'string' ? player : player.name;
}

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'how many threads')
    .argParser(wholeNumber(1, MAX_JOBS))
    .default(availableParallelism());
}

export function botSecondsOption(): Option {
  return new Option('--bot-seconds <n>', 'how long a bot may take over one move')
    .argParser(wholeNumber(1, MAX_BOT_SECONDS))
    .default(10);
}
