import { screen } from '@testing-library/react';
import { useApp } from '../../../renderer/state/app';
import { stuckSession } from '../../support/test-game';
import { showTable } from '../support/window';

const note = () => screen.queryByLabelText('The game is stuck');

test('a stuck table says so until the players choose to play on', async () => {
  const { press } = showTable({ session: stuckSession() });
  expect(note()).toHaveTextContent('without a trade, these rents may never ruin anybody');
  await press('Keep playing');
  expect(note()).toBeNull();
});

test('Count up asks before it finishes the game', async () => {
  const { press, game } = showTable({ session: stuckSession() });
  await press('Count up');
  expect([useApp.getState().dialog, game.view.table.timeUp]).toEqual(['finish', false]);
});
