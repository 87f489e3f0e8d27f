import { lateGame } from '../support/late-game';
import { button, expect, expectAccessible, QUICK, pressInMenu, test } from './support/app';
import { sitAt } from './support/positions';

const chooseFromMenu = (app, label) =>
  app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    setImmediate(() => items.find((item) => item.label === wanted).click());
  }, label);

test('the title, its dialogs and set-up pass axe, and settings and the window’s size are kept', async ({
  launch,
}) => {
  const first = await launch();
  const { app, page } = first;
  await expect(button(page, 'New game')).toBeFocused();
  await expectAccessible(page);
  for (const [open, title] of [
    [() => button(page, 'How to play').click(), 'How to play'],
    [() => page.keyboard.press('?'), 'Keys'],
    [() => chooseFromMenu(app, 'About Property Tycoon'), 'About Property Tycoon'],
    [() => chooseFromMenu(app, 'Settings…'), 'Settings'],
  ]) {
    await open();
    await expect(page.getByRole('dialog', { name: title })).toBeVisible();
    await expectAccessible(page);
    if (title === 'Settings') await page.getByLabel('Dark').check();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await page.keyboard.press('m');
  await button(page, 'New game').click();
  const picker = button(page, 'Change the character of player 2');
  await picker.press('Enter');
  await expect(page.getByRole('radio', { name: 'Alf' })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(picker).toBeFocused();
  await expect(page.getByLabel('Name of player 2')).toHaveValue('Odette');
  await button(page, 'Change the token of player 1').click();
  await page.getByRole('radio', { name: 'Cat' }).click();
  await expect(page.locator(':popover-open')).toHaveCount(0);
  await expect(button(page, 'Change the token of player 1')).toHaveAccessibleDescription('Cat');
  await page.getByLabel('Name of player 2').fill('');
  await expectAccessible(page);
  const size = [Math.min(1111, await page.evaluate(() => screen.availWidth)), 650];
  await first.resize(...size);
  await app.close();

  const again = (await launch()).page;
  await button(again, 'Settings').click();
  await expect(again.getByLabel('Dark')).toBeChecked();
  await expect(again.getByRole('switch', { name: 'Mute', exact: true })).not.toBeChecked();
  expect(await again.evaluate(() => [outerWidth, outerHeight])).toEqual(size);
});

test('the coach advises, and leaving asks first with the clock stopped', async ({ launch }) => {
  const running = await launch({ settings: { ...QUICK, coach: true } });
  const { page } = running;
  await sitAt(running, lateGame({ dice: [[1, 2]] }, { at: 12 }, { minutes: 5 }));
  await expect(page.getByRole('list', { name: 'Where your next roll may end' })).toContainText(
    'Dunham Street',
  );
  await expect(page.getByText(/\d+% to win/)).toHaveCount(6);
  await page.keyboard.press('h');
  await expect(page.getByRole('list', { name: /^Heat map/ }).getByRole('listitem')).toHaveCount(40);
  await button(page, 'Roll').click();
  await expect(page.getByRole('note', { name: 'Coach' })).toContainText(/chance of winning is .*\d+%/);
  await expectAccessible(page);

  await pressInMenu(page, 'Leave game');
  await expect(button(page, 'Keep playing')).toBeFocused();
  await expect(page.locator('[aria-label=Pause]')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expect(page.getByRole('region', { name: 'Buy Rey Lane?' })).toBeFocused();
  await button(page, 'Buy for £160').click();
  // This advice comes from the coach's thread.
  await expect(page.getByRole('note', { name: 'Coach' })).toContainText(/^(Offer|Build|Mortgage|End)/);
  await pressInMenu(page, 'Leave game');
  await page.getByRole('dialog').getByRole('button', { name: 'Leave game' }).click();
  await expect(button(page, 'New game')).toBeVisible();
});

test('with motion and sound on, dice, tokens and money move, and then nothing does', async ({ launch }) => {
  const running = await launch({ settings: { speed: 'normal', hints: false, music: true } });
  const { page } = running;
  await sitAt(running, lateGame({ dice: [[1, 2]] }, { at: 7 }));
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (frames, timing) {
      window.animated.push([this.classList[0], frames.length]);
      return animate.call(this, frames, timing);
    };
  });
  await button(page, 'Roll').click();
  await expect(page.getByRole('region', { name: 'Rent for Granger Drive' })).toBeVisible();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const animated = await page.evaluate(() => window.animated);
  expect(animated.map(([what]) => what)).toEqual(['die', 'die', 'piece', 'flying-money']);
  // The start, and then the top and the end of each of three hops.
  expect(animated[2][1]).toBe(7);
});
