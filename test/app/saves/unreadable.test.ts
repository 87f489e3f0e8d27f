import { STANDARD_BOARD } from '@property-tycoon/engine';
import fs from 'node:fs';
import path from 'node:path';
import { BoardLibrary } from '../../../app/boards/library';
import { SettingsStore } from '../../../app/files/settings';
import { Replay } from '../../../app/saves/replay';
import { flushAtOnce } from '../../support/flushes';
import { MainProcess } from '../../support/main-process';
import { BRISK } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';
import { denyReading } from '../../support/unreadable';

const root = scratchFolder();
const inRound = (round) => (view) => view.table.round >= round && view.stage === 'ROLL' && view.asking === 0;
const shortfallOf = (save) => new Replay(save).outline.shortfall;
let folder, main, ref, record;

const contents = () =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .flatMap((file) => (fs.statSync(file).isFile() ? [[file, fs.readFileSync(file, 'utf8')]] : []));

beforeEach(() => {
  flushAtOnce();
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  main = new MainProcess(folder).start({ rules: { ...BRISK, startingCash: 20_000 } }).playUntil(inRound(2));
  ref = { shelf: 'autosaves', id: main.view.id };
  record = path.join(folder, 'autosaves', ref.id, 'log.jsonl');
});
afterEach(() => jest.restoreAllMocks());

describe.each(['EACCES', 'EIO', 'EMFILE'])('under %s', (code) => {
  test.each(['log.jsonl', 'position.json'])(
    'Continue says that %s cannot be read, and works later',
    async (name) => {
      const [before, later] = [contents(), new MainProcess(folder)];
      const allow = denyReading(name, code);
      await expect(later.ask('saves:open', ref)).rejects.toThrow(name);
      allow();
      expect([later.view, later.warnings, later.faults, contents()]).toEqual([null, [], [], before]);
      await later.ask('saves:open', ref);
      expect([later.log, later.warnings]).toEqual([main.log, []]);
    },
  );
});

test('a file that is held for a moment is waited for', () => {
  const real = fs.readFileSync;
  let refusals = 3;
  jest.spyOn(fs, 'readFileSync').mockImplementation((file, ...rest) => {
    if (file === record && refusals-- > 0) throw Object.assign(new Error('EBUSY'), { code: 'EBUSY' });
    return real(file, ...rest);
  });
  const later = new MainProcess(folder).carryOn();
  expect([later.log, later.warnings]).toEqual([main.log, []]);
});

test('while the record of the game on the table cannot be read, it is still saved, and ends whole', async () => {
  const allow = denyReading('log.jsonl');
  await main.ask('saves:save', 'Friday');
  expect(main.host.current.wholeUpdate().entries).toEqual(main.log);
  main.act('retire').playUntil(({ finished }) => finished);
  allow();
  const stored = ['saves', 'history'].map((shelf) =>
    main.library.read(main.library.list(shelf).games[0].ref),
  );
  expect([stored.map(shortfallOf), main.warnings, main.troubles]).toEqual([[null, null], [], []]);
});

test.each([
  ['taken away', () => {}],
  ['hidden by a folder', () => fs.mkdirSync(record)],
])('a record that is %s during play catches up when it is back', (_, block) => {
  fs.renameSync(record, `${record}.away`);
  block();
  main.playUntil(inRound(3));
  fs.rmSync(record, { recursive: true, force: true });
  fs.renameSync(`${record}.away`, record);
  main.playUntil(inRound(4));
  expect(shortfallOf(new MainProcess(folder).library.read(ref))).toBeNull();
});

test('a record that is missing at Continue is not forgotten, and a save made without it says so', async () => {
  fs.renameSync(record, `${record}.away`);
  const meanwhile = new MainProcess(folder).carryOn();
  await meanwhile.ask('saves:save', 'Friday');
  expect(meanwhile.warnings.at(-1)).toMatch(/its log has a gap/);
  meanwhile.host.leave();
  fs.renameSync(`${record}.away`, record);
  expect(new MainProcess(folder).carryOn().log).toEqual(main.log);
});

test('a game stays in the list when its folder or its position cannot be read', () => {
  denyReading(ref.id);
  expect(main.library.list('autosaves').games).toHaveLength(1);
  jest.restoreAllMocks();
  denyReading('position.json');
  expect(main.library.list('autosaves').unreadable).toEqual([
    { ref, cause: 'permission is denied', mayBeSound: true },
  ]);
});

test('a shelf that cannot be read is not an empty one', () => {
  denyReading('autosaves');
  expect(main.library.list('autosaves').unlisted).toBe('permission is denied');
  expect([main.library.latest(), main.warnings]).toEqual([null, [expect.stringMatching(/cannot be listed/)]]);
});

test('without the note of the last game played, Continue says how it chose', () => {
  denyReading('last-played.txt');
  expect([main.library.latest().ref, main.warnings]).toEqual([ref, [expect.stringMatching(/latest date/)]]);
});

test('settings that cannot be read are not written over, and changes join them later', () => {
  const warn = jest.fn();
  new SettingsStore(folder, warn).change({ theme: 'dark' });
  const before = contents();
  const allow = denyReading('settings.json');
  const settings = new SettingsStore(folder, warn);
  settings.change({ muted: true });
  allow();
  expect([contents(), settings.current.muted]).toEqual([before, true]);
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/could not be read: permission is denied/));
  settings.change({ coach: true });
  expect(new SettingsStore(folder, warn).current).toMatchObject({ theme: 'dark', muted: true, coach: true });
});

test('a board is neither called gone nor saved twice while its folder cannot be read', () => {
  const boards = new BoardLibrary(folder, jest.fn());
  const id = boards.save(null, STANDARD_BOARD);
  const allow = denyReading('boards');
  expect(() => boards.get(id)).toThrow(/permission is denied/);
  expect(() => boards.save(id, STANDARD_BOARD)).toThrow(/permission is denied/);
  allow();
  expect(fs.readdirSync(path.join(folder, 'boards'))).toEqual([`${id}.json`]);
});
