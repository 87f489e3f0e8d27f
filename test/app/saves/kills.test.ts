import fs from 'node:fs';
import path from 'node:path';
import { Autosave } from '../../../app/saves/autosave';
import { flushAtOnce } from '../../support/flushes';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(root, 'data-'))));
afterEach(() => jest.restoreAllMocks());

const fileOf = (main, name) => path.join(folder, 'autosaves', main.view.id, name);
const onDisk = (main) => Autosave.resume(fileOf(main, '')).autosave.save.session;
const inRound = (round) => (view) => view.table.round >= round && view.stage === 'ROLL';

/** Copies of the data folder, as a kill before each change to the disk would leave it. */
function killsDuring(run) {
  const copies = [];
  let isCopying = false;
  for (const name of ['renameSync', 'rmSync', 'writeFileSync', 'appendFileSync', 'fsyncSync']) {
    const real = fs[name];
    jest.spyOn(fs, name).mockImplementation((...given) => {
      if (!isCopying) {
        isCopying = true;
        copies.push(fs.mkdtempSync(path.join(root, 'killed-')));
        fs.cpSync(folder, copies.at(-1), { recursive: true });
        isCopying = false;
      }
      return real(...given);
    });
  }
  run();
  jest.restoreAllMocks();
  return copies;
}

test('killed at any point of its end, a game is unfinished or in History, and stays deleted', () => {
  const main = new MainProcess(folder).start({});
  const copies = killsDuring(() => main.act('retire').playUntil(({ finished }) => finished));
  const places = copies.map((copy) => {
    const { library, warnings } = new MainProcess(copy);
    const [{ ref }, ...others] = ['autosaves', 'history'].flatMap((shelf) => library.list(shelf).games);
    expect([others, library.latest()?.ref.shelf ?? 'history', warnings]).toEqual([[], ref.shelf, []]);
    library.delete(ref);
    expect([library.latest(), fs.readdirSync(path.join(copy, 'autosaves'))]).toEqual([null, []]);
    return ref.shelf;
  });
  expect([...new Set(places)]).toEqual(['autosaves', 'history']);
});

test('what such a kill leaves of the autosave is removed', () => {
  const main = new MainProcess(folder).start({});
  for (const copy of killsDuring(() => main.act('retire').playUntil(({ finished }) => finished))) {
    const { library } = new MainProcess(copy);
    library.removeRemnants();
    expect(fs.readdirSync(path.join(copy, 'autosaves')).length + library.list('history').games.length).toBe(
      1,
    );
  }
});

test('a move waits for one flush', () => {
  const main = new MainProcess(folder).start({});
  const flush = jest.spyOn(fs, 'fsyncSync');
  main.act('roll');
  expect([flush.mock.calls.length, onDisk(main).log]).toEqual([1, main.host.current.session.log]);
});

test('a power cut that undoes all but that flush loses nothing, then or at the next cut', () => {
  flushAtOnce();
  const before = new MainProcess(folder).start({}).playUntil(inRound(2));
  const flushed = fs.readFileSync(fileOf(before, 'log.jsonl'));
  jest.spyOn(fs, 'fsync').mockImplementation((_descriptor, done) => done(new Error('No power')));
  const { log } = before.act('roll').host.current.session;
  fs.writeFileSync(fileOf(before, 'log.jsonl'), Buffer.concat([flushed, Buffer.alloc(90)]));
  fs.renameSync(fileOf(before, 'position.json'), fileOf(before, 'position.json.part'));
  fs.renameSync(fileOf(before, 'position.previous.json'), fileOf(before, 'position.json'));
  let after;
  for (const copy of killsDuring(() => (after = new MainProcess(folder).carryOn())))
    expect(new MainProcess(copy).carryOn().host.current.session.log).toEqual(log);
  flushAtOnce();
  after.playUntil(inRound(3));
  expect([onDisk(after).log, after.warnings]).toEqual([after.log, []]);
});

test('a file that is held for a while is written without another move, and the warning goes', () => {
  const main = new MainProcess(folder).start({});
  const held = jest.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw Object.assign(new Error('EBUSY'), { code: 'EBUSY' });
  });
  main.send(main.view.id, { type: 'PAUSE' });
  main.timers.advance(300);
  expect([main.troubles, onDisk(main).paused]).toEqual([['another program is using the file'], false]);
  held.mockRestore();
  main.timers.advance(400);
  expect([main.troubles.at(-1), onDisk(main).paused, main.timers.pending.size]).toEqual([null, true, 0]);
});
