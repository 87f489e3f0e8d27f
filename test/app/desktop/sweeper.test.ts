import fs from 'node:fs';
import path from 'node:path';
import { DraftStore } from '../../../app/boards/draft-store';
import { BoardLibrary } from '../../../app/boards/library';
import { HeldPictures } from '../../../app/desktop/ipc/editor-handlers';
import { Sweeper } from '../../../app/desktop/sweeper';
import { ReviewStore } from '../../../app/saves/review-store';
import { MainProcess } from '../../support/main-process';
import { saveOf } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';
import { sessionOf } from '../../support/test-game';
import { TOWN, webpOf } from '../../support/town';
import { denyReading } from '../../support/unreadable';

jest.mock('electron', () => ({}));

const root = scratchFolder();
let folder, main, boards, reviews, held, sweeper, board;

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  main = new MainProcess(folder);
  boards = new BoardLibrary(folder, () => {});
  reviews = new ReviewStore(folder, '1');
  held = new HeldPictures(() => {});
  held.begin(true);
  sweeper = new Sweeper(folder, { library: main.library, reviews, open: () => held.ids });
  board = { ...TOWN, picture: boards.pictures.add(webpOf(), 'centre') };
});
afterEach(() => jest.restoreAllMocks());

const inFolder = (name) => fs.readdirSync(path.join(folder, name));
const picturesLeft = async () => (await sweeper.sweep(), inFolder('pictures').length);
const deleteFrom = (shelf) => () => main.library.delete(main.library.list(shelf).games[0].ref);

function put(name, text) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
  return () => fs.rmSync(file);
}

/** Each makes use of the picture, and returns what ends that use. */
const USES = {
  'a board': () => boards.delete.bind(boards, boards.save(null, board)),
  'a named save': () => (main.library.add(saveOf(sessionOf({ board }))), deleteFrom('saves')),
  'an unfinished game': () => (main.start({ board }).host.leave(), deleteFrom('autosaves')),
  'a finished game': () => {
    main
      .start({ board })
      .act('retire')
      .playUntil(({ finished }) => finished);
    return deleteFrom('history');
  },
  'a last good copy': () => put('autosaves/x/position.previous.json', JSON.stringify({ version: 2, board })),
  'a damaged copy': () => put('draft.damaged.json', `{"picture":"${board.picture}","na`),
  'a board in UTF-16': () =>
    put('boards/x.json', Buffer.from(`\ufeff${JSON.stringify({ version: 2, ...board })}`, 'utf16le')),
  'unsaved work': () => {
    const drafts = new DraftStore(folder, { keeper: main.keeper });
    for (const name of ['One', 'Two']) drafts.keep({ id: null, draft: { ...board, name } });
    return () => drafts.keep(null);
  },
  'the editor’s undo': () => (held.offer([board.picture]), held.hold([board.picture]), () => held.hold([])),
  'an import': () => (held.offer([board.picture]), held.hold([]), () => held.withdrawOffers()),
  'work that may be in Local Storage': () => (held.begin(false), held.hold([]), () => held.begin(true)),
  'a file that is cut short': () => put('saves/x.tycoon', '{"format'),
  'a board from a newer game': () => put('boards/x.json', '{"version":99}'),
  'a file that cannot be read': () => denyReading(`${boards.save(null, TOWN)}.json`),
  'a folder that cannot be listed': () => denyReading('history'),
};

test.each(Object.keys(USES))('a picture stays for as long as %s', async (use) => {
  const end = USES[use]();
  expect(await picturesLeft()).toBe(1);
  end();
  expect(await picturesLeft()).toBe(0);
});

test('a picture that comes into use during a sweep stays', async () => {
  boards.save(null, TOWN);
  const sweeping = picturesLeft();
  boards.save(null, board);
  expect(await sweeping).toBe(1);
});

test('nothing is left of a deleted game, and the player’s own files are not touched', async () => {
  main.start({}).host.leave();
  const { id } = main.library.latest().ref;
  for (const game of [id, 'deleted']) reviews.set(game, saveOf(sessionOf()), { forms: [], trials: {} });
  put(`autosaves/${crypto.randomUUID()}/record.jsonl`, '{}');
  for (const name of ['history/x.tycoon.part', 'pictures/holiday.webp', 'autosaves/notes/mine.txt'])
    put(name, '');
  await sweeper.sweep();
  expect(['reviews', 'history', 'pictures'].map(inFolder)).toEqual([[`${id}.json`], [], ['holiday.webp']]);
  expect(inFolder('autosaves').sort()).toEqual([id, 'notes']);
});

test('all that the release left in use stays', async () => {
  fs.cpSync('test/app/saves/fixtures/data-2', folder, { recursive: true });
  const autosaves = inFolder('autosaves');
  await sweeper.sweep();
  expect([inFolder('pictures'), inFolder('autosaves')]).toEqual([['2284d176bae0fe98.webp'], autosaves]);
});
