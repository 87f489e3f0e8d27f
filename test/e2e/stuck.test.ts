import { stuckSession } from '../support/test-game';
import { button, expect, expectAccessible, test } from './support/app';
import { sitAt } from './support/positions';

test('a stuck table says so, and can be counted up', async ({ launch }) => {
  const running = await launch();
  const { page } = running;
  await sitAt(running, { session: stuckSession({ seats: ['person', 'keen'] }) });
  const note = page.getByRole('note', { name: 'The game is stuck' });
  await expect(note).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, '.note');
  await button(page, 'Count up').click();
  await button(page, 'Finish now').click();
  await expect(note).toBeHidden();
});
