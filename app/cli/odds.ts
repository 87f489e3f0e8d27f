import { landingOdds } from '@property-tycoon/engine/computer';
import type { Command } from 'commander';
import { percent } from '../shared/words/phrases';
import { addGameOptions, gameFrom, type GameOptions } from './options';
import { print, printJson, printTable } from './output';

const BAR_WIDTH = 24;

async function run(options: GameOptions & { stay: boolean }): Promise<void> {
  const { board, rules } = await gameFrom(options);
  const odds = landingOdds(board, rules, options.stay);
  const squares = board.squares.map(({ name }, index) => ({
    square: index + 1,
    name,
    chance: odds.squares[index],
  }));
  if (options.json) return printJson({ squares, inJail: odds.inJail });
  const highest = Math.max(odds.inJail, ...odds.squares);
  printTable(
    ['square', 'name', 'chance', ''],
    [...squares, { square: '', name: 'In jail', chance: odds.inJail }].map(({ square, name, chance }) => [
      square,
      name,
      percent(chance, 4),
      '█'.repeat(Math.round((BAR_WIDTH * chance) / highest)),
    ]),
  );
  const prisoners = options.stay && rules.jail === 'doubles' ? 'roll for a double' : 'leave without rolling';
  print(`The share of all rolls that end on each square, after any card. Prisoners ${prisoners}.`);
}

export function addOddsCommand(program: Command): void {
  addGameOptions(program.command('odds'))
    .description('print the long-run chance of ending a roll on each square')
    .option('--stay', 'prisoners roll for a double, where the rules let them, rather than pay', false)
    .action(run);
}
