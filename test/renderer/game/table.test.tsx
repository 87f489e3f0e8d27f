import { act, fireEvent, cleanup, screen } from '@testing-library/react';
import { useApp } from '../../../renderer/state/app';
import { sensibleIntent, sessionOf } from '../../support/test-game';
import { usePlayers } from '../../../renderer/state/players';
import { button, clickAt, findButton, log, panel, showTable } from '../support/window';

const THREE = [[1, 2]];
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };

describe('Space', () => {
  test('rolls and ends the turn, and leaves passing to its own key', async () => {
    const { user, game } = showTable({ position: { dice: THREE } });
    await user.keyboard('     {Enter}');
    expect(game.actions).toEqual(['roll']);
    await user.keyboard('n  {Enter}n  n ');
    expect(game.actions).toEqual(['roll', 'pass', 'pass', 'pass', 'end']);
  });

  test.each([
    ['stay', 'j', { players: [{ at: 28 }], dice: THREE, actions: ['roll'] }],
    [
      'roll',
      'j',
      {
        rules: 'classic',
        players: [{ at: 28 }, { at: 8 }],
        dice: [...THREE, ...THREE],
        actions: ['roll', 'roll', 'end'],
      },
    ],
    [
      'reject',
      'r',
      { players: [{ deeds: BROWN }], actions: [{ offer: 'Bob', give: ['The Old Creek'], get: [] }] },
    ],
  ])('leaves "%s" to the key %s', async (action, key, position) => {
    const { user, game } = showTable({ position });
    await user.keyboard('  {Enter}');
    expect(game.actions).toEqual([]);
    await user.keyboard(key);
    expect(game.actions).toEqual([action]);
  });

  test('skips an animation, and a second hard on its heels gives no deed up', async () => {
    const { user, game } = showTable({ speed: 'normal', position: { dice: THREE } });
    await user.keyboard('   ');
    expect(game.view.stage).toBe('BUY');
    expect(game.actions).toEqual(['roll']);
  });

  test('does nothing more when held down', () => {
    const { game } = showTable({ position: { dice: THREE } });
    for (const repeat of [false, true, true]) fireEvent.keyDown(document.activeElement, { key: ' ', repeat });
    expect(game.actions).toEqual(['roll']);
  });

  test('does not press again a button that was only clicked', async () => {
    const { user, press, game } = showTable({ position: { players: [{ deeds: { 'Rey Lane': 0 } }] } });
    await press('Build');
    await press('Mortgage £80: Rey Lane');
    await user.keyboard(' ');
    expect(game.actions).toEqual(['mortgage']);
    expect(panel()).toBeNull();
  });
});

describe('no stray key', () => {
  const STRAY = 'adefijknoqruvwxyz05{ArrowLeft}{Delete}b{Escape}{Enter} ';
  const offered = (table) =>
    act(
      () =>
        void table.game.act({
          type: 'offer',
          to: 1,
          give: { deeds: [], cash: 1 },
          get: { deeds: [1], cash: 0 },
        }),
    );
  const owner = { deeds: BROWN };

  test.each([
    ['buys', 'buy', { dice: THREE }, (table) => table.press('Roll')],
    ['accepts a trade', 'accept', { players: [{}, owner] }, offered],
    ['retires', 'retire', {}, (table) => table.press('Leave game').then(() => table.press('Retire'))],
    [
      'goes bankrupt',
      'bankrupt',
      { players: [{ cash: 1 }, owner], dice: THREE },
      (table) => table.press('Roll'),
    ],
  ])('%s', async (_, action, position, reach) => {
    const table = showTable({ position });
    await reach(table);
    expect(panel()).not.toBeNull();
    await table.user.keyboard(STRAY);
    expect(table.game.actions).not.toContain(action);
  });
});

test('the second half of a double click does not answer the next question', () => {
  const { game } = showTable({ position: { players: [{ at: 8 }], dice: THREE } });
  clickAt(1, button('Roll'), 1);
  clickAt(150, button('End turn'), 2);
  expect(game.actions).toEqual(['roll']);
});

test('a double click that skips an animation does not buy what comes under the pointer', () => {
  const { game } = showTable({ speed: 'normal', position: { dice: THREE } });
  clickAt(1, button('Roll'), 1);
  clickAt(600, document.querySelector('.stage'), 1);
  clickAt(750, button('Buy for £60'), 2);
  expect(game.actions).toEqual(['roll']);
});

test('no piece is picked out once the game is over', () => {
  const { game } = showTable({ position: { players: [{ at: 5 }] } });
  expect(document.querySelectorAll('.piece-burst')).toHaveLength(1);
  act(() => void game.act('retire').until(({ finished }) => finished, sensibleIntent));
  expect(document.querySelectorAll('.piece')).toHaveLength(1);
  expect(document.querySelectorAll('.piece-burst')).toHaveLength(0);
});

test('a player who is out has no estate to show', async () => {
  const { press } = showTable({ seats: ['person', 'person', 'person'] });
  for (const name of ['Leave game', 'Retire', 'Retire for good', 'Ann']) await press(name);
  expect(panel()).toBeNull();
});

test('the focus goes to each decision, and to its harmless answer if it has one', async () => {
  const { press } = showTable({ position: { dice: THREE } });
  expect(button('Roll')).toHaveFocus();
  await press('Roll');
  expect(panel()).toHaveFocus();
  await press('Buy for £60');
  expect(button('End turn')).toHaveFocus();
});

test('the arrow keys walk round the board, and show each deed', async () => {
  const { user } = showTable({ position: { players: [{ at: 10 }, { deeds: { 'Skywalker Drive': 0 } }] } });
  await user.keyboard('g{ArrowRight}{ArrowDown}');
  expect(document.activeElement).toHaveAccessibleName('Skywalker Drive, Purple. Owned by Bob. Rent now £10.');
  // The square's name has said whose it is.
  expect(document.activeElement).toHaveAccessibleDescription(/^Rent: .* With a hotel: £750\./);
  await user.keyboard('{Home}{ArrowDown}');
  expect(document.activeElement).toHaveAccessibleName(/^Turing Heights/);
});

test('pointing at a player lights up their estate', async () => {
  const { user } = showTable({ position: { players: [{}, { deeds: BROWN }] } });
  await user.hover(button('Bob'));
  const lit = [...document.querySelectorAll('.square.lit')].map(
    (square) => square.getAttribute('aria-label').split(',')[0],
  );
  expect(lit).toEqual(Object.keys(BROWN));
});

test('pause stops play, and says so on the controls', async () => {
  const { user, press, game } = showTable();
  await user.keyboard('p');
  expect(button('Roll')).toHaveAccessibleDescription('The game is paused.');
  await press('Resume');
  expect(game.view.paused).toBe(false);
});

test('a name is shown as text, whatever it holds', () => {
  const { game, wait } = showTable({ seats: ['normal', 'person'], names: ['<b>&amp;</b>', 'Bob'] });
  wait(500);
  expect(game.actions[0]).toBe('roll');
  expect(log()).toHaveTextContent('<b>&amp;</b> rolls');
  expect(log().querySelector('b')).toBeNull();
});

test('a taunt shows on a computer’s face, and a person has no such buttons', async () => {
  const { press } = showTable({ seats: ['person', 'normal'] });
  expect(findButton('Taunt Ann')).toBeNull();
  await press('Taunt Bob');
  expect(screen.getByLabelText('Bob is glum')).toBeInTheDocument();
});

test('each person at the table has their own hints', async () => {
  const [ann, bob] = ['a', 'b'];
  const players = [
    { id: ann, hintsSeen: ['roll'] },
    { id: bob, hintsSeen: [] },
  ];
  usePlayers.setState({ household: { last: ann, players, underway: [] } });
  const hintFor = (player) => {
    const session = sessionOf({ position: {} });
    session.setup.seats[0].player = player;
    showTable({ session, settings: { hints: true } });
    const { textContent } = screen.getByLabelText('Hint');
    cleanup();
    return textContent;
  };
  expect([ann, bob].map(hintFor)).toEqual([
    expect.not.stringContaining('Press Roll'),
    expect.stringContaining('Press Roll'),
  ]);
  usePlayers.setState({ household: null });
});

test('the log names whoever a prepared opening begins with', () => {
  const session = sessionOf({ position: { players: [{ at: 8 }], dice: THREE, actions: ['roll', 'end'] } });
  showTable({ session });
  expect(screen.getByLabelText('Log')).toHaveTextContent('Bob goes first.');
});

test('a hint is shown once, and hints can be turned off', async () => {
  const { press } = showTable({ settings: { hints: true }, position: { dice: THREE } });
  expect(screen.getByLabelText('Hint')).toHaveTextContent('until your rivals are bankrupt. Press Roll');
  await press('Roll');
  expect(useApp.getState().settings.hintsSeen).toEqual(['roll', 'buy']);
  await press('No more hints');
  expect(screen.queryByLabelText('Hint')).toBeNull();
});
