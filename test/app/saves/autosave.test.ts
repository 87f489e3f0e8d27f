import fs from 'node:fs';
import path from 'node:path';
import { Autosave } from '../../../app/saves/autosave';
import { Replay } from '../../../app/saves/replay';
import { isEvent } from '../../../app/shared/log';
import { flushAtOnce } from '../../support/flushes';
import { MainProcess } from '../../support/main-process';
import { BRISK } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(root, 'data-'))));
beforeEach(flushAtOnce);
afterEach(() => jest.restoreAllMocks());

const MIXED = { seats: ['person', 'normal', 'easy'], rules: { ...BRISK, startingCash: 20_000 }, seed: 3 };
const fileOf = (main, name) => path.join(folder, 'autosaves', main.view.id, name);
const inRound = (round) => (view) => view.table.round >= round && view.stage === 'ROLL' && view.asking === 0;
const sameMoment = (view) => ({ ...view, prompt: expect.any(Number) });
const onDisk = (main) => Autosave.resume(fileOf(main, '')).autosave.save.session;
const replays = ({ host }) => new Replay(host.store.whole()).outline.shortfall;

describe('after a kill', () => {
  const offering = {
    players: [{ deeds: { 'Rey Lane': 0 } }],
    dice: [[4, 6]],
    actions: ['roll', 'end', { offer: 'Ann', give: [300], get: ['Rey Lane'] }],
  };
  const owing = [{ cash: 1, deeds: { 'Rey Lane': 0 } }, { deeds: { 'Gangsters Paradise': 0 } }];

  test.each([
    [
      'an auction',
      { players: [{ cash: 50 }], dice: [[1, 2]] },
      ({ stage, asking }) => stage === 'AUCTION' && asking === 0,
    ],
    ['a debt', { players: owing, dice: [[1, 2]] }, ({ stage }) => stage === 'ACTION_PENDING'],
    [
      'a card',
      { players: [{ at: 5 }], dice: [[1, 2]], decks: { opportunity: [3] } },
      ({ beat }) => beat?.held,
    ],
    ['a trade', offering, ({ stage, asking }) => stage === 'TRADE' && asking === 0],
    ['a roll', { dice: [[4, 6]] }, ({ stage }) => stage === 'DICE_ANIMATION'],
  ])('the game goes on from the middle of %s', (_, position, fits) => {
    const options = { seats: ['person', 'normal'], minutes: 30, decisionSeconds: 30, position };
    const before = new MainProcess(folder).start(options).playUntil(fits);
    const after = new MainProcess(folder).carryOn();
    expect(after.host.current.session).toEqual({
      ...before.host.current.session,
      elapsedMs: expect.any(Number),
    });
    expect(after.log).toEqual(before.log);
    expect(after.playUntil(fits).view).toMatchObject({
      ...sameMoment(before.view),
      gameMsLeft: expect.closeTo(before.view.gameMsLeft, -3),
    });
    expect(after.warnings).toEqual([]);
  });

  test('the rest of the game is what it would have been', () => {
    const unbroken = new MainProcess(path.join(folder, 'other'), { speed: 'instant' })
      .start(MIXED)
      .playUntil(inRound(6));
    let broken = new MainProcess(folder, { speed: 'instant' }).start(MIXED);
    for (const round of [2, 4, 6])
      broken = new MainProcess(folder, { speed: 'instant' }).carryOn().playUntil(inRound(round));
    expect(broken.log.filter(isEvent)).toEqual(unbroken.log.filter(isEvent));
    expect(replays(broken)).toBeNull();
  });

  test('a counting clock is at most two seconds behind', () => {
    new MainProcess(folder).start({ minutes: 10 }).timers.advance(61_900);
    expect(new MainProcess(folder).carryOn().view.gameMsLeft).toBe(540_000);
  });

  test('between the two renames, or halfway through a line, nothing is amiss', () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    fs.renameSync(fileOf(before, 'position.json'), fileOf(before, 'position.previous.json'));
    fs.writeFileSync(fileOf(before, 'position.json.part'), '{"format');
    fs.appendFileSync(fileOf(before, 'log.jsonl'), '{"at":1,"action":{"ty');
    const after = new MainProcess(folder).carryOn();
    expect([after.log, after.warnings]).toEqual([before.log, []]);
    expect(replays(after.playUntil(inRound(3)))).toBeNull();
  });
});

test.each(['normal', 'instant'])('at %s speed nothing is shown before it is on the disk', (speed) => {
  const leads = [];
  const onShown = (main) => leads.push(onDisk(main).log.length - main.log.length);
  new MainProcess(folder, { speed, onShown }).start(MIXED).playUntil(inRound(2));
  expect(leads.length).toBeGreaterThan(2);
  expect(Math.min(...leads)).toBe(0);
});

test('a new game leaves the unfinished one as it was, and Continue picks the last played', () => {
  const main = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
  const first = main.view;
  main.start({});
  expect(main.library.list('autosaves').games).toHaveLength(2);
  jest.useFakeTimers({ now: 0 });
  main.host.open(main.library.open({ shelf: 'autosaves', id: first.id }));
  jest.useRealTimers();
  expect(new MainProcess(folder).carryOn().view.table).toEqual(first.table);
});

test('a finished game moves to the history, once', () => {
  const main = new MainProcess(folder).start({}).act('retire');
  main.playUntil(({ finished }) => finished).host.leave();
  main.host.open(main.library.open(main.library.list('history').games[0].ref));
  expect([main.view.stage, main.log.at(-1).type]).toEqual(['GAME_OVER', 'gameOver']);
  expect(main.library.list('history').games).toHaveLength(1);
  expect([main.library.latest(), fs.readdirSync(path.join(folder, 'autosaves'))]).toEqual([null, []]);
});

test('a finished game is not offered again if its folder is only half cleared away', () => {
  const main = new MainProcess(folder).start({});
  const [record, remove] = [fileOf(main, 'log.jsonl'), fs.rmSync];
  jest
    .spyOn(fs, 'rmSync')
    .mockImplementation((file, options) => remove(options.recursive ? record : file, options));
  main.act('retire').playUntil(({ finished }) => finished);
  const { library } = new MainProcess(folder);
  expect([library.latest(), library.list('history').games.length]).toEqual([null, 1]);
});

describe('damage', () => {
  test('to the position falls back to the last good copy, says so, and keeps the damaged file', () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    fs.truncateSync(fileOf(before, 'position.json'), 500);
    const after = new MainProcess(folder).carryOn();
    expect(after.warnings).toEqual([expect.stringMatching(/last good copy.*cut short/)]);
    expect(fs.statSync(fileOf(before, 'position.damaged.json')).size).toBe(500);
    expect(after.playUntil(inRound(2)).log.filter(isEvent)).toEqual(before.log.filter(isEvent));
    expect(replays(after)).toBeNull();
  });

  test('to both copies is reported, and the files are left alone', () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    for (const name of ['position.json', 'position.previous.json'])
      fs.writeFileSync(fileOf(before, name), '');
    const after = new MainProcess(folder);
    expect(after.library.latest()).toBeNull();
    expect(after.warnings).toEqual([expect.stringMatching(/cannot be continued: the file is empty/)]);
    expect(after.library.list('autosaves').unreadable).toHaveLength(1);
    expect(fs.readdirSync(fileOf(before, ''))).toHaveLength(3);
  });

  test('to the record costs only the record', () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(3));
    fs.truncateSync(fileOf(before, 'log.jsonl'), 1500);
    const after = new MainProcess(folder).carryOn();
    expect(after.view.table).toEqual(before.view.table);
    expect(after.warnings).toEqual([expect.stringMatching(/record of this game was damaged/)]);
    expect(replays(after.playUntil(inRound(4)))).toMatch(/the record stops early/);
    const again = new MainProcess(folder).carryOn();
    expect([again.log, again.warnings]).toEqual([after.log, []]);
    expect(again.log).toContainEqual({ type: 'turnStarted', seat: 0, round: 4 });
    expect(fs.statSync(fileOf(before, 'log.jsonl.damaged')).size).toBe(1500);
  });

  test('to a change of seat costs only the record too', () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    const occupant = { name: 'Nana', playedBy: 'person' };
    before.send(before.view.id, { type: 'CHANGE_SEAT', seat: 1, occupant });
    const file = fileOf(before, 'log.jsonl');
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('"after"', '"aftes"'));
    const after = new MainProcess(folder).carryOn();
    expect(after.view.table).toEqual(before.view.table);
    expect(after.warnings).toEqual([expect.stringMatching(/record of this game was damaged/)]);
  });

  test('to the record during play is mended on leaving, with no move made', () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    const { log } = before;
    fs.rmSync(fileOf(before, 'log.jsonl'));
    before.host.leave();
    const after = new MainProcess(folder).carryOn();
    expect([after.log, after.warnings]).toEqual([log, []]);
  });

  test("is not done by an editor's byte-order mark and Windows line ends", () => {
    const before = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    for (const file of ['position.json', 'log.jsonl'].map((name) => fileOf(before, name)))
      fs.writeFileSync(file, `\ufeff${fs.readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    const after = new MainProcess(folder).carryOn().playUntil(inRound(3));
    expect([after.warnings, replays(after)]).toEqual([[], null]);
  });
});

describe('when nothing can be written', () => {
  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the folder is read-only'],
  ])('(%s) play goes on under a warning, and the autosave catches up afterwards', (code, cause) => {
    const main = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
    const saved = onDisk(main);
    jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {
      throw Object.assign(new Error(code), { code });
    });
    main.playUntil(inRound(4));
    expect(main.troubles).toEqual([cause]);
    expect(onDisk(main)).toEqual(saved);
    jest.restoreAllMocks();
    main.playUntil(inRound(5));
    expect(main.troubles).toEqual([cause, null]);
    const after = new MainProcess(folder).carryOn();
    expect([after.log, replays(after)]).toEqual([main.log, null]);
  });

  test('a game that is left can still be continued and exported', async () => {
    fs.writeFileSync(path.join(folder, 'autosaves'), '');
    const main = new MainProcess(folder).start(MIXED).playUntil(inRound(3));
    const log = [...main.log];
    main.host.leave();
    expect(main.carryOn().log).toEqual(log);
    main.chosenFile = path.join(folder, 'rescued.tycoon');
    await main.ask('saves:export', 'current');
    await main.ask('saves:choose');
    expect([main.log, main.faults]).toEqual([log, []]);
  });
});

test.each([
  ['throws', 'ROLL'],
  ['has no event for an answer', 'BUY'],
])('a statechart that %s is taken off the table, with its game saved', (_, type) => {
  const main = new MainProcess(folder).start(MIXED).playUntil(inRound(2));
  const { table } = main.view;
  main.host.current['actor'].send({ type, by: 'computer', actions: [{ type: 'buy' }] });
  expect([main.view, main.faults.length]).toEqual([null, 1]);
  expect(main.carryOn().view.table).toEqual(table);
});
