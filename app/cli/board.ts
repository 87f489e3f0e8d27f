import type { Board, Square } from '@property-tycoon/engine';
import { bailOf, salaryOf } from '@property-tycoon/engine/rules';
import { InvalidArgumentError, type Command } from 'commander';
import { loadBoard } from '../boards/load';
import { writeOrRefuse } from '../files/write';
import type { ColumnChoice } from '../shared/boards/columns';
import { counted, describeEffect, money } from '../shared/words/phrases';
import { columnsOption } from './options';
import { print, printJson, printTable, wrapped } from './output';

function detailsOf(board: Board, square: Square): string[] {
  if (square.kind === 'street')
    return [
      square.group,
      money(board, square.price),
      money(board, square.houseCost),
      square.rents.join(' / '),
    ];
  if (square.kind === 'card') return [board.deckNames[square.deck], '', '', ''];
  if (square.kind === 'tax') return ['', '', '', `pay ${money(board, square.amount)}`];
  if (square.kind === 'station') return ['', money(board, square.price), '', board.stationRents.join(' / ')];
  if (square.kind === 'utility')
    return ['', money(board, square.price), '', `${board.utilityMultipliers.join(' / ')} × dice`];
  return ['', '', '', ''];
}

function printBoard(board: Board, warnings: string[]): void {
  print(`${board.name}: ${counted(board.squares.length, 'square')}`);
  print(`Salary ${money(board, salaryOf(board))}, bail ${money(board, bailOf(board))}`);
  printTable(
    ['', 'name', 'kind', 'group or deck', 'price', 'house', 'rents'],
    board.squares.map((square, at) => [at + 1, square.name, square.kind, ...detailsOf(board, square)]),
  );
  for (const [deck, cards] of Object.entries(board.decks)) {
    print(`\n${board.deckNames[deck]}: ${counted(cards.length, 'card')}`);
    printTable(
      ['', 'text', 'effect'],
      cards.map(({ text, effect }, at) => [at + 1, wrapped(text), describeEffect(effect, board)]),
    );
  }
  if (warnings.length > 0) print(`\n${counted(warnings.length, 'warning')}:\n${warnings.join('\n')}`);
}

function exportName(file: string): string {
  if (!/\.(?:xlsx|json)$/i.test(file)) throw new InvalidArgumentError('The name must end in .xlsx or .json.');
  return file;
}

export function addBoardCommand(program: Command): void {
  program
    .command('board')
    .description('read a board and its cards, and report what was understood')
    .argument('[file...]', 'xlsx, CSV or JSON files; what they leave out comes from the standard board')
    .addOption(columnsOption())
    .option('--json', 'print the board and its warnings as JSON', false)
    .option('--export <file>', 'also write the board to an .xlsx or .json file', exportName)
    .action(
      async (files: string[], options: { json: boolean; export?: string; columns?: ColumnChoice[] }) => {
        const { board, warnings, pictures } = await loadBoard(files, options.columns);
        if (options.export) {
          const { boardAsFile } = await import('../boards/export');
          const format = /json$/i.test(options.export) ? 'json' : 'xlsx';
          writeOrRefuse(options.export, await boardAsFile({ board, format, pictures }));
        }
        if (options.json) printJson({ ...board, pictures, warnings });
        else printBoard(board, warnings);
      },
    );
}
