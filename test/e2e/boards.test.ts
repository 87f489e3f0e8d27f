import { readFileSync } from 'node:fs';
import path from 'node:path';
import { button, expect, expectAccessible, test } from './support/app';
import { holdNotices, holdTask } from './support/clock';
import { ask, chooseInDialogs, dropFile } from './support/saves';

const cards = (...rows) => Buffer.from(['Pot Luck', 'Description,Action', ...rows].join('\n'));
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

test('a dropped sheet is mended in the editor, kept, exported and played', async ({ launch }) => {
  const { app, page, folder } = await launch();
  await holdNotices(page);
  await button(page, 'Boards').click();
  await dropFile(page, 'dear.csv', cards('A fortune,#REF!'));
  await expect(page.getByRole('dialog', { name: 'Nothing was imported' })).toContainText('dear.csv: cell B3');
  await page.keyboard.press('Escape');

  await dropFile(page, 'pier.csv', cards('A legacy,Collect £70', '<b>Sing</b> for £5,Player sings'));
  await expect(page.getByText('1 card has no effect yet.')).toBeVisible();
  await page
    .getByRole('group', { name: /<b>Sing<\/b> for £5/ })
    .getByRole('combobox')
    .selectOption('payEach');
  await expectAccessible(page);
  await button(page, 'Confirm the effects').press('Enter');

  await expect(page.getByText('The board is ready to play.')).toBeVisible();
  await dropFile(page, 'more.csv', cards('Tu gagnes la tombola. Reçois 50 €'));
  await button(page, 'Confirm the effects').press('Enter');
  await expect(field(page, 'Story')).toHaveValue('Tu gagnes la tombola. Reçois 50 €');

  await button(page, /^Rey Lane/).press('Enter');
  for (const price of ['£1,200', '999']) {
    await field(page, 'Price').fill(price);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Price')).toHaveValue('1200');
  await button(page, 'Save to library').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const { id, board } = (await ask(page, 'boards:list')).at(-1);
  expect([board.squares[14].price, ...board.decks.potLuck.map(({ effect }) => effect)]).toEqual([
    1200,
    { kind: 'receive', amount: 70 },
    { kind: 'payEach', amount: 5 },
    { kind: 'receive', amount: 50 },
  ]);

  const file = path.join(folder, 'out.xlsx');
  await chooseInDialogs(app, file);
  await button(page, 'Export…').click();
  await button(page, 'Save as .xlsx').click();
  await expect(page.getByText('Exported as out.xlsx.')).toBeVisible();
  expect(readFileSync(file, 'latin1')).toMatch(/^PK/);
  expect((await ask(page, 'boards:choose', {})).draft).toEqual(board);

  await button(page, 'Back').click();
  await expect(page.getByRole('heading', { name: 'Pier' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play').last().click();
  await expect(page.getByRole('radio', { name: /^Pier/ })).toBeChecked();
  await button(page, 'Start game').click();
  await expect(button(page, /^Rey Lane.*£1,200/)).toBeVisible();

  await ask(page, 'game:leave');
  await ask(page, 'boards:delete', id);
  await button(page, 'Continue').click();
  await expect(button(page, /^Rey Lane.*£1,200/)).toBeVisible();
});

test('a sheet with foreign headings is imported once its columns are named and its questions answered', async ({
  launch,
}) => {
  const { page } = await launch();
  await button(page, 'Boards').click();
  await dropFile(page, 'ville.csv', readFileSync('test/app/boards/faults/board-in-finnish.csv'));
  const dialog = page.getByRole('dialog', { name: 'Which column is which?' });
  const column = (letter) => dialog.getByRole('combobox', { name: `Column ${letter}` });
  await expect(dialog.getByRole('row', { name: /^3 Alder Row Street Brown 60/ })).toBeVisible();
  await expect(column('D')).toHaveValue('price');
  await expectAccessible(page);

  await column('A').selectOption('');
  await expect(dialog.getByRole('status')).toHaveText('One column must be Name.');
  await expect(button(page, 'Next')).toBeDisabled();
  await column('A').selectOption('name');
  await column('L').selectOption('');
  await button(page, 'Next').press('Enter');
  await button(page, 'Change the columns…').press('Enter');
  await expect(column('L')).toHaveValue('');
  await button(page, 'Next').press('Enter');

  await page.getByRole('textbox', { name: /Harbour Dues has no amount/ }).fill('£75');
  await expectAccessible(page);
  await button(page, 'Next').press('Enter');
  await expect(button(page, /^Harbour Dues.*£75/)).toBeVisible();
});

test('a story stays as it was written, and nothing is lost unasked', async ({ launch }) => {
  const { page } = await launch();
  const tab = (name) => page.getByRole('radio', { name }).check();
  const sheet = cards('A legacy. Collect £30.,Collect £20');
  await button(page, 'Boards').click();
  await dropFile(page, 'pier.csv', sheet);
  await expect(page.getByText(/reads as "Receive £30/)).toBeVisible();
  await button(page, 'Confirm the effects').click();
  await tab('Cards');
  await field(page, 'Amount').fill('75');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Story')).toHaveValue('A legacy. Collect £30.');
  await expect(button(page, 'Receive £75 from the bank')).toBeVisible();
  await expectAccessible(page);
  await tab(/^Notes/);
  await expect(page.getByText('The board is ready to play.')).toBeVisible();

  await button(page, /^Rey Lane/).press('Enter');
  await field(page, 'House cost').fill('120');
  await page.keyboard.press('Enter');
  await tab('Groups');
  await button(page, 'Make them all £100').click();
  await expect(page.getByText('different house costs')).toBeHidden();

  await button(page, 'Back').click();
  await button(page, 'Discard…').click();
  await button(page, 'Keep them').click();
  await button(page, 'Carry on editing').click();
  const own = async () =>
    (await ask(page, 'boards:list'))
      .filter(({ builtIn }) => !builtIn)
      .map(({ board }) => [board.name, board.decks.potLuck[0].effect.amount]);
  const saved = () => expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await button(page, 'Save to library').click();
  await saved();
  for (const [answer, boards] of Object.entries({
    Rename: [
      ['Pier', 75],
      ['Pier 2', 20],
    ],
    Replace: [
      ['Pier', 20],
      ['Pier 2', 20],
    ],
  })) {
    await button(page, 'Back').click();
    await dropFile(page, 'pier.csv', sheet);
    await button(page, 'Confirm the effects').click();
    await button(page, 'Save to library').click();
    await expect(field(page, 'New name')).toBeVisible();
    await expectAccessible(page);
    await button(page, answer).click();
    await saved();
    expect(await own()).toEqual(boards);
  }
});

test('the keys for undo leave the board alone while a dialog covers it', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Boards').click();
  await button(page, 'Edit a copy').first().click();
  await button(page, 'Swap with next').click();
  await button(page, 'Export…').click();
  await page.keyboard.press('Control+z');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Saving makes your own copy')).toBeVisible();
});

test('a balance check can be cancelled, and ends in charts', async ({ launch }) => {
  const { app, page } = await launch();
  await button(page, 'Boards').click();
  await holdTask(app, 'balance');
  await button(page, 'Check balance').first().click();
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await button(page, 'Cancel').click();

  await button(page, 'Check balance').nth(1).click();
  await page.getByRole('radio', { name: '2' }).check();
  await expect(page.getByRole('img', { name: /seat 2 wins [\d.]+%$/ })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole('row', { name: /^Piers £/ })).toBeVisible();
  await expectAccessible(page);
});
