import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { requestSchemas } from '../../../app/shared/contract/messages';
import { FIRST_DRAFT, useDraft } from '../../../renderer/screens/setup/draft';
import SetupScreen from '../../../renderer/screens/setup/SetupScreen';
import { button, fakeBridge } from '../support/window';

function showSetup() {
  useDraft.setState(FIRST_DRAFT);
  const requests = fakeBridge((name) =>
    name === 'boards:list' ? [{ id: 'standard', board: STANDARD_BOARD }] : undefined,
  );
  render(<SetupScreen />);
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  const retype = async (label, text) => {
    await user.clear(screen.getByLabelText(label));
    if (text) await user.paste(text);
  };
  const start = async () => {
    await user.click(button('Start game'));
    const payload = requests.find(([name]) => name === 'game:start')?.[1];
    return payload && requestSchemas['game:start'].parse(payload);
  };
  return { user, retype, start };
}

test('the default is one person, seated first, and two computers', async () => {
  const { setup, seed } = await showSetup().start();
  expect(setup.seats.map(({ playedBy }) => playedBy)).toEqual(['person', 'normal', 'normal']);
  expect(setup).toMatchObject({ rules: PRESETS.tycoon, minutes: null, decisionSeconds: 60 });
  expect(seed).toBeNull();
});

test.each([
  ['Name of player 1', '  ', 'Enter a name.'],
  ['Name of player 3', ' CAPTAIN', 'Another player already has this name.'],
  ['Name of player 1', 'x'.repeat(17), 'That name is too long: use 16 characters at most.'],
  ['Starting cash', '-5', 'Enter a whole number from 0 to 100,000.'],
  ['Seed', '1e3', 'Enter a whole number from 0 to 4,294,967,295.'],
])('%s of "%s" gets a message beside it, and no game starts', async (label, text, message) => {
  const { retype, start } = showSetup();
  await retype(label, text);
  expect(await start()).toBeUndefined();
  expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message);
  expect(screen.getByLabelText(label)).toHaveFocus();
});

test('an abridged game lasts 1 to 180 minutes', async () => {
  const { user, retype, start } = showSetup();
  await user.click(screen.getByLabelText('Abridged'));
  for (const minutes of ['0', '181']) {
    await retype('Minutes', minutes);
    expect(await start()).toBeUndefined();
  }
  await retype('Minutes', '180');
  expect((await start()).setup.minutes).toBe(180);
});

test('there are two to six seats, and choosing a taken token swaps it', async () => {
  const { user, start } = showSetup();
  await user.click(button('Remove player 3'));
  expect(button('Remove player 2')).toHaveAccessibleDescription('A game needs two players.');
  for (let click = 0; click < 5; click++) await user.click(button('Add player'));
  await user.selectOptions(screen.getByLabelText('Token of player 1'), 'cat');
  const { seats } = (await start()).setup;
  expect(seats.map(({ token }) => token)).toEqual(['cat', 'smartphone', 'ship', 'hatstand', 'boot', 'iron']);
});

test('a preset sets every rule, and each can then be changed', async () => {
  const { user, retype, start } = showSetup();
  await retype('Go bonus', 'lots');
  await user.click(screen.getByLabelText('Classic'));
  await user.click(screen.getByLabelText('Auctions'));
  await retype('Starting cash', '£2,000');
  expect(screen.getByText('Your own mix of rules.')).toBeInTheDocument();
  expect((await start()).setup.rules).toEqual({ ...PRESETS.classic, auctions: false, startingCash: 2000 });
});

test('a double click removes one player, not two', async () => {
  const { user } = showSetup();
  await user.click(button('Add player'));
  for (const detail of [1, 2]) fireEvent.click(button('Remove player 2'), { detail });
  expect(useDraft.getState().seats.map(({ name }) => name)).toEqual(['Player 1', 'Colonel', 'Mayor']);
});
