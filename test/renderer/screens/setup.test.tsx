import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { measureLength } from '../../../app/boards/length';
import { requestSchemas } from '../../../app/shared/contract/messages';
import sandcastleBay from '../../../assets/boards/sandcastle-bay.json';
import LibraryScreen from '../../../renderer/screens/editor/LibraryScreen';
import { FIRST_FORM, useForm } from '../../../renderer/screens/setup/form';
import SetupScreen from '../../../renderer/screens/setup/SetupScreen';
import { button, clickAt, fakeBridge, findButton } from '../support/window';

jest.mock('../../../renderer/screens/editor/BalancePage', () => ({}));
// jsdom has no popovers.
HTMLElement.prototype.hidePopover = () => undefined;

const replied = () => act(async () => {});

function showSetup(settings = {}, own = []) {
  useForm.setState(FIRST_FORM);
  const library = [
    { id: 'standard', board: STANDARD_BOARD },
    { id: 'sandcastle-bay', board: sandcastleBay },
    ...own,
  ];
  const lengthOf = ({ boardId, ...trial }) =>
    measureLength({ ...trial, board: library.find(({ id }) => id === boardId).board, games: 4 });
  const requests = fakeBridge((name, payload) => {
    if (name === 'boards:lengths') return requestSchemas[name].parse(payload).map(lengthOf);
    return name === 'boards:list' ? library : undefined;
  }, settings);
  render(<SetupScreen />);
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  const turnOver = () => user.click(button(/^(House rules and options|Players and game)$/));
  const retype = async (label, text) => {
    if (!screen.queryByLabelText(label)) await turnOver();
    await user.clear(screen.getByLabelText(label));
    if (text) await user.paste(text);
  };
  const start = async () => {
    await user.click(button('Start game'));
    const payload = requests.find(([name]) => name === 'game:start')?.[1];
    return payload && requestSchemas['game:start'].parse(payload);
  };
  return { user, retype, start, turnOver, requests };
}

test.each([
  ['a newcomer has no countdown', [], 0],
  ['one who has been offered a street has the usual one', ['buy'], 60],
])('%s', async (_, hintsSeen, seconds) => {
  const { start } = showSetup({ hints: true, hintsSeen });
  expect((await start()).setup.decisionSeconds).toBe(seconds);
});

test('the default is one person, seated first, and two computers', async () => {
  const { setup, seed } = await showSetup().start();
  expect(setup.seats.map(({ playedBy }) => playedBy)).toEqual(['person', 'normal', 'normal']);
  expect(setup).toMatchObject({ rules: PRESETS.tycoon, minutes: null, decisionSeconds: 60 });
  expect(seed).toBeNull();
});

test('a full game says so if it has a last round', async () => {
  const { user } = showSetup();
  expect(screen.getByText(/^Play to the end/)).toBeInTheDocument();
  await user.click(screen.getByRole('radio', { name: 'Family' }));
  expect(screen.getByText('The game lasts for 25 rounds at most.')).toBeInTheDocument();
  expect(screen.queryByText(/^Play to the end/)).toBeNull();
});

test.each([
  ['Name of player 1', '  ', 'Enter a name.'],
  ['Name of player 3', ' ALF', 'Another player already has this name.'],
  ['Name of player 1', 'x'.repeat(17), 'That name is too long: use 16 characters at most.'],
  ['Starting cash', '-5', 'Enter a whole number from 0 to 100,000.'],
  ['Bid step', '0', 'Enter a whole number from 1 to 100.'],
  ['Cash of player 2', '1.5', 'Enter a whole number from 0 to 100,000.'],
  ['Seed', '1e3', 'Enter a whole number from 0 to 4,294,967,295.'],
])('%s of "%s" gets a message beside it, and no game starts', async (label, text, message) => {
  const { retype, start, turnOver } = showSetup();
  await retype(label, text);
  await turnOver();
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
  for (let click = 0; click < 4; click++) await user.click(button('Add player'));
  expect(findButton('Add player')).toBeNull();
  await user.click(within(screen.getByLabelText('Token of player 1')).getByAltText('Cat'));
  const { seats } = (await start()).setup;
  expect(seats.map(({ token }) => token)).toEqual(['cat', 'smartphone', 'ship', 'hatstand', 'boot', 'iron']);
});

test('a preset sets every rule, and each can then be changed', async () => {
  const { user, retype, start, turnOver } = showSetup();
  await retype('Go bonus', 'lots');
  await turnOver();
  await user.click(screen.getByLabelText('Classic'));
  await turnOver();
  await user.click(screen.getByLabelText('Auctions'));
  await retype('Starting cash', '£2,000');
  expect(screen.getByText('Your own mix of rules.')).toBeInTheDocument();
  expect((await start()).setup.rules).toEqual({ ...PRESETS.classic, auctions: false, startingCash: 2000 });
});

test('a double click removes one player, not two', async () => {
  const { user } = showSetup();
  await user.click(button('Add player'));
  for (const detail of [1, 2]) clickAt(detail, button('Remove player 2'), detail);
  expect(useForm.getState().seats.map(({ name }) => name)).toEqual(['Player 1', 'Odette', 'Mr Singh']);
});

test('the focus stays among the players when the last is removed', async () => {
  await showSetup().user.click(button('Remove player 3'));
  expect(button('Remove player 2')).toHaveFocus();
});

test('Family turns the timer off and take-backs on, until another kind is chosen', async () => {
  const { user } = showSetup();
  act(() => useForm.setState({ takeBacks: false }));
  await user.click(screen.getByLabelText('Family'));
  expect(useForm.getState()).toMatchObject({ rules: PRESETS.family, decisionSeconds: 0, takeBacks: true });
  await user.click(screen.getByLabelText('Veteran'));
  expect(useForm.getState()).toMatchObject({ decisionSeconds: 60, takeBacks: false });
});

test('Pocket Money brings its board, Easy rivals and no clocks, and another kind puts the table back', async () => {
  const { user, start } = showSetup();
  act(() => useForm.setState({ abridged: true }));
  await user.click(screen.getByLabelText('Pocket Money'));
  await user.click(button(/^Add/));
  const { setup, boardId } = await start();
  expect(boardId).toBe('sandcastle-bay');
  expect(setup).toMatchObject({ rules: PRESETS.pocket, minutes: null, decisionSeconds: 0 });
  expect(setup.seats.map(({ playedBy }) => playedBy)).toEqual(['person', 'easy', 'easy', 'easy']);
  await user.click(screen.getByLabelText('Classic'));
  expect(useForm.getState()).toMatchObject({ boardId: 'standard', abridged: true, decisionSeconds: 60 });
});

test('the rules follow the size of the board’s sums', async () => {
  const { user } = showSetup();
  await replied();
  await user.click(screen.getByLabelText(/Sandcastle Bay/));
  expect(useForm.getState()).toMatchObject({ boardId: 'sandcastle-bay', rules: PRESETS.pocket });
  await user.click(screen.getByLabelText(/Brighton/));
  expect(useForm.getState()).toMatchObject({ boardId: 'standard', rules: PRESETS.family });
});

test('so they do when a board is played from the library', async () => {
  useForm.setState(FIRST_FORM);
  fakeBridge((name) =>
    name === 'boards:list' ? [{ id: 'small', board: sandcastleBay, builtIn: true }] : undefined,
  );
  render(<LibraryScreen />);
  await replied();
  fireEvent.click(button('Play'));
  expect(useForm.getState()).toMatchObject({ boardId: 'small', rules: PRESETS.pocket });
});

test('the usual length and the warning are those of the chosen board', async () => {
  const steep = STANDARD_BOARD.squares.map((square) =>
    square.rents ? { ...square, rents: square.rents.map((rent) => rent * 20) } : square,
  );
  const { user } = showSetup({}, [
    { id: 'rich', board: { ...STANDARD_BOARD, name: 'Richtown', salary: 2000 } },
    { id: 'steep', board: { ...STANDARD_BOARD, name: 'Steepside', squares: steep } },
  ]);
  const tycoon = screen.getByRole('radio', { name: 'Tycoon' });
  expect(tycoon).toHaveAccessibleDescription(/About 25 minutes/);
  await replied();
  await user.click(screen.getByLabelText(/Steepside/));
  expect(tycoon).toHaveAccessibleDescription(/About 1?[05] minutes/);
  expect(screen.queryByText(/never end/)).toBeNull();
  await user.click(screen.getByLabelText(/Richtown/));
  expect(tycoon).toHaveAccessibleDescription(/Needs a time limit/);
  expect(screen.getByText(/On this board.*never end/)).toBeInTheDocument();
  await user.click(button('End after 40 rounds'));
  expect(screen.queryByText(/never end/)).toBeNull();
});

test('the best throw sits first, after a tie is thrown again, and takes its own cash along', async () => {
  const { retype, start, turnOver } = showSetup();
  await retype('Cash of player 2', '2,000');
  await turnOver();
  const faces = [6, 6, 6, 6, 1, 1, 1, 2, 5, 6, 3, 3];
  const random = jest.spyOn(Math, 'random').mockImplementation(() => ((faces.shift() ?? 1) - 0.5) / 6);
  fireEvent.click(button('Throw for who goes first'));
  random.mockRestore();
  const { name } = FIRST_FORM.seats[1];
  expect(screen.getByText(`${name} throws 11, and goes first.`)).toBeInTheDocument();
  const { seats } = (await start()).setup;
  expect(seats.map(({ token, startingCash }) => [token, startingCash])).toEqual([
    ['smartphone', 2000],
    ['ship', undefined],
    ['boot', undefined],
  ]);
});

test('a mix that seldom ends gets a warning, and an ending in one click', async () => {
  const { user, retype, start } = showSetup();
  await retype('Cash of player 1', '50000');
  expect(screen.queryByText(/never end/)).toBeNull();
  await retype('Starting cash', '10000');
  expect(screen.getByText(/so much cash/)).toBeInTheDocument();
  await user.click(screen.getByLabelText('Trading'));
  expect(screen.getByText(/Without trading/)).toBeInTheDocument();
  await user.click(button('End after 40 rounds'));
  expect(screen.queryByText(/never end/)).toBeNull();
  expect((await start()).setup.rules.roundLimit).toBe(40);
});

describe('a mix of rules', () => {
  const sunday = { name: 'Sunday', rules: { ...PRESETS.boxed, goBonus: 5 } };
  const keep = async (name) => {
    const setup = showSetup({ ruleMixes: [sunday] });
    await setup.retype('Go bonus', '50');
    await setup.retype('Name of this mix', name);
    await setup.user.click(button('Keep this mix'));
    const stored = () =>
      setup.requests
        .filter(([request]) => request === 'settings:change')
        .map(([request, change]) => requestSchemas[request].parse(change).ruleMixes);
    return { ...setup, stored };
  };

  test('is named, kept, chosen and deleted', async () => {
    const { user, turnOver, stored } = await keep(' <b>Ours ');
    await turnOver();
    await user.click(screen.getByLabelText('Sunday'));
    expect(useForm.getState().rules).toEqual(sunday.rules);
    await turnOver();
    await user.click(button('Delete this mix'));
    const ours = { name: '<b>Ours', rules: { ...PRESETS.tycoon, goBonus: 50 } };
    expect(stored()).toEqual([[sunday, ours], [ours]]);
  });

  test.each([
    [' ', 'Enter a name.'],
    ['SUNDAY ', 'Another mix already has this name.'],
    ['x'.repeat(25), 'That name is too long: use 24 characters at most.'],
  ])('is not kept as "%s"', async (name, message) => {
    expect((await keep(name)).stored()).toEqual([]);
    expect(screen.getByLabelText('Name of this mix')).toHaveAccessibleDescription(message);
  });
});

test('a computer is chosen by portrait, at any level, and two who clash change places', async () => {
  const { user, start } = showSetup();
  const choose = (seat, name) =>
    user.click(within(screen.getByLabelText(`Character of player ${seat}`)).getByLabelText(name));
  await choose(3, 'Lady Violet');
  await user.selectOptions(screen.getByLabelText('Player 2 is'), 'hard');
  await choose(2, 'Lady Violet');
  expect((await start()).setup.seats.slice(1)).toMatchObject([
    { name: 'Lady Violet', character: 'violet', playedBy: 'hard' },
    { name: 'Alf', character: 'alf', playedBy: 'normal' },
  ]);
});

test('a person chooses a portrait, two who clash change places, and a computer has none', async () => {
  const { user, start } = showSetup();
  await user.selectOptions(screen.getByLabelText('Player 2 is'), 'person');
  await user.click(within(screen.getByLabelText('Portrait of player 1')).getByLabelText('Plaits'));
  await user.click(within(screen.getByLabelText('Portrait of player 2')).getByLabelText('Plaits'));
  expect((await start()).setup.seats.map(({ portrait }) => portrait)).toEqual([
    'sailor',
    'plaits',
    undefined,
  ]);
});
