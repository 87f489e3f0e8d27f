import { STANDARD_BOARD } from '@property-tycoon/engine';
import { writeFileSync } from 'node:fs';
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
