import { describeEffect, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { playGame } from '@property-tycoon/engine/computer';
import fc from 'fast-check';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { boardAsWorkbook } from '../../../app/boards/workbook';
import { importBoard } from '../../../app/boards/import/assemble';
import { BUILT_IN_BOARDS } from '../../../app/boards/library';
import { boardOf } from '../../../app/shared/boards/draft';
import { boardAsJson } from '../../../app/shared/boards/format';
import { boardSchema } from '../../../app/shared/schemas/engine';
import { arbitraryBoard } from './arbitrary-board';
import { accepted, boxedBoard, csv } from './sheets';

const runs = (numRuns) => ({
  seed: 1934,
  numRuns,
  endOnFailure: true,
});
const asJson = (board) => ({ name: 'a.json', bytes: Buffer.from(boardAsJson(board)) });
const asWorkbook = async (board) => ({ name: 'a.xlsx', bytes: await boardAsWorkbook(board) });

test.each(BUILT_IN_BOARDS)(
  'the $id board comes back from a workbook unchanged, with no warning',
  async ({ board }) => {
    expect(accepted(await asWorkbook(board))).toEqual({ ...board, warnings: [] });
  },
);

test('export then import is the identity', async () => {
  const comesBack = async (board) => {
    for (const file of [asJson(board), await asWorkbook(board)])
      expect(accepted(file)).toEqual({ ...board, warnings: expect.any(Array) });
  };
  await fc.assert(fc.asyncProperty(arbitraryBoard, comesBack), runs(10));
});

test("a square's type outranks its name", async () => {
  const squares = STANDARD_BOARD.squares
    .with(10, { name: 'Go to jail', kind: 'jail' })
    .with(30, { name: 'Jail', kind: 'freeParking' });
  expect(accepted(await asWorkbook({ ...STANDARD_BOARD, squares })).squares).toEqual(squares);
});

test('a name that looks like a formula is exported as text', async () => {
  const parts = unzipSync(await boardAsWorkbook({ ...STANDARD_BOARD, name: '=HYPERLINK("x")' }));
  const xml = Object.values(parts)
    .map((part) => strFromU8(part))
    .join('');
  expect(xml).toMatch(/<t[^>]*>=HYPERLINK/);
  expect(xml).not.toMatch(/<f[ >]/);
});

test('computers can play any board', () => {
  const plays = (board, preset) => {
    const { winners } = playGame({
      board,
      rules: PRESETS[preset],
      levels: ['easy', 'normal', 'hard'],
      seed: 1,
      maxRounds: 25,
    });
    expect(winners.length).toBeGreaterThan(0);
  };
  fc.assert(fc.property(arbitraryBoard, fc.constantFrom(...Object.keys(PRESETS)), plays), runs(10));
});

describe('mangled input is refused with a cause, or gives a playable board', () => {
  function survives(name, bytes) {
    const { draft, problems } = importBoard([{ name, bytes }]);
    if (problems.length === 0) expect(boardSchema.safeParse(boardOf(draft)).error).toBeUndefined();
    else
      expect(problems).toEqual(problems.map(() => expect.stringMatching(/^(a\.\w+|the standard board): \S/)));
  }
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(
      '',
      '"',
      ',',
      '\n',
      '0',
      '-1',
      '1e99',
      '<',
      '__proto__',
      'constructor',
      'Name',
      'Description',
      'Take card',
      'Go to',
    ),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(30), junk), { minLength: 1, maxLength: 5 });
  const edited = (text, changes) =>
    changes.reduce(
      (result, [at, length, insert]) =>
        result.slice(0, at % result.length) + insert + result.slice((at % result.length) + length),
      text,
    );
  const cards = Object.entries(STANDARD_BOARD.decks).flatMap(([deck, list]) => [
    [STANDARD_BOARD.deckNames[deck]],
    ['Description', 'Action'],
    ...list.slice(8, 14).map(({ text, effect }) => [`${text} ${describeEffect(STANDARD_BOARD, effect)}.`]),
  ]);

  test('cells', () => {
    const cells = fc.array(fc.tuple(fc.nat(), fc.nat(14), junk), { maxLength: 4 });
    const check = (changes) => {
      const rows = [...boxedBoard(), ...structuredClone(cards)];
      for (const [row, column, value] of changes) rows[row % rows.length][column] = value;
      survives('a.csv', csv(rows).bytes);
    };
    fc.assert(fc.property(cells, check), runs(15));
  });

  test.each([
    ['a.csv', csv([...boxedBoard(), ...cards]).bytes.toString()],
    ['a.json', JSON.stringify(STANDARD_BOARD)],
  ])('the text of %s', (name, text) => {
    fc.assert(
      fc.property(edits, (changes) => survives(name, Buffer.from(edited(text, changes)))),
      runs(15),
    );
  });

  test("a workbook's bytes and its XML", async () => {
    const bytes = await boardAsWorkbook(STANDARD_BOARD);
    const parts = unzipSync(bytes);
    const check = (part, changes) => {
      survives('a.xlsx', Buffer.from(edited(bytes.toString('latin1'), changes), 'latin1'));
      survives(
        'a.xlsx',
        zipSync({ ...parts, [part]: Buffer.from(edited(strFromU8(parts[part]), changes)) }, { level: 0 }),
      );
    };
    fc.assert(fc.property(fc.constantFrom(...Object.keys(parts)), edits, check), runs(10));
  });
});
