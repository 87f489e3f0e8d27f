import { button, expect, expectAccessible, test } from './support/app';
import { sitAt } from './support/positions';
import { ask } from './support/saves';

test('computers alone play from the title screen to the results, and again', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'New game').click();
  await page.getByLabel('Player 1 is').selectOption('hard');
  await button(page, 'House rules and options').click();
  await page.getByLabel('Starting cash').fill('400');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start game').click();

  await expect(page.getByRole('heading', { name: /wins!$/ })).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('table', { name: 'Ranking' }).getByText('Bankrupt')).toHaveCount(2);
  await expectAccessible(page);

  const gameNow = async () => (await ask(page, 'app:hello')).game;
  const { id } = (await gameNow()).view;
  await button(page, 'Rematch').click();
  await expect.poll(async () => (await gameNow()).view.id).not.toBe(id);
  expect((await gameNow()).entries.slice(0, 3)).toMatchObject(Array(3).fill({ type: 'began', cash: 400 }));
});

test('a person plays a whole game by keyboard alone', async ({ launch }) => {
  const { page } = await launch();
  const focused = () =>
    page.evaluate(
      () => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent,
    );
  const tabTo = async (name, key = 'Tab') => {
    for (let presses = 0; !name.test(await focused()); presses++) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press(key);
    }
  };
  await expect(button(page, 'New game')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Set up the table' })).toBeFocused();
  for (const [field, typed] of [
    [/^Remove player 3$/, '\n'],
    [/^House rules and options$/, '\n'],
    [/^Seed$/, '3'],
    [/^Starting cash$/, '500'],
    [/^Start game$/, '\n'],
  ]) {
    await tabTo(field);
    await page.keyboard.type(typed);
  }

  const next = page.locator('[data-default]:focus, .panel:focus, .bidding :focus, .winner').first();
  const results = page.getByRole('table', { name: 'Ranking' });
  const moment = () => page.evaluate(() => document.querySelector('main').textContent);
  const ownKey = () =>
    page.evaluate(() => document.querySelector('.panel [aria-keyshortcuts]')?.ariaKeyShortcuts);
  let bought = false;
  for (await next.waitFor(); !(await results.isVisible()); await next.waitFor()) {
    const before = await moment();
    // Buying one deed and passing on the rest makes for a short game.
    const buying = !bought && !before.includes('Short by') && /Buy for/.exec(before);
    const wanted = (buying || /Raise £\d+ and pay|Declare bankruptcy/.exec(before))?.[0];
    if (wanted) await tabTo(new RegExp(`^${wanted}`));
    if (buying) bought = true;
    await page.keyboard.press(
      ((!wanted && (await ownKey())) || 'Space').replace(/^.$/, (key) => key.toLowerCase()),
    );
    await page.waitForFunction((text) => document.querySelector('main')?.textContent !== text, before);
  }
  expect(bought).toBe(true);
  await expect(results.getByText('Bankrupt')).toHaveCount(1);
});

test('an abridged game plays out its round, and the richest wins', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  const players = [
    { at: 8, cash: 100, deeds: { 'Turing Heights': 0 } },
    { at: 8, cash: 499 },
  ];
  await sitAt(running, {
    minutes: 1,
    elapsedMs: 58_500,
    position: {
      players,
      dice: [
        [1, 2],
        [1, 2],
      ],
    },
  });
  await expect(page.getByText('Last round')).toBeVisible();
  for (const name of ['Roll', 'End turn', 'Roll', 'End turn']) await button(page, name).click();
  await expect(page.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Ranking' }).getByRole('row')).toHaveText([
    /Place/,
    /1 Ann.*£500/,
    /2 Bob.*£499/,
  ]);
});
