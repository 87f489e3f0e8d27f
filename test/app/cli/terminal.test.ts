import fs from 'node:fs';
import path from 'node:path';
import { commandLine } from '../../support/command-line';

const { folder, run } = commandLine();
const CODES = '\u001b[31m\u001b]0;TITLE\u0007\u009b2J\u007f\r';
const NAME = `${CODES}Ann`;
const scenario = {
  title: CODES,
  players: [{ name: NAME }, { name: 'Bob' }],
  dice: [[1, 2]],
  actions: ['roll'],
};
const FILES = {
  'scenario.json': JSON.stringify(scenario),
  'broken.json': `{"a":${CODES}}`,
  'board.json': JSON.stringify({ decks: { [CODES]: [] }, [CODES]: 1 }),
  'cards.csv': `Description,Action\n"${CODES}","${CODES}"\n`,
  'save.tycoon': JSON.stringify({ format: 'property-tycoon-save', version: 1, [CODES]: 1 }),
};
beforeAll(() =>
  Object.entries(FILES).forEach(([name, text]) => fs.writeFileSync(path.join(folder, name), text)),
);

test.each(
  [
    ['scenario', 'scenario.json', 'broken.json'],
    ['scenario', 'scenario.json', 'broken.json', '--json'],
    ['board', 'board.json', 'broken.json', 'cards.csv'],
    ['odds', '--board', 'broken.json'],
    ['simulate', '--board', 'board.json'],
    ['simulate', '--games', CODES],
    ['replay', 'save.tycoon'],
  ].map((args) => [args]),
)('no control character reaches the terminal from %j', (args) => {
  const { stdout, stderr } = run(...args);
  expect(stdout + stderr).toContain('[31m');
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test('JSON keeps the text as it was', () => {
  expect(Object.keys(JSON.parse(run('scenario', 'scenario.json', '--json').stdout).players)).toEqual([
    NAME,
    'Bob',
  ]);
});
