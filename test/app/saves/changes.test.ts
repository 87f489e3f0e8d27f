// Take-backs, changes of seat and pauses, as they are kept.

import fs from 'node:fs';
import path from 'node:path';
import { Replay } from '../../../app/saves/replay';
import { logLines } from '../../../app/shared/log-lines';
import { mainOccupants } from '../../../app/shared/seat-changes';
import { MainProcess } from '../../support/main-process';
import { BRISK } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
let folder;
beforeEach(() => (folder = fs.mkdtempSync(path.join(root, 'data-'))));
afterEach(() => jest.restoreAllMocks());

const GAME = { seats: ['person', 'normal'], rules: BRISK, seed: 3 };
const send = (main, intent) => (main.send(main.view.id, intent), main);
const atBuy = ({ stage, asking, table }) => stage === 'BUY' && asking === 0 && table.round > 1;
const shortfallOf = (main) => new Replay(main.host.store.whole()).outline.shortfall;
const copyOfData = () => {
  const copy = fs.mkdtempSync(path.join(root, 'killed-'));
  fs.cpSync(folder, copy, { recursive: true });
  return copy;
};

test('a kill at any write of a take-back leaves a game whose log and replay agree', () => {
  const main = new MainProcess(folder).start(GAME).playUntil(atBuy);
  const asked = { table: main.view.table, log: [...main.log] };
  main.act('pass').playUntil(({ stage, asking }) => stage !== 'AUCTION' && asking === 0);
  const kills = [];
  for (const name of ['renameSync', 'truncateSync', 'appendFileSync']) {
    const real = fs[name];
    jest.spyOn(fs, name).mockImplementation((...args) => {
      real(...args);
      kills.push(copyOfData());
    });
  }
  while (main.view.takeBack !== null) send(main, { type: 'TAKE_BACK' });
  expect({ table: main.view.table, log: main.log }).toEqual(asked);
  const afterTakeBack = copyOfData();
  send(main, { type: 'FINISH' }).act('pass');
  jest.restoreAllMocks();

  expect(kills.length).toBeGreaterThan(5);
  for (const kill of [...kills, folder]) {
    const again = new MainProcess(kill).carryOn();
    expect([shortfallOf(again), again.warnings]).toEqual([null, []]);
  }
  const again = new MainProcess(afterTakeBack).carryOn();
  expect({ table: again.view.table, log: again.log }).toEqual(asked);
});

test('a take-back while the disk is full is kept once there is room', () => {
  const main = new MainProcess(folder).start(GAME).playUntil(atBuy).act('pass');
  jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  send(send(main, { type: 'TAKE_BACK' }), { type: 'FINISH' });
  jest.restoreAllMocks();
  main.keeper.retry();
  const again = new MainProcess(folder).carryOn();
  expect([again.log, shortfallOf(again)]).toEqual([main.log, null]);
});

test.each([
  ['by a player comes back paused', {}, true],
  ['only for a dialog comes back running', { brief: true }, false],
])('a game paused %s', (_, pause, paused) => {
  send(new MainProcess(folder).start(GAME), { type: 'PAUSE', ...pause });
  expect(new MainProcess(folder).carryOn().view.paused).toBe(paused);
});

test('the replay, the log and History say who played', () => {
  const main = new MainProcess(folder)
    .start(GAME)
    .playUntil(({ table, asking }) => table.round === 2 && asking === 0);
  send(main, { type: 'CHANGE_SEAT', seat: 1, occupant: { name: 'Nana', playedBy: 'person' } });
  expect(new MainProcess(folder).library.latest().seatChanges).toMatchObject([{ after: { name: 'Nana' } }]);
  const again = new MainProcess(folder).carryOn().playUntil(({ table }) => table.round === 6);
  send(again, { type: 'FINISH' }).playUntil(({ finished }) => finished);

  const [summary] = again.library.list('history').games;
  expect(
    again.library
      .history(0)
      .records.map(({ seat }) => seat.name)
      .sort(),
  ).toEqual(['Ann', 'Nana']);
  const replay = new Replay(again.library.read(summary.ref));
  expect(replay.outline.shortfall).toBeNull();
  expect([0, Infinity].map((frame) => replay.frame(frame).table.players[1].name)).toEqual(['Bob', 'Nana']);
  expect(replay.saveAt(1).session.minds[1].level).toBe('normal');
  const lines = logLines(summary.table, again.view.setup.seats, again.log);
  expect(lines.map(({ text }) => text).join('\n')).toMatch(
    /^(?:(?!Nana).)*Bob rolls(?:(?!Nana).)*Nana takes over from Bob, a computer\.(?:(?!Bob).)*Nana rolls(?:(?!Bob).)*$/s,
  );
});

test('a game counts for whoever played most of it, under their last name', () => {
  const [ann, annie, robot] = [
    ['Ann', 'person'],
    ['Annie', 'person'],
    ['Annie', 'hard'],
  ].map(([name, playedBy]) => ({ name, playedBy }));
  const changes = [
    { round: 3, seat: 0, before: ann, after: annie },
    { round: 6, seat: 0, before: annie, after: robot },
  ];
  expect([10, 13].map((rounds) => mainOccupants([robot], changes, rounds)[0])).toEqual([annie, robot]);
});

test('a computer that played most of the game is not given the character of the one that followed', () => {
  const before = { name: 'Robot', playedBy: 'easy' };
  const after = { name: 'Pip', playedBy: 'hard', character: 'pip' };
  expect(mainOccupants([after], [{ round: 9, seat: 0, before, after }], 10)).toEqual([before]);
});
