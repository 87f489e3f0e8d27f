import { readFileSync } from 'node:fs';
import { messageKey } from '../../app/shared/language';
import { LANGUAGES } from '../../app/shared/languages';
import { readCatalogue } from '../../build/languages/catalogues';
import { lateGame } from '../support/late-game';
import { button, expect, expectAccessible, pressInMenu, test } from './support/app';
import { sitAt } from './support/positions';
import { ask, dropFile, FIXTURE, inMain } from './support/saves';

function wordsOf(language) {
  const { messages } = readCatalogue(language);
  return (english, context = undefined) => messages[messageKey(english, context)];
}

const firstMenu = (app) =>
  inMain(app, ({ Menu }) => Menu.getApplicationMenu().items.at(process.platform === 'darwin' ? 1 : 0).label);

test('the language changes in mid-game, and the game goes on in another after a restart', async ({
  launch,
}) => {
  const running = await launch();
  const { app, page } = running;
  await sitAt(running, lateGame({ dice: [[1, 2]] }, { at: 2 }));
  await button(page, 'Roll').click();
  await expect(page.getByRole('log')).toContainText('Ann pays £200 Income Tax');

  await pressInMenu(page, 'Settings');
  let label = 'Language';
  await page.getByRole('combobox', { name: label }).focus();
  for (const language of ['es', 'fr', 'de']) {
    const say = wordsOf(language);
    await page.getByRole('combobox', { name: label }).selectOption({ label: LANGUAGES[language] });
    label = say('Language');
    await expect(page.getByRole('combobox', { name: label })).toBeFocused();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('[role=log]')).toContainText(say('Income Tax', 'board'));
    await expect(page.locator('[role=log]')).not.toContainText('pays');
    expect(await firstMenu(app)).toBe(say('&Game'));
  }
  await page.keyboard.press('Escape');
  await expect(page.getByText('1.212 £', { exact: true })).toBeVisible();
  await expect(button(page, /^Rey Lane/)).toBeVisible();
  await expectAccessible(page);
  await dropFile(page, 'empty.tycoon', Buffer.from(''));
  await expect(page.getByRole('alert').filter({ hasText: 'empty.tycoon' })).toContainText(
    wordsOf('de')('the file is empty'),
  );
  await ask(page, 'settings:change', { language: 'fr' });
  await app.close();

  const say = wordsOf('fr');
  const again = (await launch()).page;
  await button(again, say('Continue')).click();
  await expect(again.getByRole('log')).toContainText(say('Income Tax', 'board'));
});

test('a change of language keeps what was typed, and a replay’s place', async ({ launch }) => {
  const { page } = await launch();
  const say = wordsOf('de');
  const inGerman = async (check) => {
    await ask(page, 'settings:change', { language: 'de' });
    await check();
    await ask(page, 'settings:change', { language: 'en' });
  };

  await button(page, 'New game').click();
  await button(page, 'House rules and options').click();
  await page.getByLabel('Go bonus').fill('1,077');
  await inGerman(() => expect(page.getByLabel(say('Go bonus'))).toHaveValue('1077'));
  await page.getByLabel('Name of this mix').fill('Sunday');
  await inGerman(() => expect(page.getByLabel(say('Name of this mix'))).toHaveValue('Sunday'));
  await button(page, 'Back').click();
  await button(page, 'Back').click();

  await button(page, 'Boards').click();
  await button(page, 'Edit a copy').first().click();
  await page.getByRole('radio', { name: 'Board' }).check();
  await button(page, 'Paste street names…').click();
  await page.getByLabel('Street names, in order from Go').fill('Mill Lane');
  await inGerman(() =>
    expect(page.getByLabel(say('Street names, in order from Go'))).toHaveValue('Mill Lane'),
  );
  await button(page, 'Cancel').click();

  await dropFile(page, 'old.tycoon', readFileSync(FIXTURE));
  await page.getByRole('log').waitFor();
  await ask(page, 'game:leave');
  await button(page, 'Saved games').click();
  await button(page, 'Watch it back').click();
  await page.getByRole('slider').fill('3');
  await inGerman(() =>
    expect(page.getByRole('slider', { name: say('Moment of the game') })).toHaveValue('3'),
  );
});
