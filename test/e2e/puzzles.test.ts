import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { saveText } from '../../app/saves/format';
import { unpacked } from '../../app/shared/puzzles/box';
import { nextPuzzle } from '../../app/shared/puzzles/progress';
import { blunderBy } from '../support/blunder';
import { button, expect, expectAccessible, test } from './support/app';
import { ask } from './support/saves';

test('puzzles are answered by keyboard and leave no game behind, and a mistake comes back as one', async ({
  launch,
}) => {
  const { page, folder } = await launch({
    settings: { language: 'en', speed: 'instant', coach: true, muted: true },
  });
  const player = async () => (await ask(page, 'players:read')).household.players[0];
  const heading = (name) => page.getByRole('heading', { name });

  await test.step('one is solved, with no help from the coach, and the next is missed', async () => {
    const box = JSON.parse(readFileSync('assets/puzzles.json', 'utf8')).map(unpacked);
    await button(page, 'Puzzles').click();
    await expect(page.getByText('Difficulty')).toBeVisible();
    await expect(page.getByText('to win')).toHaveCount(0);
    await expectAccessible(page);
    await page.keyboard.press(`${nextPuzzle(box, (await player()).puzzles, 'all').right + 1}`);
    await expect(heading('Solved!')).toBeVisible();
    await expect(page.getByText(`1 of ${box.length}`)).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Space');
    await expect(heading('Solved!')).toHaveCount(0);
    await page.keyboard.press(`${nextPuzzle(box, (await player()).puzzles, 'all').wrong + 1}`);
    await expect(heading('Not this time')).toBeVisible();
    await button(page, 'Back').click();
    expect((await ask(page, 'saves:list', 'autosaves')).games).toEqual([]);
  });

  await test.step('the results offer the mistake of a game', async () => {
    mkdirSync(path.join(folder, 'saves'), { recursive: true });
    writeFileSync(path.join(folder, 'saves', 'game.tycoon'), saveText(blunderBy((await player()).id)));
    await button(page, 'Saved games').click();
    await button(page, 'Open').click();
    await expect(button(page, 'Roll')).toBeVisible();
    const { view } = (await ask(page, 'app:hello')).game;
    const intent = { type: 'ACT', prompt: view.prompt, actions: [{ type: 'retire' }] };
    await ask(page, 'game:intent', { gameId: view.id, intent });
    await expect(button(page, 'Go to the seafront')).toBeVisible();
    await expect.poll(async () => (await player()).puzzles.mistakes.length, { timeout: 60_000 }).toBe(1);
    await expect(button(page, 'Go to the seafront')).toBeVisible();
    await button(page, 'Review').click();
    await expect(heading('Luck or play?')).toBeVisible();
    await button(page, 'Back').click();
    await button(page, 'Try it as a puzzle').click();
    await expect(page.getByText('From one of your own games')).toBeVisible();
    await button(page, 'Reject').click();
    await expect(page.getByText(/Orange.? up to/)).toBeVisible();
    await expect.poll(async () => (await player()).puzzles).toMatchObject({ tried: 3, mistakes: [] });
    await button(page, 'Back').click();
    await expect(heading('Results')).toBeVisible();
  });
});
