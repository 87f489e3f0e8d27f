import fs from 'node:fs';
import path from 'node:path';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
let folder, main;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  main = new MainProcess(folder);
  // No two endings fall in the same millisecond.
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
});
afterEach(() => jest.useRealTimers());

const games = (shelf) => main.library.list(shelf).games;
const branches = () => games('history').map(({ branch }) => branch);
const playARound = () =>
  main.playUntil(({ table, stage, asking }) => table.round === 2 && stage === 'ROLL' && asking === 0);
const finish = () => {
  jest.advanceTimersByTime(1000);
  main.act('retire').playUntil(({ finished }) => finished);
};

test('opening a named save leaves an unfinished game at the same position, with its own clock', async () => {
  main.start({ minutes: 30 });
  playARound();
  await main.ask('saves:save', 'Friday');
  const { id, gameMsLeft } = main.host.current.view;
  main.timers.advance(600_000);
  await main.ask('saves:open', games('saves')[0].ref);
  expect([main.view.gameMsLeft, games('autosaves').length]).toEqual([gameMsLeft, 2]);
  await main.ask('saves:open', { shelf: 'autosaves', id });
  expect(main.view.gameMsLeft).toBe(gameMsLeft - 600_000);
});

test('with no clock to differ, the unfinished game itself goes on, and keeps its time played', async () => {
  main.start({});
  playARound();
  await main.ask('saves:save', 'Friday');
  main.timers.advance(600_000);
  const [{ id }, [{ ref, elapsedMs }]] = [main.view, games('saves')];
  await main.ask('saves:open', ref);
  expect(games('autosaves')).toMatchObject([{ ref: { id }, elapsedMs: elapsedMs + 600_000 }]);
});

test('a finished game goes back into the history from a file, once', async () => {
  main.start({});
  finish();
  const [{ ref, savedAt }] = games('history');
  main.chosenFile = path.join(folder, 'ended.tycoon');
  await main.ask('saves:export', ref);
  await main.ask('saves:choose');
  expect(games('history')).toHaveLength(1);
  await main.ask('saves:delete', ref);
  await main.ask('saves:choose');
  await main.ask('saves:choose');
  expect(games('history')).toMatchObject([{ savedAt, branch: false }]);
});

test("replaying an ending's last move makes a branch, even once the first ending is deleted", async () => {
  main.start({});
  playARound();
  finish();
  const [{ ref }] = games('history');
  const { actions } = await main.ask('replay:open', ref);
  await main.ask('replay:playOn', actions - 1);
  expect(games('autosaves')).toMatchObject([{ branch: true }]);
  finish();
  expect(branches()).toEqual([true, false]);
  await main.ask('saves:delete', ref);
  expect(branches()).toEqual([true]);
});

test('a named save counts the first time that it is played out, and a new game with its seed counts too', async () => {
  main.start({});
  await main.ask('saves:save', 'Friday');
  await main.ask('saves:delete', games('autosaves')[0].ref);
  for (let times = 0; times < 2; times++) {
    await main.ask('saves:open', games('saves')[0].ref);
    finish();
  }
  main.start({});
  finish();
  expect(branches()).toEqual([false, true, false]);
});
