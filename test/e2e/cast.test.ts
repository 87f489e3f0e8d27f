import { lateGame } from '../support/late-game';
import { button, expect, expectAccessible, QUICK, test } from './support/app';
import { holdNotices } from './support/clock';
import { sitAt } from './support/positions';

for (const look of [
  { theme: 'light', textSize: 100 },
  { theme: 'dark', textSize: 200 },
]) {
  test(`haggling in the smallest window, ${look.theme} at ${look.textSize}%`, async ({ launch }) => {
    const running = await launch({ settings: { ...QUICK, ...look } });
    const { page } = running;
    await holdNotices(page);
    await running.resize(1024, 640);
    await sitAt(running, lateGame({}, { cash: 9000 }));
    await button(page, 'Taunt Bob').click();
    await expect(page.locator('.aside')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await button(page, 'Trade').click();
    await page.getByLabel('Trade with').selectOption('With Dee');
    await page.locator('.hand-card', { hasText: /Wookie Hole/ }).click();
    await page.locator('.hand-card', { hasText: /Hove Station/ }).click();
    await button(page, 'What would you take?').click();
    await expect(button(page, /^Agree/)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, '.centre');

    await button(page, 'Cancel').click();
    await button(page, 'Trade').click();
    await page.locator('.hand-card', { hasText: /Ibis Close/ }).click();
    await page.locator('.hand-card', { hasText: /Edison Water/ }).click();
    await button(page, 'Send offer').click();
    await expect(button(page, 'Accept')).toBeInViewport({ ratio: 1 });
    const givenUp = page.locator(look.textSize === 200 ? '.given-up' : '.deed-card', {
      hasText: 'Edison Water',
    });
    await expect(givenUp).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, '.centre');
    await button(page, 'Accept').click();
    await expect(page.getByRole('log')).toContainText(
      /Ann accepts, and gives Edison Water and £[\d,]+ to Bob for/,
    );
  });
}

test('all of an offer of three deeds is in sight, with the coach on', async ({ launch }) => {
  const running = await launch({ settings: { ...QUICK, coach: true } });
  const { page } = running;
  await running.resize(1024, 640);
  await sitAt(running, { ...lateGame(), seats: Array(6).fill('person') });
  await button(page, 'Trade').click();
  for (const name of [/The Old Creek/, /Gangsters Paradise/, /Sirat Mews/])
    await page.locator('.hand-card', { hasText: name }).click();
  await button(page, 'Send offer').click();
  await expect(page.locator('.deed-card')).toHaveCount(3);
  for (const part of [...(await page.locator('.deed-card').all()), page.getByText('Completes Brown for Bob')])
    await expect(part).toBeInViewport({ ratio: 1 });
});
