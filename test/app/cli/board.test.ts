import { STANDARD_BOARD } from '@property-tycoon/engine';
import { copyFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine } from '../../support/command-line';

const { folder, run } = commandLine();
const write = (name, row) => writeFileSync(path.join(folder, name), `Pot Luck\nDescription,Action\n${row}`);

test('prints what it understood with its warnings, and exports it', () => {
  write('cards.csv', 'Fine £30,Player puts £20 on free parking');
  const table = run('board', 'cards.csv', '--export', 'all.xlsx');
  expect(table.stdout).toMatch(/Pay a £20 fine[^]*2 warnings:\ncards.csv: cell B3: .*£30/);
  expect(JSON.parse(run('board', 'all.xlsx', '--json').stdout)).toMatchObject({
    squares: STANDARD_BOARD.squares,
    decks: { potLuck: [{ text: 'Fine £30', effect: { kind: 'fine', amount: 20 } }] },
    warnings: [expect.stringMatching(/£30/)],
  });
});

test('a refusal goes to standard error, with status 1', () => {
  write('lost.csv', 'Advance to Mayfair,');
  expect(run('board', 'lost.csv', '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^lost.csv: cell A3: .*Mayfair/),
  });
});

test('a refusal gives the option that names the columns, which every command that reads a board takes', () => {
  copyFileSync(path.join(__dirname, '../boards/faults/board-in-finnish.csv'), path.join(folder, 'ville.csv'));
  const [, columns] = /--columns "(ville.csv=2:name,type,.*)"/.exec(run('board', 'ville.csv').stderr);
  expect(JSON.parse(run('board', 'ville.csv', '--columns', columns, '--json').stdout).squares).toHaveLength(
    16,
  );
  expect(run('odds', '--board', 'ville.csv', '--columns', columns.split(':')[1]).stdout).toMatch(/Alder Row/);
  expect(run('board', 'ville.csv', '--columns', 'nom').stderr).toMatch(/A column is one of position, name/);
});
