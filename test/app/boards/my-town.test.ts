import { STANDARD_BOARD } from '@property-tycoon/engine';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { boardAsWorkbook } from '../../../app/boards/workbook';
import { importBoard } from '../../../app/boards/import/assemble';
import { BoardLibrary } from '../../../app/boards/library';
import { Keeper } from '../../../app/files/keeper';
import { pictureId, PictureStore } from '../../../app/files/pictures';
import { SaveLibrary } from '../../../app/saves/library';
import { readSave } from '../../../app/saves/read';
import { boardAsJson } from '../../../app/shared/boards/format';
import { sourceProblem } from '../../../app/shared/boards/pictures';
import { ManualTimers } from '../../support/manual-timers';
import { scratchFolder } from '../../support/scratch';
import { sessionOf, TestGame } from '../../support/test-game';
import { picturedTown, TOWN, webpOf } from '../../support/town';

const scratch = scratchFolder();
const newFolder = () => mkdtempSync(path.join(scratch, 'data-'));
const read = (content, name = 'town.json') => importBoard([{ name, bytes: Buffer.from(content) }]);

test('a library board from version 1.0 opens whole, and is written back as version 3', () => {
  const folder = newFolder();
  cpSync(path.join(__dirname, 'fixtures/data-1'), folder, { recursive: true });
  const warn = jest.fn();
  const library = new BoardLibrary(folder, warn);
  const { id, board } = library.list().at(-1);
  const stored = () => JSON.parse(readFileSync(path.join(folder, 'boards', `${id}.json`), 'utf8'));
  const before = stored();
  library.save(id, board);
  expect([board.name, before.version, warn.mock.calls]).toEqual(['Ludlow', 1, []]);
  expect(stored()).toEqual({ ...before, version: 3 });
});

describe('currency, salary and bail', () => {
  test.each([
    ['kr', 'after'],
    ['CHF'],
    ['$'],
    ['€', 'after'],
    ['R$'],
    ['zł', 'after'],
    ['Fr.'],
    ['kr.', 'after'],
    ['円', 'after'],
    ['₹'],
    ['M'],
    ['د.إ', 'after'],
  ])('in %s come back from a workbook and from JSON', async (currency, currencySide = undefined) => {
    const { draft: board } = read(
      JSON.stringify({ squares: TOWN.squares, currency, currencySide, salary: 150, bail: 0 }),
    );
    expect(board).toMatchObject({ currency, salary: 150, bail: 0 });
    expect(JSON.stringify(board)).not.toContain('£');
    expect(JSON.parse(boardAsJson(board)).version).toBe(3);
    expect(read(boardAsJson(board)).draft).toEqual(board);
    expect(read(await boardAsWorkbook(board), 'town.xlsx')).toMatchObject({
      draft: board,
      problems: [],
      warnings: [],
    });
  });

  const sheet = ({ price = '60', go = '', below = '' }) => {
    const street = (at) => `Road ${at},Street,Group ${at % 4},${price},50,4,20,60,180,240,270,300,`;
    const streets = Array.from({ length: 14 }, (_, at) => street(at));
    const headings =
      'Name,Type,Group,Price,House cost,Rent,1 house,2 houses,3 houses,4 houses,5 houses,Hotel,Action';
    return read(
      [headings, `Go,Go,,,,,,,,,,,${go}`, 'Jail,Jail', ...streets, '', below].join('\n'),
      'town.csv',
    );
  };

  test.each([
    [{}, {}],
    [
      { price: '$60', go: 'Collect $400' },
      { currency: '$', salary: 400 },
    ],
    [{ price: '60 €' }, { currency: '€', currencySide: 'after' }],
    [{ below: 'Board name,Town\nCurrency side,before' }, { currencySide: 'before' }],
    [{ below: 'Board name,Town\nCurrency,£\nCurrency side,before\nSalary,200\nBail,50' }, {}],
    [
      { below: 'Currency,kr\nCurrency side,After\nSalary:,"1,500 kr"\nBail,80' },
      { currency: 'kr', currencySide: 'after', salary: 1500, bail: 80 },
    ],
    [{ go: 'Collect £200 or £400 if you land here' }, {}],
  ])('a sheet with %j gives %j', (cells, terms) => {
    const { draft, problems } = sheet(cells);
    const { currency, currencySide, salary, bail } = draft ?? {};
    expect([problems, { currency, currencySide, salary, bail }]).toEqual([[], terms]);
  });

  test.each([
    ['Currency,Swedish kronor', /cell B19: a currency is a sign or up to four letters/],
    ['Currency side,middle', /cell B19: the side is "before" or "after"/],
    ['Salary,plenty', /cell B19: the salary is one figure/],
    ['Bail,-5', /cell B19: Bail: must be a whole number/],
  ])('%s is not passed over in silence', (below, cause) => {
    const { problems, warnings } = sheet({ below });
    expect([...problems, ...warnings]).toContainEqual(expect.stringMatching(cause));
  });
});

describe('pictures', () => {
  test('travel in a board’s JSON', () => {
    const store = new PictureStore(newFolder());
    const board = picturedTown(store);
    const { draft, pictures } = read(boardAsJson(board, store.pack(board)));
    expect([draft.picture, draft.squares]).toEqual([board.picture, board.squares]);
    expect(Object.keys(pictures)).toHaveLength(41);
    expect(pictures).toEqual(store.pack(board));
  });

  const withOne = (bytes, id = pictureId(bytes)) =>
    JSON.stringify({
      squares: STANDARD_BOARD.squares.with(1, { ...STANDARD_BOARD.squares[1], picture: id }),
      pictures: { [id]: bytes.toString('base64') },
    });

  test.each([
    ['changed', withOne(webpOf(), pictureId(webpOf({ fill: 1 }))), /is damaged/],
    ['a drawing', withOne(Buffer.from('<svg/>')), /is not a WebP/],
    ['too wide', withOne(webpOf({ width: 16_000 })), /limit of 384 pixels a side/],
    ['too heavy', withOne(webpOf({ bytes: 40_001 })), /limit of 40 kB/],
    ['named by a path', withOne(webpOf(), '../town.png'), /squares.*picture.*an id that the editor gives/],
  ])('one that is %s is refused', (_what, json, cause) =>
    expect(read(json).problems).toEqual([expect.stringMatching(cause)]),
  );

  test('a player’s file is judged by its header', () => {
    const files = [
      webpOf({ width: 8000, height: 6000 }),
      webpOf({ width: 16_000, height: 16_000 }),
      Buffer.from('GIF89a\x01\0\x01\0\0\0\0'),
      Buffer.from('Dear Sir'),
      Buffer.alloc(0),
    ];
    expect(files.map(sourceProblem)).toEqual([
      undefined,
      'at 16,000 by 16,000 pixels it is over the limit of 60 million',
      'GIF pictures cannot be read: save it as PNG, JPEG or WebP',
      'this is not a PNG, JPEG or WebP picture',
      'the file is empty',
    ]);
  });

  function gameWithPictures() {
    const [folder, warn] = [newFolder(), jest.fn()];
    const store = new PictureStore(folder);
    const board = picturedTown(store);
    const library = new SaveLibrary(folder, { warn, keeper: new Keeper(new ManualTimers(), warn) });
    const kept = library.begin(sessionOf({ board }));
    const game = new TestGame({ session: kept.start }).playUntil(({ table }) => table.round > 2);
    kept.keep(game.kept);
    return {
      folder,
      warn,
      store,
      board,
      library,
      kept,
      game,
      file: path.join(newFolder(), 'game.tycoon'),
    };
  }

  test('stay out of autosaves and views, and travel in an exported save', () => {
    const { folder, warn, store, board, library, kept, game, file } = gameWithPictures();
    const [id] = readdirSync(path.join(folder, 'autosaves'));
    expect(readFileSync(path.join(folder, 'autosaves', id, 'position.json')).length).toBeLessThan(20_000);
    expect(JSON.stringify(game.view).length).toBeLessThan(20_000);

    library.export(file, kept.whole());
    const elsewhere = newFolder();
    const { start } = new SaveLibrary(elsewhere, { warn }).adopt(readSave(file, 'file'));
    expect(start.game.table.board).toEqual(board);
    expect(new PictureStore(elsewhere).pack(board)).toEqual(store.pack(board));
    expect(warn).not.toHaveBeenCalled();
  });

  test('that are lost or damaged keep no game from being exported, and are reported', () => {
    const { folder, warn, board, library, kept, file } = gameWithPictures();
    rmSync(path.join(folder, 'pictures', `${board.picture}.webp`));
    writeFileSync(path.join(folder, 'pictures', `${board.squares[1].picture}.webp`), 'oops');
    library.export(file, kept.whole());
    expect(Object.keys(readSave(file, 'file').pictures)).toHaveLength(39);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^2 of the board’s pictures are missing/)]]);
  });
});
