// The pastimes away from the table, and what the player's record must hold after any kill.

import { randomBelow } from '@property-tycoon/engine/rules';
import assert from 'node:assert/strict';
import { SaveLibrary } from '../../app/saves/library';
import { standingOf } from '../../app/shared/season/goal';
import { challengeOf } from '../../app/shared/season/season';
import { pick } from '../../build/training/matches';
import { ask } from '../e2e/support/saves';

const SAVE_EVERY = 8;

const numberIn = (name) => Number(/^Town (\d+)$/.exec(name)?.[1]);

/** Every verdict that was shown is counted, and no answer is counted twice. */
export async function puzzles(
  { page, random, player, press, count, repeat },
  before = { shown: 0, given: 0 },
) {
  const { tried } = player.puzzles;
  assert.ok(tried >= before.shown, `${before.shown} verdicts were shown, and ${tried} kept`);
  assert.ok(tried <= before.given, `${before.given} puzzles were answered, and ${tried} counted`);
  const seen = { shown: tried, given: tried };
  const verdict = page.locator('.solution.right');
  await press('Puzzles');
  await page.locator('.puzzles-screen .panel').waitFor();
  repeat(async () => {
    seen.given++;
    await page.keyboard.press(pick(random, '1', '2'));
    await verdict.waitFor();
    seen.shown++;
    count('puzzles');
    await page.keyboard.press('Space');
    await verdict.waitFor({ state: 'detached' });
  });
  return seen;
}

/** The board is renamed over and over, and now and then saved. It must come back under the last name that was heard, or a later one. */
export async function editor({ page, random, label, buttons, press, count, repeat }, before) {
  const field = page.getByRole('textbox', { name: label('Board name') });
  const isUnsaved = Boolean(await ask(page, 'editor:read'));
  await press('Boards');
  if (isUnsaved || !before) await press(isUnsaved ? 'Carry on editing' : 'Edit a copy');
  else {
    // A kill in the middle of a board's first save leaves the work to be saved as a second board.
    const own = (await ask(page, 'boards:list')).flatMap(({ board, builtIn }) =>
      builtIn ? [] : numberIn(board.name),
    );
    await buttons('Edit')
      .nth(own.indexOf(Math.max(...own)))
      .dispatchEvent('click');
  }
  await page.getByRole('radio', { name: label('Board'), exact: true }).check({ force: true });
  const found = before ? numberIn(await field.inputValue()) : 0;
  if (before)
    assert.ok(found >= before.heard && found <= before.typed, `Town ${before.heard} came back as ${found}`);
  const seen = { heard: found, typed: found };
  const rename = async () => {
    await field.fill(`Town ${++seen.typed}`);
    if (pick(random, true, false)) await field.press('Enter');
    // Requests are answered in order, so the work has been written by then.
    await ask(page, 'boards:cancelBalance');
    seen.heard = seen.typed;
    count('edits');
  };
  await rename();
  repeat(async () => {
    await rename();
    if (randomBelow(random, SAVE_EVERY) > 0) return;
    await field.press('Enter');
    await press('Save to library');
    count('boards saved');
  });
  return seen;
}

/** `shown` is the player as the window last had them, and `rated` are the origins of all the games that were ever rated. */
export function checkEarnings(folder, { players: [player], underway }, { shown = player, rated }) {
  const library = new SaveLibrary(folder, {});
  const { games, unreadable } = library.list('history');
  assert.deepEqual(unreadable, []);
  const stars = {};
  for (const { ref, setup, table } of games) {
    assert.ok(!underway.some(({ id }) => id === ref.id), 'a finished game has not been credited');
    const challenge = challengeOf(setup);
    if (!challenge) continue;
    const won = standingOf(challenge, table, library.read(ref).session.log).stars;
    stars[challenge.id] = Math.max(stars[challenge.id] ?? 0, won);
  }
  const kept = Object.fromEntries(Object.entries(player.season).map(([id, record]) => [id, record.stars]));
  assert.deepEqual(
    kept,
    stars,
    `the stars are ${JSON.stringify(kept)}, and History has ${JSON.stringify(stars)}`,
  );
  const counted = rated.size - underway.filter((game) => game.rated.length > 0).length;
  assert.equal(player.rating.games, counted, `${counted} rated games were counted as ${player.rating.games}`);
  assert.equal(player.id, shown.id, 'the player has been replaced');
  assert.ok(player.rating.games >= shown.rating.games, 'a rating that was shown is lost');
  assert.ok(
    shown.puzzles.solved.every((id) => player.puzzles.solved.includes(id)),
    'a solved puzzle is lost',
  );
}
