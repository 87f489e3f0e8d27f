import { button, expect, expectAccessible, test } from './support/app';
import { ask, inMain, sigkill } from './support/saves';

/** Gives up at the first question, so that no dice matter. */
async function retire(page) {
  await expect(button(page, 'Roll')).toBeVisible();
  const { id, prompt } = (await ask(page, 'app:hello')).game.view;
  await ask(page, 'game:intent', {
    gameId: id,
    intent: { type: 'ACT', prompt, actions: [{ type: 'retire' }] },
  });
}

test('a rated loss outlives a kill, and stays with a player who takes a new name', async ({ launch }) => {
  const first = await launch();
  await button(first.page, 'New game').click();
  await first.page.getByLabel('Name of player 1').fill('Ann');
  await button(first.page, 'Remove player 3').click();
  await button(first.page, 'Start game').click();
  await retire(first.page);
  await expect(first.page.getByRole('row', { name: /Ann/ })).toContainText(/Rating \d+ \(-\d+\)/);
  await sigkill(first);

  const { page } = await launch();
  await button(page, 'Players').click();
  await expect(page.getByRole('listitem')).toContainText('after 1 rated game');
  await expectAccessible(page);
  await button(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Nan');
  await page.keyboard.press('Enter');
  await button(page, 'Back').click();
  await button(page, 'History').click();
  await expect(page.getByRole('row', { name: /Nan/ })).toBeVisible();
});

test('today’s game has a par, and its score can be copied', async ({ launch }) => {
  const { app, page } = await launch();
  await button(page, 'Today’s game').click();
  await expect(page.getByRole('dialog')).toContainText(/Expert’s par is £\d/);
  await expectAccessible(page);
  await ask(page, 'daily:start', '2027-03-14');
  await retire(page);
  await button(page, 'Copy to share').click();
  await expect
    .poll(() => inMain(app, ({ clipboard }) => clipboard.readText()))
    .toMatch(/^Property Tycoon 2027-03-14 .* £0 · £[\d,]+ short of Expert’s par$/);
});
