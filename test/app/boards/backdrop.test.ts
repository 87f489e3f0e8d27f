import { STANDARD_BOARD } from '@property-tycoon/engine';
import { backdropOf, BACKDROPS } from '@property-tycoon/engine/rules';
import fs from 'node:fs';
import path from 'node:path';
import { boardAsFile } from '../../../app/boards/export';
import { BoardLibrary, BUILT_IN_BOARDS } from '../../../app/boards/library';
import { loadBoard } from '../../../app/boards/load';
import { saveText } from '../../../app/saves/format';
import { parseSave } from '../../../app/saves/read';
import { scratchFolder } from '../../support/scratch';
import { accepted, boxedBoard, xlsx } from './sheets';

const FIXTURES = path.join(__dirname, '../saves/fixtures');
const read = (file) => JSON.parse(fs.readFileSync(path.join(FIXTURES, file), 'utf8'));
const STORED = read('data-2/boards/99c97a77-0150-4ada-b656-cafc01490dc4.json');
const root = scratchFolder();

function written(name, contents) {
  const file = path.join(fs.mkdtempSync(path.join(root, 'data-')), 'boards', name);
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, contents);
  return file;
}

async function backdropsOf(board) {
  const file = written('own.json', JSON.stringify(board));
  const library = new BoardLibrary(path.join(file, '../..'), jest.fn());
  return [library.get('own'), (await loadBoard([file])).board].map(backdropOf);
}

describe.each([
  ['Brighton', 'seafront'],
  ['Copy of Brighton', 'seafront'],
  ['Day Trip, 1934', 'seafront'],
  ['Excursión, 1934 (2)', 'seafront'],
  ['Excursion, 1934', 'seafront'],
  ['Tagesausflug, 1934', 'seafront'],
  ['Tromsø', 'town'],
])('%s, as a release stored it, keeps the %s', (name, backdrop) => {
  test('in the library and on import', async () => {
    expect(await backdropsOf({ ...STORED, name })).toEqual([backdrop, backdrop]);
  });

  test('in a sheet', async () => {
    const rows = [...boxedBoard(), [], ['Board name', name]];
    expect(backdropOf(accepted(xlsx([{ name: 'Board', rows }])))).toBe(backdrop);
  });

  test.each(['version-1.tycoon', 'version-2.tycoon'])('in %s, and once that is saved again', (file) => {
    const old = read(file);
    const open = (text) => parseSave(file, Buffer.from(text), 'game');
    const save = open(JSON.stringify({ ...old, board: { ...old.board, name } }));
    const boards = [save, open(saveText(save))].map(({ session }) => session.game.table.board);
    expect(boards.map(backdropOf)).toEqual([backdrop, backdrop]);
  });
});

test('a name no longer chooses, and each built-in board has its own', async () => {
  expect(await backdropsOf({ ...STORED, version: 3, name: 'Brighton' })).toEqual(['town', 'town']);
  expect(BUILT_IN_BOARDS.slice(0, 2).map(({ board }) => board.backdrop)).toEqual(['seafront', 'railway']);
});

describe.each(['json', 'xlsx'])('as %s', (format) => {
  test.each(BACKDROPS)('the %s comes back', async (backdrop) => {
    const file = written(
      `own.${format}`,
      await boardAsFile({ board: { ...STANDARD_BOARD, backdrop }, format }),
    );
    const { board, warnings } = await loadBoard([file]);
    expect([backdropOf(board), warnings]).toEqual([backdrop, []]);
  });
});

test('an unknown backdrop is refused, with the choices', async () => {
  const file = written('own.json', JSON.stringify({ ...STANDARD_BOARD, backdrop: 'moon' }));
  await expect(loadBoard([file])).rejects.toThrow(/backdrop.*seafront/);
});
