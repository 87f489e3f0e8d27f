import fs from 'node:fs';
import path from 'node:path';
import { DraftStore } from '../../../app/boards/draft-store';
import { Keeper } from '../../../app/files/keeper';
import { boardOf, problemsOf } from '../../../app/shared/boards/draft';
import { ManualTimers } from '../../support/manual-timers';
import { scratchFolder } from '../../support/scratch';
import { TOWN } from '../../support/town';
import { denyReading } from '../../support/unreadable';
import secondRelease from '../saves/fixtures/data-2-local-storage.json';

const root = scratchFolder();
const EARLIER = secondRelease['board-in-progress'];
let folder, timers, keeper, warnings;

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  timers = new ManualTimers();
  keeper = new Keeper(timers, () => {});
  warnings = [];
});
afterEach(() => jest.restoreAllMocks());

const launch = () => new DraftStore(folder, { keeper, warn: (message) => warnings.push(message) });
const named = (name) => ({ id: null, draft: { ...TOWN, name }, tab: 'cards' });
const fillTheDisk = () =>
  jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  });

test.each([
  ['Ludlow by night', fs.readFileSync('test/app/boards/fixtures/board-in-progress-1.json', 'utf8')],
  ['Tromsø by night', EARLIER],
])('unsaved work from an earlier release opens whole: %s', (name, stored) => {
  expect(launch().bringOver(stored)).toBe(true);
  const work = launch().read();
  expect(JSON.stringify(work)).toBe(JSON.stringify(JSON.parse(stored).state.editor));
  expect(boardOf(work.draft)).toEqual(work.draft);
  expect([work.draft.name, problemsOf(work.draft)]).toEqual([name, []]);
});

test('it keeps the backdrop that its name gave it', () => {
  launch().bringOver(EARLIER.replace('Tromsø by night', 'Brighton by night'));
  const { draft, saved } = launch().read();
  expect([draft.backdrop, saved.backdrop]).toEqual(['seafront', undefined]);
});

test('it is not cleared until it is written, and does not come back once it is discarded', () => {
  const full = fillTheDisk();
  expect([launch().bringOver(EARLIER), keeper.trouble]).toEqual([false, null]);
  full.mockRestore();
  const store = launch();
  store.bringOver(EARLIER);
  store.keep(null);
  expect([launch().bringOver(EARLIER), launch().read()]).toEqual([true, null]);
});

test('it never takes the place of later work', () => {
  launch().keep(named('Later'));
  expect([launch().bringOver(EARLIER), launch().read()]).toEqual([false, named('Later')]);
});

test('a Local Storage that the page could not read is not taken for an empty one', () => {
  expect(launch().bringOver(null)).toBe(true);
  fs.cpSync('test/app/saves/fixtures/data-2', folder, { recursive: true });
  expect(launch().bringOver(null)).toBe(false);
});

test('on a full disk the work waits, and is written when there is room', () => {
  const full = fillTheDisk();
  launch().keep(named('One'));
  expect(keeper.trouble).toEqual({ kind: 'board', cause: 'the disk is full' });
  full.mockRestore();
  timers.advance(200);
  expect([keeper.unwritten, launch().read()]).toEqual([[], named('One')]);
});

test('work can be discarded on a full disk, and only a playable board is offered for export', () => {
  const store = launch();
  store.keep(named('One'));
  expect(store.rescue().fileName).toBe('One.json');
  store.keep(named(''));
  expect(store.rescue()).toBeNull();
  fillTheDisk();
  store.keep(null);
  expect([keeper.trouble, launch().read(), warnings]).toEqual([null, null, []]);
});

test('damage goes back a step, and says so', () => {
  const store = launch();
  for (const name of ['One', 'Two']) store.keep(named(name));
  fs.truncateSync(path.join(folder, 'draft.json'), 100);
  expect([launch().read(), warnings]).toEqual([named('One'), [expect.stringMatching(/last good copy/)]]);
});

test('work that cannot be read just now is never written over', () => {
  launch().keep(named('One'));
  const [store, allow] = [launch(), denyReading('draft.json')];
  expect([store.read(), warnings]).toEqual([null, [expect.stringMatching(/permission is denied/)]]);
  allow();
  store.keep(null);
  for (const name of ['Two', 'Three']) store.keep(named(name));
  expect(fs.readFileSync(path.join(folder, 'draft.damaged.json'), 'utf8')).toContain('"One"');
});
