import { messageKey } from '@property-tycoon/engine/internal';
import { LANGUAGES } from '../../app/shared/languages';
import { readCatalogue } from '../../build/languages/catalogues';
import { lateGame } from '../support/late-game';
import { button, expect, expectAccessible, test } from './support/app';
import { sitAt } from './support/positions';
import { ask, dropFile, inMain } from './support/saves';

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

  await button(page, 'Settings').click();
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
  await expect(page.getByText('1.212')).toBeVisible();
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
