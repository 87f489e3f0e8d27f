import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { useAppearance } from '../../../renderer/state/appearance';
import { button, clickAt, log, panel, showTable } from '../support/window';

const THREE = [[1, 2]];
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };
const SPLIT = { players: [{ deeds: { 'The Old Creek': 0 } }, { deeds: { 'Gangsters Paradise': 0 } }] };

async function drafting(options = {}) {
  const table = showTable({ position: SPLIT, ...options });
  await table.press('Trade');
  await table.user.click(panel().querySelector('[aria-label="Bob gives"] .hand-card'));
  await table.user.type(screen.getByLabelText('Cash from Ann'), '70');
  return table;
}

async function bidding(options = {}) {
  const table = showTable({ position: { dice: THREE }, ...options });
  await table.press('Roll');
  await table.press('Pass');
  return table;
}

describe('a half-made trade', () => {
  test.each([
    ['a look at an estate', ['Bob', 'Ann', 'Done']],
    ['a pause', ['Pause', 'Resume']],
    ['a second press of Trade', ['Trade']],
    ['being turned down', ['Send offer', 'Reject', 'Trade']],
  ])('outlasts %s', async (_, buttons) => {
    const { press } = await drafting();
    for (const name of buttons) await press(name);
    expect(screen.getByLabelText('Cash from Ann')).toHaveValue('70');
    expect(panel().querySelector('[aria-label="Bob gives"] .deed-card')).not.toBeNull();
  });

  test('is thrown away by Cancel', async () => {
    const { press } = await drafting();
    await press('Cancel');
    await press('Trade');
    expect(screen.getByLabelText('Cash from Ann')).toHaveValue('');
  });

  test('loses a deed that has since been built on', async () => {
    const { press, user } = showTable({ position: { players: [{ deeds: BROWN }] } });
    await press('Trade');
    await user.click(panel().querySelector('.hand-card'));
    for (const name of ['Build', 'Build £50: The Old Creek', 'Done']) await press(name);
    expect(button('Send offer')).toHaveAccessibleDescription('At least one deed must change hands.');
  });
});

test('a prisoner sells a jail card and a mortgaged deed, and the interest is shown', async () => {
  const players = [{ at: 28, deeds: { 'Rey Lane': 'mortgaged' }, jailCards: ['potLuck'] }, { at: 8 }];
  const position = {
    rules: 'veteran',
    players,
    dice: [...THREE, ...THREE],
    actions: ['roll', 'roll', 'end'],
  };
  const { press, user, game } = showTable({ position });
  await press('Trade');
  for (const tick of panel().querySelectorAll('[aria-label="Ann gives"] .hand-card')) await user.click(tick);
  await press('Send offer');
  expect(panel()).toHaveTextContent(/Ann gives.*1 jail card.*Bob pays the bank £8 interest at once/);
  await press('Accept');
  expect([game.view.stage, game.view.table.players[1].jailCards.length]).toEqual(['JAIL_CHOICE', 1]);
});

test.each([
  ['Suggest', ['Leave out: Mortgage Rey Lane', 'Suggest']],
  ['leaving out the last step of a plan', ['Leave out: Mortgage Rey Lane']],
])('the focus stays with the debt after %s', async (_, buttons) => {
  const players = [{ cash: 1, deeds: { 'Rey Lane': 0 } }, { deeds: BROWN }];
  const { press } = showTable({ position: { players, dice: THREE } });
  for (const name of ['Roll', ...buttons]) await press(name);
  expect(panel()).toHaveFocus();
});

test('a typed bid outlasts a pause and a visit to the estate', async () => {
  const { press, user } = await bidding();
  await user.type(screen.getByLabelText('Amount'), '95');
  for (const name of ['Pause', 'Resume', 'Ann', 'Done']) await press(name);
  expect(screen.getByLabelText('Amount')).toHaveValue('95');
});

test('a typed bid is cleared once made, even if the answer comes at once', async () => {
  const { user, settle } = await bidding({ seats: ['person', 'hard'] });
  settle();
  await user.type(screen.getByLabelText('Amount'), '50{Enter}');
  settle();
  expect(screen.getByLabelText('Amount')).toHaveValue('');
});

test('a changed plan for a debt outlasts a pause', async () => {
  const players = [{ cash: 1, deeds: { 'Rey Lane': 0 } }, { deeds: BROWN }];
  const { press } = showTable({ position: { players, dice: THREE } });
  for (const name of ['Roll', 'Leave out: Mortgage Rey Lane', 'Pause', 'Resume']) await press(name);
  expect(panel()).toHaveTextContent('Still £7 short.');
});

test('an estate can be read during a pause', async () => {
  const { press, game } = showTable({ position: SPLIT });
  await press('Pause');
  await press('Bob');
  expect(panel()).toHaveTextContent('Gangsters Paradise');
  await press('Resume');
  expect(game.view.paused).toBe(false);
});

test('the timer running out closes the estate, which said how much was wanted', async () => {
  const position = { players: [{ cash: 10, deeds: { 'Hove Station': 0 } }], dice: THREE };
  const { press, wait } = showTable({ position, decisionSeconds: 15 });
  await press('Roll');
  await press('Raise cash');
  expect(panel()).toHaveTextContent('still £50 short');
  wait(15_000);
  expect(panel()).toHaveTextContent('Auction: Gangsters Paradise');
});

test.each([
  ['builds two houses', /^Build evenly/, /^Build evenly/, ['build', 'build', 'build', 'build']],
  ['does not repay the loan just taken', /^Mortgage £30: The Old/, /^Repay/, ['mortgage']],
  ['does not sell two deeds', /^Sell deed £60: The Old/, /^Sell deed £60: Gang/, ['sell']],
  ['does not build with a button that slid under it', /^Build on The Old/, /^Build on Gang/, ['build']],
])('a double click %s', async (_, first, second, actions) => {
  const position = { players: [{ deeds: BROWN }], rules: { sellDeedsToBank: true } };
  const { press, game } = showTable({ position });
  await press('Build');
  clickAt(1, button(first), 1);
  clickAt(150, button(second), 2);
  expect(game.actions).toEqual(actions);
});

test('the keys come back to the table once a speed has been clicked', async () => {
  showTable();
  act(() => screen.getByLabelText('Speed').focus());
  fireEvent.pointerUp(screen.getByText('Fast'));
  await waitFor(() => expect(button('Roll')).toHaveFocus());
});

test('Escape goes back to a decision that has no harmless answer', async () => {
  const { press, user } = showTable({ position: { players: [{ cash: 1 }, { deeds: BROWN }], dice: THREE } });
  await press('Roll');
  await user.keyboard('l{Escape}');
  expect(panel()).toHaveFocus();
});

test('the dock names whoever must answer out of turn', async () => {
  await bidding();
  expect(screen.getByLabelText('Turn')).toHaveTextContent('Bob to bid');
});

test('a debt out of turn quotes the card behind it', () => {
  const position = { players: [{ at: 15 }, { cash: 2 }], dice: THREE, decks: { potLuck: [16] } };
  showTable({ position, seats: ['normal', 'person'] }).settle();
  expect(panel()).toHaveTextContent(
    /Bob owes £10.*for this card: “Many happy returns!” Collect £10 from each player.*£8 short/,
  );
});

test('a prisoner who skips to their turn is still told what happened', async () => {
  const position = {
    rules: { jail: 'doubles', activeInJail: true },
    players: [{ at: 28, deeds: BROWN }],
    dice: [...THREE, ...THREE],
  };
  const { press, settle, game } = showTable({ position, seats: ['person', 'normal'], speed: 'normal' });
  await press('Roll');
  act(() => void game.playUntil(({ table }) => table.turn === 1));
  await press('Skip to my turn');
  settle();
  expect(game.view.stage).toBe('JAIL_CHOICE');
  expect(panel()).toHaveTextContent('Your cash is up by £8.');
});

test('a right-to-left name keeps its place in a sentence', async () => {
  const { press } = showTable({
    names: ['Ann', 'שרה'],
    position: { players: [{}, { deeds: BROWN }], dice: THREE },
  });
  await press('Roll');
  expect(log()).toHaveTextContent('Ann pays \u2068שרה\u2069 £8 rent');
});

test('the hint to build waits until a house can be afforded', async () => {
  const position = { players: [{ at: 8, cash: 10, deeds: BROWN }], dice: THREE };
  const { press } = showTable({ position, settings: { hints: true } });
  await press('Roll');
  expect(button('End turn')).toHaveFocus();
  expect(document.body).not.toHaveTextContent('You own a whole group');
});

test('a log scrolled back follows the game again once its reader has left it', async () => {
  const { user, wait } = showTable({ seats: ['normal', 'normal'], speed: 'normal' });
  await user.keyboard('l');
  fireEvent.scroll(log(), { target: { scrollTop: -200 } });
  wait(1000);
  expect(log().scrollTop).toBe(-200);
  await user.keyboard('{Escape}');
  wait(3000);
  expect(log().scrollTop).toBe(0);
});

test('building by keyboard starts at a street that can take a house', async () => {
  const { user, game } = showTable({ position: { players: [{ deeds: BROWN }] } });
  await user.keyboard('b');
  expect(panel()).toHaveFocus();
  await user.keyboard('{Tab}{Tab}{Enter}');
  expect(game.actions).toEqual(['build']);
});

test('a debtor can trade even when large text leaves no room for the dock', async () => {
  const players = [{ cash: 1, deeds: { 'Rey Lane': 'mortgaged' } }, { deeds: BROWN }];
  const { press } = showTable({ position: { players, dice: THREE } });
  await press('Roll');
  act(() => useAppearance.setState({ cramped: true }));
  fireEvent.click(within(panel()).getByText('Trade'));
  act(() => useAppearance.setState({ cramped: false }));
  expect(panel()).toHaveTextContent('Propose a trade');
});

test('the coach draws up the trade that it suggests', async () => {
  const players = [
    { at: 8, deeds: { 'Bishop Drive': 0, 'Dunham Street': 0, 'Ibis Close': 0 } },
    { cash: 300, deeds: { 'Broyles Lane': 0, 'Sirat Mews': 0, 'Ghengis Crescent': 0 } },
  ];
  const { press } = showTable({
    seats: ['person', 'normal'],
    position: { players, dice: THREE },
    settings: { coach: true },
  });
  await press('Roll');
  await screen.findByText('Draw it up');
  await press('Draw it up');
  expect(panel().querySelector('[aria-label="Bob gives"] .deed-card')).not.toBeNull();
  expect(panel()).toHaveTextContent(/Ann’s chance \w+ (from|at) \d+%.* Bob’s chance \w+ (from|at) \d+%/);
  expect(button('Send offer')).not.toHaveAttribute('aria-disabled');
});
