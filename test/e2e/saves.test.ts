import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSave } from '../../app/saves/read';
import { sandboxSwitches } from '../../app/cli/launcher/launch';
import { button, expect, expectAccessible, pressInMenu, test } from './support/app';
import { holdNotices } from './support/clock';
import { ask, chooseInDialogs, dropFile, FIXTURE, inMain, sigkill } from './support/saves';

const auction = (page) => page.getByRole('list', { name: 'Bidders' });
const warning = (page) => page.locator('.warning[role=alert], .save-trouble');
const chooseInMenu = (app, label) =>
  inMain(
    app,
    ({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
      items.find((item) => item.label === wanted && item.enabled).click();
    },
    label,
  );
const logOf = (page) => page.getByRole('log').innerText();

async function continueByKeyboard(page) {
  await expect(button(page, 'Continue')).toBeFocused();
  await page.keyboard.press('Enter');
}

test('a game killed in the middle of an auction goes on, even from a damaged autosave', async ({
  launch,
}) => {
  const first = await launch({ args: [FIXTURE] });
  await expect(auction(first.page)).toBeVisible();
  const opened = await logOf(first.page);
  await button(first.page, /^Bid £/)
    .first()
    .click();
  await expect.poll(() => logOf(first.page)).not.toBe(opened);
  await expect(button(first.page, 'Pass')).toBeVisible();
  const [log, bids] = [await logOf(first.page), await auction(first.page).innerText()];
  await sigkill(first);

  const { app, page, folder } = await launch();
  await continueByKeyboard(page);
  await expect(button(page, 'Pass')).toBeVisible();
  expect([await logOf(page), await auction(page).innerText()]).toEqual([log, bids]);
  await expect(warning(page)).toHaveCount(0);

  await ask(page, 'game:leave');
  const autosave = path.join(folder, 'autosaves', (await ask(page, 'saves:latest')).ref.id);
  truncateSync(path.join(autosave, 'position.json'), 2000);
  await continueByKeyboard(page);
  await expect(warning(page)).toContainText('last good copy');
  await expect(button(page, 'Pass')).toBeVisible();
  await button(page, 'Dismiss').click();

  await test.step('the menu saves and opens', async () => {
    await chooseInMenu(app, 'Save Game…');
    await button(page, 'Cancel').click();
    await chooseInDialogs(app, path.join(folder, 'settings.json'));
    await chooseInMenu(app, 'Open Game…');
    await expect(warning(page)).toContainText('settings.json: this is not a Property Tycoon save');
    await button(page, 'Dismiss').click();
    await page.keyboard.press('p');
  });

  await test.step('with nowhere to write, play goes on under a warning', async () => {
    renameSync(autosave, `${autosave}.away`);
    writeFileSync(autosave, '');
    await button(page, 'Pass').click();
    await expect(warning(page)).toContainText('Your game is not being saved');
    await expect(page.getByRole('log')).toContainText('Ann passes.');
    await expectAccessible(page);
    rmSync(autosave);
    renameSync(`${autosave}.away`, autosave);
    await expect(warning(page)).toHaveCount(0);
  });
});

test('a game is dropped, named, exported, replayed, finished and found in the history', async ({
  launch,
}) => {
  const { app, page, folder } = await launch();
  await holdNotices(page);
  const exported = path.join(folder, 'Exported.tycoon');
  await button(page, 'New game').waitFor();
  await dropFile(page, 'cut.tycoon', readFileSync(FIXTURE).subarray(0, 3000));
  await expect(warning(page)).toContainText('cut.tycoon: the save is cut short');
  await button(page, 'Dismiss').click();
  const allPeople = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  for (const seat of allPeople.setup.seats) seat.playedBy = 'person';
  allPeople.position.minds.fill(null);
  await dropFile(page, 'game.json', JSON.stringify(allPeople));

  await pressInMenu(page, 'Save game');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type('Friday\n');
  await expect(page.getByText('Saved as “Friday”')).toBeVisible();
  await ask(page, 'game:leave');

  await button(page, 'Saved games').click();
  const named = page.getByRole('list', { name: 'Named saves' });
  await button(named, 'Rename').click();
  await page.keyboard.type('Saturday\n');
  await expect(named.getByRole('heading')).toHaveText('Saturday');
  await expectAccessible(page);
  await chooseInDialogs(app, path.join(folder, 'Exported'));
  await button(named, 'Export').click();
  await expect(page.getByText('Exported as Exported.tycoon')).toBeVisible();
  expect(readSave(exported, 'game').session.game).toEqual(readSave(FIXTURE, 'game').session.game);
  await button(named, 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(named.getByRole('heading')).toHaveCount(0);

  await test.step('the replay is scrubbed by keyboard, and played on from', async () => {
    await button(page, 'Watch it back').click();
    await expect(page.getByRole('slider')).toBeFocused();
    await page.keyboard.press('End');
    await expect(button(page, 'Next move')).toBeVisible();
    await expect(page.getByRole('group', { name: 'Log' })).toContainText('goes to auction');
    await expectAccessible(page);
    for (const key of ['Home', 'PageDown', 'PageDown', 'PageDown']) await page.keyboard.press(key);
    await expect(page.getByRole('heading', { name: 'Round 2: Ann’s turn' })).toBeVisible();
    await button(page, 'Play on from here').click();
    await expect(button(page, 'Roll')).toBeVisible();
  });

  await test.step('the end brings statistics and the seed, but a branch brings no record', async () => {
    for (let retired = 0; retired < 2; retired++) {
      const viewNow = async () => (await ask(page, 'app:hello')).game.view;
      // No answer is taken while the question passes to the next person.
      await expect.poll(viewNow).toMatchObject({ asking: retired, handoverMs: null });
      const view = await viewNow();
      const intent = { type: 'ACT', prompt: view.prompt, actions: [{ type: 'retire' }] };
      await ask(page, 'game:intent', { gameId: view.id, intent });
    }
    await expect(page.getByRole('heading', { name: 'Cy wins!' })).toBeVisible();
    await button(page, 'Statistics').click();
    await expect(page.getByText(`seed was ${allPeople.seed}.`)).toBeVisible();
    await page.getByRole('slider').press('Home');
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^At the start: Ann £/);
    await button(page, 'Back').click();
    await button(page, 'Title screen').click();
    await button(page, 'History').click();
    const finished = page.getByRole('list', { name: 'Finished games' });
    await expect(finished).toContainText(/Cy won in 2 rounds.*A branch, left out of the records/);
    await expect(page.getByRole('table', { name: 'Players’ records' })).toHaveCount(0);
    await expectAccessible(page);
    await button(page, 'Statistics').click();
    await button(page, /^Watch turning point/)
      .last()
      .click();
    await expect(page.getByRole('group', { name: 'Log' })).toContainText('Cy wins the game.');
  });

  await test.step('a second launch hands its save to the first window, and ends', async () => {
    const args = [
      path.resolve(__dirname, '../..'),
      `--user-data-dir=${folder}`,
      ...sandboxSwitches(),
      'Exported.tycoon',
    ];
    await inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());
    const second = spawn(process.env.ELECTRON_BINARY, args, { cwd: folder, stdio: 'ignore' });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect(auction(page)).toBeVisible();
    expect(
      await inMain(app, ({ BrowserWindow }) => BrowserWindow.getAllWindows().map((one) => one.isVisible())),
    ).toEqual([true]);
  });
});
