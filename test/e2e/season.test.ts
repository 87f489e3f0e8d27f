import { button, expect, expectAccessible, pressInMenu, test } from './support/app';

test('a challenge is chosen by keyboard, shows its goal, and is remembered by its host', async ({
  launch,
}) => {
  const { page } = await launch();
  await button(page, 'The season').click();
  await page.getByRole('radio', { name: /Three Odd Streets/ }).focus();
  await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Play')).toBeDisabled();
  await page.keyboard.press('ArrowDown');
  await expectAccessible(page);
  await button(page, 'Play').press('Enter');

  await expect(page.getByRole('region', { name: 'The goal' })).toContainText(
    'Hold a whole group of streets.',
  );
  await button(page, 'Roll').waitFor();
  await pressInMenu(page, 'Leave game');
  await expect(page.getByText('Gives up this try.')).toBeVisible();
  await expect(button(page, 'Finish now')).toHaveCount(0);
  await button(page, 'Retire').click();
  await page.locator('.panel').getByRole('button', { name: 'Retire' }).click();
  await button(page, 'The seafront').waitFor();
  await expect(page.getByRole('img', { name: 'Stars: 0 of 3' })).toBeVisible();
  await expectAccessible(page);
  // The judge does not know the goal, so it would blame the dice for the loss.
  await expect(button(page, 'Review')).toHaveCount(0);
  await button(page, 'Watch it back').click();
  await button(page, 'End').click();
  await expect(page.getByRole('heading', { name: 'Challenge lost' })).toBeVisible();
  await button(page, 'Back').click();

  await button(page, 'The seafront').click();
  await expect(page.getByText('You didn’t manage it last time!')).toBeVisible();
  await expect(button(page, 'Try again')).toBeEnabled();
});
