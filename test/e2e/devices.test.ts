import { lateGame } from '../support/late-game';
import { button, expect, expectAccessible, test } from './support/app';
import { controllerOf } from './support/controller';
import { sitAt } from './support/positions';

const keysOf = (page, ...names) => names.map((name) => button(page.getByRole('dialog'), name));

test('a controller plays a whole game, from the title to the results', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, 'New game')).toBeFocused();
  const pad = await controllerOf(page);
  const legend = page.getByRole('complementary', { name: 'Controller' });

  await pad.plug(true);
  await pad.choose(button(page, 'Settings'));
  await expect(legend).toContainText('A Choose');
  const volume = page.getByRole('slider').first();
  await pad.steerTo(volume);
  const loudness = Number(await volume.inputValue());
  await pad.press('left');
  await expect(volume).toHaveValue(String(loudness - 5));
  await pad.press('B');

  await pad.choose(button(page, 'New game'), button(page, 'Remove player 3'));
  await pad.choose(page.getByLabel('Player 2 is'), ...keysOf(page, /Hard/));
  await expect(page.getByLabel('Player 2 is')).toHaveValue('hard');
  await pad.choose(page.getByRole('textbox').first(), ...keysOf(page, 'J', 'O'));
  await expectAccessible(page, 'dialog');
  await pad.choose(...keysOf(page, 'Done'), button(page, 'House rules and options'));
  await pad.choose(page.getByLabel('Seed'), ...keysOf(page, '3', 'Done'));
  await pad.choose(page.getByLabel('Round limit'), ...keysOf(page, '9', 'Done'));
  await pad.choose(page.getByLabel('Lap before buying'));
  await pad.choose(page.getByLabel('Starting cash'), ...keysOf(page, '9', '0', '0'));
  await pad.choose(...keysOf(page, 'Done'));
  await pad.press('Menu');
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Jo£900');

  const next = page.locator('[data-default]:focus, .panel:focus, .bidding :focus, .winner').first();
  const results = page.getByRole('table', { name: 'Ranking' });
  const wishes = [/^Buy for/, /^Raise £\d+ and pay|^Declare bankruptcy/];
  let hasBid = false;
  for (await next.waitFor(); !(await results.isVisible()); await next.waitFor()) {
    const before = await page.locator('main').textContent();
    const wanted = button(page, new RegExp(wishes.map(({ source }) => source).join('|')));
    // One deed is bought, one is bid for, and the rest are passed.
    if ((await wanted.count()) > 0 && !before.includes('Short by')) {
      await pad.choose(wanted.first());
      wishes.splice(0, wishes.length - 1);
    } else if (!hasBid && (await button(page, 'Bid').isVisible())) {
      await pad.choose(button(page, '£10 more'), button(page, 'Bid'));
      await expect(page.getByRole('log')).toContainText(/Jo (bids|wins)/);
      hasBid = true;
    } else await pad.press((await page.locator('.panel [data-pad=X]').count()) > 0 ? 'X' : 'A');
    await page.waitForFunction((text) => document.querySelector('main')?.textContent !== text, before);
  }
  expect([wishes.length, hasBid]).toEqual([1, true]);
  await expect(results).toContainText('Jo');

  await pad.plug(false);
  await expect(legend).toBeHidden();
  const polls = await pad.polls();
  await button(page, 'Rematch').click();
  await page.getByRole('log').waitFor();
  expect(await pad.polls()).toBe(polls);
});

test('a finger reads deeds and reasons, and bids with no keyboard', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  const screen = await page.context().newCDPSession(page);
  const touch = async (control) => {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  };
  const lift = (type = 'touchEnd') => screen.send('Input.dispatchTouchEvent', { type, touchPoints: [] });
  const tap = async (...controls) => {
    for (const control of controls) await touch(control).then(() => lift());
  };
  const tipOf = (control) =>
    expect.poll(() => control.evaluate((one) => getComputedStyle(one, '::after').content));

  await sitAt(running, lateGame({ dice: [[1, 2]] }, { at: 12, cash: 9000 }));
  await tap(button(page, /^Rey Lane/));
  await expect(page.locator('.deed-popover')).toBeVisible();
  await expect(button(page, 'Cheer Bob')).toHaveCSS('opacity', '1');
  await touch(button(page, 'Build'));
  await tipOf(button(page, 'Build')).toContain('mortgage');
  await lift('touchCancel');

  await tap(button(page, 'Roll'), button(page, 'Pass'), button(page, 'Bid'));
  await tipOf(button(page, 'Bid')).toContain('a whole number');
  await tap(
    page.getByLabel('Amount', { exact: true }),
    ...keysOf(page, '8', '0', '0', '0', 'Done'),
    button(page, '£100 more'),
    button(page, 'Bid'),
  );
  await expect(page.getByRole('log')).toContainText('Ann wins Rey Lane at auction for £8,100.');
});
