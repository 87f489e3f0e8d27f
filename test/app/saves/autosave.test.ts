import fs from 'node:fs';
import path from 'node:path';
import { readAutosave } from '../../../app/saves/autosave';
import { Replay } from '../../../app/saves/replay';
import { BRISK } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';
import { Desk } from '../../support/main-process';

const root = scratchFolder();
let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(root, 'data-'))));
afterEach(() => jest.restoreAllMocks());

const MIXED = { seats: ['person', 'normal', 'easy'], rules: { ...BRISK, startingCash: 20_000 }, seed: 3 };
const fileOf = (desk, name) => path.join(folder, 'autosaves', desk.view.id, name);
const inRound = (round) => (view) => view.table.round >= round && view.stage === 'ROLL' && view.asking === 0;
const sameMoment = (view) => ({ ...view, prompt: expect.any(Number) });
const replays = ({ host }) => new Replay(host.keeper.whole()).outline.shortfall;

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
    const before = new Desk(folder).start(options).playUntil(fits);
    const after = new Desk(folder).carryOn();
    expect(after.host.current.session).toEqual(before.host.current.session);
    expect(after.log).toEqual(before.log);
    expect(after.playUntil(fits).view).toMatchObject({
      ...sameMoment(before.view),
      gameMsLeft: expect.closeTo(before.view.gameMsLeft, -3),
    });
    expect(after.warnings).toEqual([]);
  });

  test('the rest of the game is what it would have been', () => {
    const unbroken = new Desk(path.join(folder, 'other'), { speed: 'instant' })
      .start(MIXED)
      .playUntil(inRound(6));
    let broken = new Desk(folder, { speed: 'instant' }).start(MIXED);
    for (const round of [2, 4, 6])
      broken = new Desk(folder, { speed: 'instant' }).carryOn().playUntil(inRound(round));
    expect(broken.log).toEqual(unbroken.log);
    expect(replays(broken)).toBeNull();
  });

  test('a counting clock is at most two seconds behind', () => {
    new Desk(folder).start({ minutes: 10 }).timers.advance(61_900);
    expect(new Desk(folder).carryOn().view.gameMsLeft).toBe(540_000);
  });

  test('between the two renames, or halfway through a line, nothing is amiss', () => {
    const before = new Desk(folder).start(MIXED).playUntil(inRound(2));
    fs.renameSync(fileOf(before, 'position.json'), fileOf(before, 'position.previous.json'));
    fs.writeFileSync(fileOf(before, 'position.json.part'), '{"format');
    fs.appendFileSync(fileOf(before, 'record.jsonl'), '{"at":1,"action":{"ty');
    const after = new Desk(folder).carryOn();
    expect([after.log, after.warnings]).toEqual([before.log, []]);
    expect(replays(after.playUntil(inRound(3)))).toBeNull();
  });
});

test.each(['normal', 'instant'])('at %s speed nothing is shown before it is on the disk', (speed) => {
  const leads = [];
  const onShown = (desk) =>
    leads.push(readAutosave(fileOf(desk, '')).head.session.eventCount - desk.log.length);
  new Desk(folder, { speed, onShown }).start(MIXED).playUntil(inRound(2));
  expect(leads.length).toBeGreaterThan(2);
  expect(Math.min(...leads)).toBe(0);
});

test('a new game leaves the unfinished one as it was, and Continue picks the last played', () => {
  const desk = new Desk(folder).start(MIXED).playUntil(inRound(2));
  const first = desk.view;
  desk.start({});
  expect(desk.library.list('autosaves').games).toHaveLength(2);
  jest.useFakeTimers({ now: 0 });
  desk.host.open(desk.library.open({ shelf: 'autosaves', id: first.id }));
  jest.useRealTimers();
  expect(new Desk(folder).carryOn().view.table).toEqual(first.table);
});

test('a finished game moves to the history, once', () => {
  const desk = new Desk(folder).start({}).act('retire');
  desk.playUntil(({ stage }) => stage === 'GAME_OVER').host.leave();
  desk.host.open(desk.library.open(desk.library.list('history').games[0].ref));
  expect([desk.view.stage, desk.log.at(-1).type]).toEqual(['GAME_OVER', 'gameOver']);
  expect(desk.library.list('history').games).toHaveLength(1);
  expect([desk.library.latest(), fs.readdirSync(path.join(folder, 'autosaves'))]).toEqual([null, []]);
});

test('a finished game is not offered again if its folder is only half cleared away', () => {
  const desk = new Desk(folder).start({});
  const [record, remove] = [fileOf(desk, 'record.jsonl'), fs.rmSync];
  jest
    .spyOn(fs, 'rmSync')
    .mockImplementation((file, options) => remove(options.recursive ? record : file, options));
  desk.act('retire').playUntil(({ stage }) => stage === 'GAME_OVER');
  const { library } = new Desk(folder);
  expect([library.latest(), library.list('history').games.length]).toEqual([null, 1]);
});

describe('damage', () => {
  test('to the position falls back to the last good copy, says so, and keeps the damaged file', () => {
    const before = new Desk(folder).start(MIXED).playUntil(inRound(2));
    fs.truncateSync(fileOf(before, 'position.json'), 500);
    const after = new Desk(folder).carryOn();
    expect(after.warnings).toEqual([expect.stringMatching(/last good copy.*cut short/)]);
    expect(fs.statSync(fileOf(before, 'position.damaged.json')).size).toBe(500);
    expect(after.playUntil(inRound(2)).log).toEqual(before.log);
    expect(replays(after)).toBeNull();
  });

  test('to both copies is reported, and the files are left alone', () => {
    const before = new Desk(folder).start(MIXED).playUntil(inRound(2));
    for (const name of ['position.json', 'position.previous.json'])
      fs.writeFileSync(fileOf(before, name), '');
    const after = new Desk(folder);
    expect(after.library.latest()).toBeNull();
    expect(after.warnings).toEqual([expect.stringMatching(/cannot be continued: the file is empty/)]);
    expect(after.library.list('autosaves').unreadable).toHaveLength(1);
    expect(fs.readdirSync(fileOf(before, ''))).toHaveLength(3);
  });

  test('to the record costs only the record', () => {
    const before = new Desk(folder).start(MIXED).playUntil(inRound(3));
    fs.truncateSync(fileOf(before, 'record.jsonl'), 1500);
    const after = new Desk(folder).carryOn();
    expect(after.view.table).toEqual(before.view.table);
    expect(after.warnings).toEqual([expect.stringMatching(/record of this game was damaged/)]);
    expect(replays(after.playUntil(inRound(4)))).toMatch(/the record stops early/);
  });

  test("is not done by an editor's byte-order mark and Windows line ends", () => {
    const before = new Desk(folder).start(MIXED).playUntil(inRound(2));
    for (const file of ['position.json', 'record.jsonl'].map((name) => fileOf(before, name)))
      fs.writeFileSync(file, `\ufeff${fs.readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    const after = new Desk(folder).carryOn().playUntil(inRound(3));
    expect([after.warnings, replays(after)]).toEqual([[], null]);
  });
});

describe('when nothing can be written', () => {
  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the folder is read-only'],
  ])('(%s) play goes on under a warning, and the autosave catches up afterwards', (code, cause) => {
    const desk = new Desk(folder).start(MIXED).playUntil(inRound(2));
    const saved = desk.host.current.session;
    jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {
      throw Object.assign(new Error(code), { code });
    });
    desk.playUntil(inRound(4));
    expect(desk.troubles).toEqual([cause]);
    expect(readAutosave(fileOf(desk, '')).head.session).toEqual(saved);
    jest.restoreAllMocks();
    desk.playUntil(inRound(5));
    expect(desk.troubles).toEqual([cause, null]);
    const after = new Desk(folder).carryOn();
    expect([after.log, replays(after)]).toEqual([desk.log, null]);
  });

  test('a game that is left can still be continued and exported', async () => {
    fs.writeFileSync(path.join(folder, 'autosaves'), '');
    const desk = new Desk(folder).start(MIXED).playUntil(inRound(3));
    const log = [...desk.log];
    desk.host.leave();
    expect(desk.carryOn().log).toEqual(log);
    desk.chosenFile = path.join(folder, 'rescued.tycoon');
    await desk.ask('saves:export', 'current');
    await desk.ask('saves:choose');
    expect([desk.log, desk.faults]).toEqual([log, []]);
  });
});

test('a statechart that fails is taken off the table, with its game saved', () => {
  const desk = new Desk(folder).start(MIXED).playUntil(inRound(2));
  const { table } = desk.view;
  desk.host.current['actor'].send({ type: 'TAKE', actions: [{ type: 'buy' }] });
  expect([desk.view, desk.faults.length]).toEqual([null, 1]);
  expect(desk.carryOn().view.table).toEqual(table);
});
