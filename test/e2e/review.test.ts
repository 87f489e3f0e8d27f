import { PRESETS } from '@property-tycoon/engine';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { saveText } from '../../app/saves/format';
import { playedSave } from '../support/saves';
import { button, expect, expectAccessible, test } from './support/app';
import { holdTask } from './support/clock';
import { ask, FIXTURE } from './support/saves';
import { recordOf } from '../support/test-game';

const act = async (page, type) => {
  const { view } = (await ask(page, 'app:hello')).game;
  await ask(page, 'game:intent', {
    gameId: view.id,
    intent: { type: 'ACT', prompt: view.prompt, actions: [{ type }] },
  });
};

function shelve(folder, shelf, save) {
  mkdirSync(path.join(folder, shelf), { recursive: true });
  writeFileSync(path.join(folder, shelf, 'game.tycoon'), saveText(save));
}

test('a game is reviewed from Results and History, and a mistake is tried again', async ({ launch }) => {
  const { page, folder } = await launch();
  const isAnnsRoll = ({ round, turn, decision }) => round >= 6 && turn === 0 && decision.kind === 'roll';
  const save = playedSave({ rules: { ...PRESETS.tycoon, trading: false } }, isAnnsRoll);
  const moves = recordOf(save.session).length;
  const slider = page.getByRole('slider', { name: 'Moment of the game' });
  shelve(folder, 'saves', save);
  await button(page, 'Saved games').click();
  await button(page, 'Open').click();
  await expect(button(page, 'Roll')).toBeVisible();
  await act(page, 'retire');

  await test.step('the graph moves the replay', async () => {
    await button(page, 'Review').click();
    await expect(slider).toHaveAttribute('aria-valuetext', /Ann 0% and Bob 100%/);
    await expect(page.getByText('Ann’s own decisions cost the most.')).toBeVisible();
    await page.locator('.scrub').click();
    await expect.poll(async () => Math.abs((await slider.inputValue()) - moves / 2)).toBeLessThan(2);
    await page.keyboard.press('Home');
    await expect(slider).toHaveValue('0');
  });

  await test.step('a mistake is shown where it was made, in both themes', async () => {
    await button(page, /^A mistake.*You retired\./).click();
    await expect(slider).toHaveValue(`${moves}`);
    await expect(page.getByText('Better: Roll')).toBeVisible();
    for (const theme of ['dark', 'light']) {
      await ask(page, 'settings:change', { theme });
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
      await expectAccessible(page);
    }
    await page.getByRole('combobox', { name: 'Whose game' }).selectOption({ label: 'Bob' });
    await expect(page.getByRole('heading', { name: 'Bob’s decisions' })).toBeVisible();
    await button(page, 'Back').click();
    await button(page, 'Title screen').click();
  });

  await test.step('History has each person’s progress, and the way back to the mistake', async () => {
    await button(page, 'History').click();
    await expect(page.getByText('Too early to tell')).toHaveCount(2);
    await expectAccessible(page);
    await button(page, 'Review').click();
    await button(page, /You retired\./).click();
    await button(page, 'Try again from here').click();
    await expect(button(page, 'Roll')).toBeVisible();
    expect((await ask(page, 'saves:list', 'autosaves')).games).toMatchObject([
      { branch: true, table: { players: save.session.game.table.players } },
    ]);
  });
});

test('a long review shows its graph first and can be left, and a save of version 1 is reviewed', async ({
  launch,
}) => {
  const { app, page, folder } = await launch();
  await holdTask(app, 'findings');
  const endless = {
    seats: ['person', 'person'],
    rules: { ...PRESETS.tycoon, trading: false, startingCash: 100_000 },
  };
  shelve(
    folder,
    'history',
    playedSave(endless, ({ round }) => round === 800),
  );
  cpSync(FIXTURE, path.join(folder, 'saves/old.tycoon'));
  await button(page, 'History').click();
  await button(page, 'Review').click();
  await expect(page.locator('.scrub')).toBeVisible();
  await expect(page.getByRole('progressbar', { name: 'Moves reviewed' })).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Back').click();
  await button(page, 'Saved games').click();
  await button(page, 'Review').click();
  await expect(page.getByRole('heading', { name: 'Luck or play?' })).toBeVisible();
});
