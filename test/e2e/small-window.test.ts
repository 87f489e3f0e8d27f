import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { saveText } from '../../app/saves/format';
import { playedSave } from '../support/saves';
import { button, expect, QUICK, test } from './support/app';
import { ask, dropFile, inMain } from './support/saves';

/** All that stops a screen from being used: what cannot be scrolled to, or lies under something else. */
function obstacles() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const nameOf = (element) => (element.ariaLabel ?? element.textContent).slice(0, 40) || element.className;
  const found = [];
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const all = [root, ...root.querySelectorAll('*')].filter((element) => element.checkVisibility());
  for (const control of all.filter((element) => element.matches('button, input, select, textarea'))) {
    const { width, height } = control.getBoundingClientRect();
    // A radio button is drawn by its label.
    if (width < 3 || height < 3 || getComputedStyle(control).pointerEvents === 'none') continue;
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y } = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!(control.closest('label') ?? control).contains(top)) found.push(`covered: ${nameOf(control)}`);
  }
  for (const element of [document.documentElement, ...all]) {
    // A script can scroll what a player cannot.
    if (element.scrollTop > 2 && !scrolls(element)) found.push(`cut off: ${element.className}`);
    if (element.matches('.page-body, .dialog-body') && element.scrollWidth > element.clientWidth + 1)
      found.push(`too wide: ${element.className}`);
    const isSlit = element.clientHeight < 80 && element.scrollHeight > element.clientHeight + 40;
    if (scrolls(element) && isSlit) found.push(`a slit: ${element.className}`);
    element.scrollTop = 0;
  }
  return found;
}

for (const textSize of [100, 200]) {
  test(`every screen and dialog is usable on a 1092x560 desktop, with text at ${textSize}%`, async ({
    launch,
  }) => {
    test.slow();
    const { app, page, folder } = await launch({ settings: { ...QUICK, textSize } });
    // What is left inside the frame, the title bar and the menu of Windows.
    await inMain(app, ({ BrowserWindow, screen }) => {
      const [window] = BrowserWindow.getAllWindows();
      window.setMinimumSize(0, 0);
      window.setContentSize(Math.min(1076, screen.getPrimaryDisplay().workArea.width), 500);
    });
    await expect.poll(() => page.evaluate(() => innerHeight)).toBeLessThanOrEqual(500);
    const seats = ['person', 'person', 'normal', 'easy', 'easy', 'hard'];
    const save = playedSave({ seats }, ({ round, decision }) => round >= 3 && decision.kind === 'roll');
    mkdirSync(path.join(folder, 'saves'), { recursive: true });
    writeFileSync(path.join(folder, 'saves/game.tycoon'), saveText(save));

    const found = [];
    /** Looks at what is on show once `mark` is, in English and in German, whose words are the longest. */
    const look = async (name, mark) => {
      await expect(page.locator(mark).first()).toBeVisible();
      for (const language of ['de', 'en']) {
        await ask(page, 'settings:change', { language });
        await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
        found.push(...(await page.evaluate(obstacles)).map((one) => `${name}, ${language}: ${one}`));
      }
    };
    const visit = async (name, mark) => {
      await button(page, name).first().click();
      await look(name, mark);
    };
    const back = () => button(page, 'Back').click();
    const dismiss = async () => {
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    };
    const command = (name) =>
      inMain(
        app,
        ({ BrowserWindow }, sent) =>
          BrowserWindow.getAllWindows()[0].webContents.send('push', 'menu:command', sent),
        name,
      );
    const dialogs = async (...names) => {
      for (const name of names) {
        await command(name);
        await look(name, 'dialog[open]');
        await dismiss();
      }
    };

    await look('title', '.title-menu');
    await dialogs('settings', 'howToPlay', 'keys', 'about');
    await visit('Today’s game', '.day-rivals');
    await dismiss();
    await visit('Players', '.player-card');
    await visit('New player', 'dialog[open]');
    await dismiss();
    await back();
    await visit('New game', '.overview');
    await expect(button(page, 'Start game')).toBeInViewport({ ratio: 1 });
    await visit('House rules and options', '.house-rules');
    await back();
    await back();

    await visit('Boards', '.thumbnail');
    await dropFile(page, 'ville.csv', readFileSync('test/app/boards/faults/board-in-finnish.csv'));
    await look('columns', 'dialog[open] select');
    await dismiss();
    await visit('Edit a copy', '.editor');
    for (const tab of ['Groups', 'Cards', 'Board']) {
      await page.getByRole('radio', { name: tab, exact: true }).check();
      await look(tab, '.editor-form');
    }
    await visit('Export…', 'dialog[open]');
    await dismiss();
    await back();
    await back();

    await visit('Saved games', '.seated');
    await button(page, 'Open').click();
    await expect(page.getByRole('log')).toBeAttached();
    await dialogs('save', 'players', 'finish', 'leave');
    await ask(page, 'game:leave');
    const over = playedSave(
      { seats, rules: { ...save.session.game.table.rules, roundLimit: 10 } },
      () => false,
    );
    await dropFile(page, 'over.tycoon', Buffer.from(saveText(over)));
    await look('results', '.outcome');
    for (const [name, mark] of [
      ['Statistics', '.plot'],
      ['Watch it back', '.transport'],
      ['Review', '.scrub'],
    ]) {
      await visit(name, mark);
      await back();
    }
    await button(page, 'Title screen').click();
    await visit('History', '.seated');
    expect(found).toEqual([]);
  });
}
