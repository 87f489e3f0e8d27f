import { act, screen } from '@testing-library/react';
import { useAppearance } from '../../../renderer/state/appearance';
import { lateGame } from '../../support/late-game';
import { button, panel, showTable } from '../support/window';

const [THREE, VISIT] = [[[1, 2]], [[4, 6]]];
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };
const SPLIT = [{ deeds: { 'The Old Creek': 0, 'Rey Lane': 0 } }, { deeds: { 'Gangsters Paradise': 0 } }];
const square = (name) => new RegExp(`^${name}(, [\\w ]+)?\\.`);
const tags = () => [...document.querySelectorAll('.square-tag')].map((tag) => tag.textContent);
const invitations = () => [...document.querySelectorAll('.rent-rise')].map((rise) => rise.textContent);
const laid = (name) =>
  [...screen.getByLabelText(`${name} gives`).querySelectorAll('.deed-card b')].map(
    (deed) => deed.textContent,
  );

describe('a street that can take a house', () => {
  test('shows its next rent, and builds at one press', async () => {
    const { press, game } = showTable({ position: { players: [{ deeds: BROWN }] } });
    expect(invitations()).toEqual(['£4 →£10', '£8 →£20']);
    await press(/^Build on The Old Creek for £50. Its rent goes from £4 to £10./);
    expect([game.view.table.buildings[1], invitations()]).toEqual([1, ['£8 →£20']]);
  });

  test('hands the focus to the next, and after the last a further press does not roll', async () => {
    const { user, game } = showTable({ position: { players: [{ cash: 150, deeds: BROWN }] } });
    act(() => button(/^Build on The Old Creek/).focus());
    await user.keyboard('{Enter}{Enter}{Enter}{Enter}{Enter}');
    expect([game.actions, invitations()]).toEqual([['build', 'build', 'build'], []]);
  });

  test('hands the estate’s Build button on to the next of its group', async () => {
    const { user, press, game } = showTable({ position: { players: [{ deeds: BROWN }] } });
    await press('Build');
    act(() => button('Build £50: The Old Creek').focus());
    await user.keyboard('{Enter}{Enter}{Enter}');
    expect([1, 3].map((street) => game.view.table.buildings[street])).toEqual([1, 2]);
  });

  test('shows its deed while it is pointed at', async () => {
    const { user } = showTable({ position: { players: [{ deeds: BROWN }] } });
    await user.hover(button(/^Build on The Old Creek/));
    expect(document.querySelector('.deed-popover')).toHaveTextContent('Deed of The Old Creek.');
  });

  test('invites nothing in a trade or a pause', async () => {
    const { press } = showTable({ position: { players: [{ deeds: BROWN }] } });
    for (const name of ['Trade', 'Pause']) {
      await press(name);
      expect(invitations()).toEqual([]);
    }
  });
});

test('a deed pressed on the board is mortgaged and repaid, with the rent on show first', async () => {
  const { press, cashOf } = showTable({ position: { players: SPLIT } });
  await press(square('Rey Lane'));
  expect(button('Mortgage £80: Rey Lane')).toHaveAccessibleDescription('Rent £12 → £0');
  await press('Mortgage £80: Rey Lane');
  expect(cashOf(0)).toBe(1580);
  expect(button(/^Repay .*: Rey Lane/)).toHaveAccessibleDescription('Rent £0 → £12');
});

describe('a trade', () => {
  test('is made of presses alone', async () => {
    const { press, game } = showTable({ position: { players: SPLIT } });
    await press(square('Gangsters Paradise'));
    await press('Ask for it');
    for (const name of ['The Old Creek', 'Rey Lane', 'The Old Creek']) await press(square(name));
    for (const step of ['£100 more', '£10 more', '£10 more', '£10 less']) await press(step);
    expect([laid('Ann'), laid('Bob')]).toEqual([['Rey Lane'], ['Gangsters Paradise']]);
    expect(screen.getByLabelText('Purple: 1 of 3 for Bob')).toBeInTheDocument();
    expect(button(square('Rey Lane'))).toHaveAttribute('aria-pressed', 'true');
    await press('Send offer');
    expect(game.view.table.decision.offer).toMatchObject({ give: { cash: 110 }, get: { deeds: [3] } });
  });

  test('steps cash no further than there is', async () => {
    const { press } = showTable({ position: { players: [{ cash: 130 }] } });
    for (const name of ['Trade', '£100 more', '£100 more']) await press(name);
    expect(screen.getByLabelText('Cash from Ann')).toHaveValue('130');
  });

  test('turns to whoever owns the deed pressed, and takes none from a built group', async () => {
    const { press } = showTable(lateGame());
    for (const name of ['Trade', square('Ibis Close'), square('Wookie Hole'), square('Mulan Rouge')])
      await press(name);
    expect(laid('Dee')).toEqual(['Wookie Hole']);
  });

  test('outlasts a counter-offer that is turned down', async () => {
    const { press } = showTable({ position: { players: SPLIT } });
    for (const name of ['Trade', square('Gangsters Paradise'), '£100 more', 'Send offer']) await press(name);
    for (const name of ['Counter-offer', square('Rey Lane'), 'Send offer', 'Reject', 'Trade'])
      await press(name);
    expect([laid('Ann'), laid('Bob')]).toEqual([[], ['Gangsters Paradise']]);
    expect(screen.getByLabelText('Cash from Ann')).toHaveValue('100');
  });

  test('warns of a group completed for a rival, and cheers one’s own', async () => {
    const { press } = showTable({ position: { players: SPLIT } });
    for (const name of ['Trade', square('The Old Creek')]) await press(name);
    expect(screen.getByText('Completes Brown for Bob')).toContainElement(screen.getByLabelText('Warning'));
    await press('Send offer');
    expect(screen.getByText('Completes Brown for Bob')).toHaveClass('gain');
  });

  test('keeps the focus when a price is asked, one step short of Agree', async () => {
    const { press, user } = showTable({ seats: ['person', 'easy'], position: { players: SPLIT } });
    for (const name of ['Trade', square('Gangsters Paradise'), 'What would you take?']) await press(name);
    await user.tab();
    expect(button(/^Agree/)).toHaveFocus();
    await user.tab({ shift: true });
    expect(panel()).toContainElement(document.activeElement);
  });
});

test('a debt is raised by pressing deeds, and a second press leaves one out', async () => {
  const players = [{ cash: 1, deeds: { 'Rey Lane': 0, 'Hove Station': 0 } }, { deeds: BROWN }];
  const { press } = showTable({ position: { players, dice: THREE } });
  await press('Roll');
  expect(tags()).toEqual(['+£80']);
  for (const name of ['Hove Station', 'Rey Lane']) await press(square(name));
  expect(tags()).toEqual(['+£100']);
});

test('before a throw, the dangers and prizes within reach are marked and told', () => {
  showTable(lateGame({}, { at: 11 }));
  expect(tags()).toEqual(['11£960', '10+£265']);
  expect(screen.getByLabelText('Turn')).toHaveTextContent(
    'Danger if you roll 11 (6% chance). A prize if you roll 10 (8% chance).',
  );
  expect(document.querySelector('.square.lit')).toHaveAccessibleName(/^Jail/);
});

test.each([
  ['person', 'Declare bankruptcy'],
  ['normal', '£230 short'],
])('the landing that ruins a %s player is a scene', (playedBy, words) => {
  const players = [{ cash: 220 }, { deeds: { 'The Old Creek': 'hotel', 'Gangsters Paradise': 'hotel' } }];
  const { game } = showTable({
    seats: [playedBy, 'person'],
    speed: 'normal',
    position: { players, dice: THREE },
  });
  act(
    () =>
      void game.playUntil(
        ({ beat, asking, table }) =>
          beat?.event.type === 'debtOpened' || (asking === 0 && table.decision.kind === 'debt'),
      ),
  );
  expect(screen.getByLabelText('Ruin on Gangsters Paradise')).toHaveTextContent(words);
});

test('a person alone among computers can skip the first lap by its key', async () => {
  const { user, settle, game } = showTable({ seats: ['person', 'normal'], seed: 2 });
  settle();
  await user.keyboard('s');
  settle();
  expect(game.view.table.round).toBeGreaterThan(2);
});

describe('worth', () => {
  const scores = () => [...document.querySelectorAll('.score b')].map((score) => score.textContent);

  test('is the score once the game will end by it', () => {
    const { game } = showTable({ position: { players: SPLIT } });
    expect(scores()).toEqual([]);
    act(() => void game.send({ type: 'FINISH' }));
    expect(scores()).toEqual(['£1,720', '£1,560']);
  });

  test('is counted up at the end', () => {
    const position = { rules: { roundLimit: 1 }, players: SPLIT, dice: [...VISIT, ...VISIT] };
    const { game } = showTable({ position, speed: 'normal' });
    act(() => useAppearance.setState({ still: true }));
    act(() => void game.playUntil(({ beat }) => beat?.event.type === 'gameOver'));
    expect(screen.getByLabelText('The final count')).toHaveTextContent(/Ann£1,720.*Bob£1,560/);
    act(() => useAppearance.setState({ still: false }));
  });
});

test.each([
  ['nothing is pressed', '', ['roll', 'end']],
  ['Wait is pressed', 'w', ['roll']],
  ['the trade form is opened', 't', ['roll']],
  ['the focus is moved', 'g', ['roll']],
])('an idle turn, when %s', async (_, key, actions) => {
  const { press, user, wait, game } = showTable({ autoEndTurn: true, position: { dice: VISIT } });
  await press('Roll');
  if (key) await user.keyboard(key);
  wait(10_000);
  expect(game.actions).toEqual(actions);
});

test('the deed in hand counts among those that its owner holds', async () => {
  const { press } = showTable({ position: { players: SPLIT } });
  await press(square('Rey Lane'));
  expect(panel()).toHaveTextContent('Purple: a group of 3. You hold 1.');
});
