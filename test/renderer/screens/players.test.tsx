import { STANDARD_BOARD } from '@property-tycoon/engine';
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { playerSchema } from '../../../app/shared/players/household';
import Dialogs from '../../../renderer/screens/dialogs/Dialogs';
import { FIRST_FORM, useForm } from '../../../renderer/screens/setup/form';
import SetupScreen from '../../../renderer/screens/setup/SetupScreen';
import { useApp } from '../../../renderer/state/app';
import { usePlayers } from '../../../renderer/state/players';
import { button, fakeBridge, findButton, showTable } from '../support/window';

const player = (name, more = {}) =>
  playerSchema.parse({ id: crypto.randomUUID(), name, portrait: 'dandy', ...more });
const [ANN, BOB, UNNAMED] = [player('Ann'), player('Bob'), player('Player 1', { isUnnamed: true })];
const house = (players, underway = []) =>
  act(() => usePlayers.setState({ household: { last: players[0].id, players, underway } }));

function showSetup(players) {
  usePlayers.setState({ household: null });
  useForm.setState(FIRST_FORM);
  house(players);
  const requests = fakeBridge((name) =>
    name === 'boards:list' ? [{ id: 'standard', board: STANDARD_BOARD }] : undefined,
  );
  render(<SetupScreen />);
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  const name = async (typed) => {
    await user.clear(screen.getByLabelText('Name of player 1'));
    await user.paste(typed);
  };
  return { user, name, requests };
}
const first = () => useForm.getState().seats[0];

test('set-up seats the last player, and a name or the list seats another, or a guest', async () => {
  const { user, name } = showSetup([BOB, ANN]);
  expect(first()).toMatchObject({ name: 'Bob', player: BOB.id });
  expect(screen.getByText(/^Rated:/)).toBeInTheDocument();
  await name('ann');
  expect(first().player).toBe(ANN.id);
  await name('Gran');
  expect([first().player, findButton('Keep as a player')]).toEqual([undefined, expect.anything()]);
  await user.selectOptions(screen.getByLabelText('Player 2 is'), 'Bob');
  expect(screen.getByText('Not rated: a guest has no rating.')).toBeInTheDocument();
});

test('the first name that is typed for "Player 1" becomes theirs', async () => {
  const { user, name, requests } = showSetup([UNNAMED]);
  await name('Ann');
  await user.click(button('Start game'));
  expect(requests).toContainEqual(['players:edit', { id: UNNAMED.id, name: 'Ann', portrait: 'dandy' }]);
});

test('the form follows a player who is renamed, and drops one who is deleted', async () => {
  await act(async () => showSetup([ANN, BOB]));
  house([{ ...ANN, name: 'Nan' }, BOB]);
  expect(first().name).toBe('Nan');
  house([BOB]);
  expect(first()).toMatchObject({ name: 'Bob', player: BOB.id });
});

test('a take-back in a rated game is asked about first', async () => {
  HTMLDialogElement.prototype.showModal ??= () => undefined;
  HTMLDialogElement.prototype.close ??= () => undefined;
  const { game, press, cashOf } = showTable({ position: { dice: [[1, 2]], actions: ['roll'] } });
  house([ANN], [{ id: game.view.id, rated: [ANN.id] }]);
  await press(/^Buy/);
  const spent = cashOf(0);
  await press('Take back');
  expect([useApp.getState().dialog, cashOf(0)]).toEqual(['unrate', spent]);
  render(<Dialogs name="unrate" />);
  await userEvent.click(document.querySelector('dialog .primary'));
  expect(cashOf(0)).toBeGreaterThan(spent);
});
