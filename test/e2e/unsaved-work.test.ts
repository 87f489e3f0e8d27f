import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { button, expect, QUICK, test } from './support/app';
import { ask, chooseInDialogs, inMain, pressInDialogs, quit, said, sigkill } from './support/saves';

const nameField = (page) => page.getByRole('textbox', { name: 'Board name' });

async function rename(page, name) {
  await nameField(page).fill(name);
  await nameField(page).press('Enter');
}

async function renameACopy(page, name) {
  await button(page, 'Boards').click();
  await button(page, 'Edit a copy').first().click();
  await page.getByRole('radio', { name: 'Board', exact: true }).check();
  await rename(page, name);
}

test('a field half typed outlives a kill, and quitting', async ({ launch }) => {
  const first = await launch();
  await renameACopy(first.page, 'Lewes');
  await expect.poll(() => readdirSync(first.folder)).toContain('draft.json');
  await nameField(first.page).fill('Hove');
  // Requests are answered in order, so the work has been written by then.
  await ask(first.page, 'boards:list');
  await sigkill(first, await inMain(first.app, () => process.pid));
  const { app, page, folder } = await launch();
  await button(page, 'Boards').click();
  await button(page, 'Carry on editing').click();
  await expect(nameField(page)).toHaveValue('Hove');
  await expect(page.locator('.board .poster')).toBeVisible();
  await nameField(page).fill('Hove, actually');
  await Promise.all([once(app.process(), 'exit'), quit(app)]);
  expect(readFileSync(path.join(folder, 'draft.json'), 'utf8')).toContain('Hove, actually');
});

test('work that cannot be written is warned of, and quitting offers to export it', async ({ launch }) => {
  const { app, page, folder } = await launch();
  const block = path.join(folder, 'draft.json.part');
  const strip = page.locator('.save-trouble');
  mkdirSync(block);
  await renameACopy(page, 'Hove');
  await expect(strip).toContainText('Your changes to the board are not being kept');
  rmSync(block, { recursive: true });
  await expect(strip).toHaveCount(0);

  mkdirSync(block);
  await rename(page, 'Rye');
  await expect(strip).toBeVisible();
  const rescued = path.join(folder, 'Rescued.json');
  await chooseInDialogs(app, rescued);
  await pressInDialogs(app, ['Cancel', 'Export…']);
  await quit(app);
  await expect
    .poll(() => said(app))
    .toEqual([expect.stringContaining('Your changes to the board are not kept')]);
  await Promise.all([once(app.process(), 'exit'), quit(app)]);
  expect(JSON.parse(readFileSync(rescued, 'utf8')).name).toBe('Rye');
});

test('the release’s work is brought over, and goes with its board, as do its pictures', async ({
  launch,
}) => {
  const { app, folder } = await launch();
  await app.close();
  rmSync(path.join(folder, 'Local Storage'), { recursive: true, force: true });
  for (const name of ['Local Storage', 'boards', 'pictures', 'form.json'])
    cpSync(path.join(__dirname, '../app/saves/fixtures/data-2', name), path.join(folder, name), {
      recursive: true,
    });
  writeFileSync(path.join(folder, 'pictures', '0123456789abcdef.webp'), '');
  const pictures = () => readdirSync(path.join(folder, 'pictures'));
  const { page } = await launch({ settings: QUICK });
  await expect.poll(pictures).toEqual(['2284d176bae0fe98.webp']);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  expect(readFileSync(path.join(folder, 'draft.json'), 'utf8')).toContain('Tromsø by night');
  const storage = path.join(folder, 'Local Storage/leveldb');
  await expect(() => {
    for (const name of readdirSync(storage).filter((file) => /\.(log|ldb)$/.test(file)))
      expect(readFileSync(path.join(storage, name), 'latin1')).not.toContain('board-in-progress');
  }).toPass({ timeout: 15_000 });

  await button(page, 'Boards').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('Your unsaved changes to it will go too.');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(button(page, 'Carry on editing')).toHaveCount(0);
  await expect.poll(pictures).toEqual([]);
  expect(readdirSync(folder)).not.toContain('form.json');
});
