import { button, expect, expectAccessible, QUICK, test } from './support/app';
import { ask } from './support/saves';

test('a newcomer takes Alf’s lesson, wins it, and then has no countdown and no rating', async ({
  launch,
}) => {
  const { page } = await launch({ settings: { ...QUICK, hints: true, autoEndTurn: true } });
  await expect(button(page, 'Show me')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Show me').click();
  await expect(page.getByRole('status', { name: 'Lesson' })).toContainText('The aim');
  await expectAccessible(page);

  await button(page, 'Roll').click();
  await button(page, 'Buy for £180').waitFor();
  await ask(page, 'game:leave');
  await button(page, 'Continue').click();

  // Alf points only at what waits for the learner.
  const [pointed, next] = [page.locator('[data-pointed]'), button(page, 'Play a real game')];
  for (;;) {
    await pointed.or(next).waitFor();
    if (await next.isVisible()) break;
    await expect(page.locator('.finger')).toBeInViewport();
    const before = await page.locator('main').textContent();
    await pointed.press('Enter');
    await page.waitForFunction((text) => document.querySelector('main')?.textContent !== text, before);
  }
  await expectAccessible(page);
  await next.click();
  await expect(page.getByRole('note', { name: 'Hint' })).toContainText('Buy streets and charge rent');
  expect((await ask(page, 'app:hello')).game.view.setup.decisionSeconds).toBe(0);
  expect((await ask(page, 'players:read')).household.underway.flatMap(({ rated }) => rated)).toEqual([]);
  await ask(page, 'game:leave');
  await expect(button(page, 'Lesson')).toHaveAccessibleDescription('Play Alf again');
  await expect(button(page, 'Show me')).toBeHidden();
});
