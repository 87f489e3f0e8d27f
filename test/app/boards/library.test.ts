import { STANDARD_BOARD } from '@property-tycoon/engine';
import fs from 'node:fs';
import path from 'node:path';
import { measureBalance } from '../../../app/boards/balance';
import { BoardLibrary, BUILT_IN_BOARDS } from '../../../app/boards/library';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
const mine = { ...STANDARD_BOARD, name: 'Mine' };
let folder, warnings, library;
const names = () => library.list().map(({ board }) => board.name);

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  warnings = [];
  library = new BoardLibrary(folder, (message) => warnings.push(message));
});
afterEach(() => jest.restoreAllMocks());

test('a board is kept, replaced and deleted', () => {
  const id = library.save(null, mine);
  expect(new BoardLibrary(folder, jest.fn()).get(id)).toEqual(mine);
  expect(library.save(id, { ...mine, name: ' Ours ' })).toBe(id);
  expect(names()).toEqual(['Brighton', 'Day Trip, 1934', 'Sandcastle Bay', 'Ours']);
  library.delete(id);
  expect(() => library.get(id)).toThrow(/no longer in the library/);
  expect(warnings).toEqual([]);
});

test.each(['standard', '../settings'])('the id %s cannot be overwritten or deleted', (id) => {
  expect(library.save(id, mine)).not.toBe(id);
  expect(() => library.delete(id)).toThrow(/no longer in the library/);
  expect(library.get('standard')).toBe(STANDARD_BOARD);
  expect(fs.readdirSync(folder)).toEqual(['boards']);
});

test('an unplayable board does not replace a good one', () => {
  const id = library.save(null, mine);
  expect(() => library.save(id, { ...mine, squares: mine.squares.slice(1) })).toThrow(/multiple of four/);
  expect(library.get(id)).toEqual(mine);
});

test.each([
  ['{"format": "property-', /not valid JSON/],
  ['{"format": "property-tycoon-board", "version": 4}', /newer version/],
])('the file %s is reported once and left alone', (content, cause) => {
  const file = path.join(folder, 'boards', 'odd.json');
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, content);
  library.save(null, mine);
  expect([names(), names()].map(({ length }) => length)).toEqual([4, 4]);
  expect(warnings).toEqual([expect.stringMatching(cause)]);
  expect(fs.readFileSync(file, 'utf8')).toBe(content);
});

test('a failed write names its cause', () => {
  fs.writeFileSync(path.join(folder, 'boards'), '');
  expect(() => library.save(null, mine)).toThrow(/^Mine: the board could not be saved: \S/);
});

test('a write that fills the disk leaves the old board whole', () => {
  const id = library.save(null, mine);
  const write = fs.writeFileSync;
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, content) => {
    write(file, content.slice(0, 100));
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  });
  expect(() => library.save(id, { ...mine, name: 'Ours' })).toThrow(/the disk is full/);
  expect([library.get(id), fs.readdirSync(path.join(folder, 'boards'))]).toEqual([mine, [`${id}.json`]]);
});

describe('the balance check', () => {
  const check = { board: BUILT_IN_BOARDS[1].board, players: 3, preset: 'tycoon', games: 20 };
  const sum = (values) => values.reduce((total, value) => total + value);

  test('accounts for every game and every roll', () => {
    const progress = jest.fn();
    const { odds, seats, rounds } = measureBalance(check, progress);
    expect(sum([...odds.squares, odds.inJail])).toBeCloseTo(1);
    expect(sum(seats.map(({ share }) => share))).toBeCloseTo(1);
    expect(rounds).toHaveLength(20);
    expect(progress).toHaveBeenLastCalledWith(20);
  });

  test('credits rent to the group that earns it', () => {
    const squares = check.board.squares.map((square) =>
      square.group === 'Shingle' ? { ...square, rents: square.rents.map(() => 0) } : square,
    );
    const { sets } = measureBalance({ ...check, board: { ...check.board, squares } });
    expect(sets.map(({ rent }) => rent > 0)).toEqual([false, true, true, true, true, true, true]);
  });
});
