import { button, expect, expectAccessible, test } from './support/app';

test('computers alone play from the title screen to the results, and again', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'New game').click();
  await page.getByLabel('Player 1 is').selectOption('hard');
  await page.getByLabel('Starting cash').fill('400');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start game').click();

  await expect(page.getByRole('heading', { name: /wins!$/ })).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('table', { name: 'Ranking' }).getByText('Bankrupt')).toHaveCount(2);
  await expectAccessible(page);

  await page.evaluate(() => window.tycoon.request('settings:change', { speed: 'relaxed' }));
  await button(page, 'Play again').click();
  await expect(page.getByRole('list', { name: 'Players' }).getByText('£400')).toHaveCount(3);
});
