import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSave } from '../../app/saves/read';
import { button, expect, expectAccessible, test } from './support/app';
import { sitAt } from './support/positions';
import {
  ask,
  chooseInDialogs,
  dropFile,
  FIXTURE,
  inMain,
  pressInDialogs,
  quit,
  said,
  sigkill,
} from './support/saves';

const warning = (page) => page.locator('.warning[role=alert], .save-trouble');

const closeWindow = (app) =>
  inMain(app, ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()));

async function withNowhereToSave(launch) {
  const launched = await launch();
  await button(launched.page, 'New game').waitFor();
  writeFileSync(path.join(launched.folder, 'autosaves'), '');
  await dropFile(launched.page, FIXTURE);
  await expect(warning(launched.page)).toContainText('Your game is not being saved');
  return launched;
}

test('closing on a game that is not saved asks first, and goes on asking until it is exported', async ({
  launch,
}) => {
  const { app, page, folder } = await withNowhereToSave(launch);
  await chooseInDialogs(app, path.join(folder, 'autosaves', 'Nowhere.tycoon'));
  await pressInDialogs(app, ['Export…', 'Cancel']);
  await closeWindow(app);
  await expect
    .poll(() => said(app))
    .toEqual([
      expect.stringContaining('Your game is not saved: a file is in the way'),
      expect.stringContaining('Nowhere.tycoon: it could not be written'),
    ]);
  expect((await ask(page, 'app:hello')).game.view.paused).toBe(true);

  await ask(page, 'game:leave');
  const rescued = path.join(folder, 'Rescued.tycoon');
  await chooseInDialogs(app, rescued);
  await pressInDialogs(app, ['Export…']);
  await Promise.all([once(app.process(), 'exit'), quit(app)]);
  expect(readSave(rescued, 'game').session.log).toEqual(readSave(FIXTURE, 'game').session.log);
});

test('Quit anyway quits', async ({ launch }) => {
  const { app } = await withNowhereToSave(launch);
  await pressInDialogs(app, ['Quit anyway']);
  const [[code]] = await Promise.all([once(app.process(), 'exit'), quit(app)]);
  expect(code).toBe(0);
});

test('once there is room again, quitting saves the game and asks nothing', async ({ launch }) => {
  const { app, folder } = await withNowhereToSave(launch);
  await pressInDialogs(app, ['Cancel']);
  rmSync(path.join(folder, 'autosaves'));
  await Promise.all([once(app.process(), 'exit'), closeWindow(app)]);
  expect(readdirSync(path.join(folder, 'autosaves'))).toHaveLength(1);
});

test('files that cannot be read for a while cost nothing', async ({ launch }) => {
  const { page, folder } = await launch();
  await button(page, 'New game').waitFor();
  await dropFile(page, FIXTURE);
  await button(page, 'Pass').waitFor();
  const { view, entries } = (await ask(page, 'app:hello')).game;
  await ask(page, 'game:leave');
  const whileBlocked = async (name, meanwhile) => {
    const file = path.join(folder, 'autosaves', view.id, name);
    renameSync(file, `${file}.away`);
    mkdirSync(file);
    await meanwhile();
    rmSync(file, { recursive: true });
    renameSync(`${file}.away`, file);
  };

  await whileBlocked('log.jsonl', async () => {
    await button(page, /^Continue/).click();
    await expect(warning(page)).toContainText('cannot be read just now');
    await button(page, 'Dismiss').click();
  });
  await whileBlocked('position.json', async () => {
    await button(page, 'Saved games').click();
    await expect(page.getByRole('list', { name: 'Unfinished games' })).toContainText(
      'cannot be read just now',
    );
    await expectAccessible(page);
  });
  await button(page, 'Try again').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('log')).toBeVisible();
  expect((await ask(page, 'app:hello')).game.entries).toEqual(entries);
  await expect(warning(page)).toHaveCount(0);
});

test('a kill just as a game reaches History leaves nothing to continue, or to bring it back', async ({
  launch,
}) => {
  const running = await launch();
  const { folder } = running;
  await sitAt(running, { seats: ['person', 'easy'] });
  const { id, prompt } = (await ask(running.page, 'app:hello')).game.view;
  const [autosave, aside] = [path.join(folder, 'autosaves', id), path.join(folder, 'aside')];
  cpSync(autosave, aside, { recursive: true });
  const intent = { type: 'ACT', prompt, actions: [{ type: 'retire' }] };
  await ask(running.page, 'game:intent', { gameId: id, intent });
  await button(running.page, 'Title screen').waitFor();
  await sigkill(running);
  renameSync(aside, autosave);

  const { page } = await launch();
  await expect(button(page, 'New game')).toBeFocused();
  for (const name of ['History', 'Delete', 'Delete for good']) await button(page, name).click();
  await expect(page.getByText('No finished games yet')).toBeVisible();
  expect(await ask(page, 'saves:latest')).toBeNull();
  expect(['autosaves', 'history'].flatMap((shelf) => readdirSync(path.join(folder, shelf)))).toEqual([]);
});

test('a finished game comes into the history from a file, and a second ending is a branch', async ({
  launch,
}) => {
  const { page } = await launch();
  const history = path.join(FIXTURE, '../data-1/history');
  await button(page, 'New game').waitFor();
  await dropFile(page, path.join(history, readdirSync(history)[0]));
  await expect.poll(async () => (await ask(page, 'saves:list', 'history')).games).toHaveLength(1);
  const { actions } = await ask(page, 'replay:open', 'current');
  await ask(page, 'replay:playOn', actions - 1);
  const { id, prompt } = (await ask(page, 'app:hello')).game.view;
  await ask(page, 'game:intent', {
    gameId: id,
    intent: { type: 'ACT', prompt, actions: [{ type: 'retire' }] },
  });
  await expect.poll(async () => (await ask(page, 'saves:list', 'history')).games).toHaveLength(2);
  await ask(page, 'game:leave');
  await button(page, 'History').click();
  await expect(page.getByText('A branch, left out of the records')).toHaveCount(1);
  await expect(page.getByRole('row', { name: /Bob/ }).getByRole('cell').first()).toHaveText('1');
});
