import { button, expect, expectAccessible, test } from './support/app';

test('a child sets up Pocket Money, and plays it to the end by its pictures', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'Pocket Money' }).check();
  await expect(page.locator('.seats')).not.toContainText(/auction|trade|station/);
  await button(page, 'House rules and options').click();
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start game').click();
  await expect(page.locator('.in-pictures .dock .next')).toHaveText('Roll');
  await expectAccessible(page);

  // Only a person's questions have these buttons, so each stays until it is pressed.
  const answer = page.locator('.panel .yes, .panel [data-default], .dock [data-default]');
  const results = page.locator('.outcome');
  for (;;) {
    await answer.or(results).first().waitFor();
    if (await results.isVisible()) break;
    const before = await page.locator('main').textContent();
    expect(before).not.toMatch(/mortgage|auction|trade/i);
    await answer.first().press('Enter');
    await page.waitForFunction((text) => document.querySelector('main')?.textContent !== text, before);
  }
  await expect(page.getByRole('heading', { name: /wins?!$/ })).toBeVisible();
});
