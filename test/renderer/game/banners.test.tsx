import { act, render, screen } from '@testing-library/react';
import { GameContext } from '../../../renderer/game/common/game-context';
import { Results } from '../../../renderer/screens/results/Results';
import { sensibleIntent, TestGame } from '../../support/test-game';
import { fakeBridge, button, findButton, log, panel, showTable } from '../support/window';

const THREE = [[1, 2]];
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };
const HOTELS = { 'The Old Creek': 'hotel', 'Gangsters Paradise': 'hotel' };
const lines = () =>
  [...log().firstChild.children].map((line) => (line.querySelector('summary') ?? line).textContent);

test.each([
  ['A whole group!', { players: [{ deeds: { 'The Old Creek': 0 } }], dice: THREE, actions: ['roll'] }, 'buy'],
  ['A ruinous rent', { players: [{}, { deeds: HOTELS }], dice: THREE }, 'roll'],
  ['Sold!', { dice: THREE, actions: ['roll', 'pass', 'bid 40'] }, 'pass'],
  ['Off to jail', { players: [{ at: 28 }], dice: THREE }, 'roll'],
  ['Ann is out', { players: [{ cash: 1 }, { deeds: BROWN }], dice: THREE, actions: ['roll'] }, 'bankrupt'],
  ['Victory!', {}, 'retire'],
])('"%s" is staged', (title, position, action) => {
  const { game } = showTable({ speed: 'normal', position });
  act(() => void game.act(action));
  while (!screen.queryByRole('region', { name: title }) && game.timers.pending.size > 0)
    act(() => void game.timers.runNext());
  expect(panel()).toHaveClass('banner');
  expect(panel()).toHaveAccessibleName(title);
});

test('once the game is won it is nobody’s turn, and nothing is left to skip to', () => {
  const { game } = showTable({ speed: 'normal', seats: ['person', 'easy'], position: {} });
  act(() => void game.act('retire').until(({ beat }) => beat?.event.type === 'gameOver', sensibleIntent));
  expect(document.querySelector('.heading h2')).toHaveTextContent('Game over');
  expect(screen.queryByRole('button', { name: /^Skip/ })).toBeNull();
});

test('a first hotel is staged, and the estate is still open after it', async () => {
  const position = { players: [{ deeds: { 'The Old Creek': 5, 'Gangsters Paradise': 5 } }] };
  const { press, settle } = showTable({ speed: 'normal', position });
  for (const name of ['Build', 'Build £50: The Old Creek']) await press(name);
  expect(panel()).toHaveTextContent('Ann opens a first hotel, on The Old Creek.');
  settle();
  expect(button('Build evenly £50: Brown')).toBeInTheDocument();
});

test('a run of houses is one line of the log, and so is an auction', () => {
  const { game } = showTable({ position: { players: [{ at: 3, deeds: BROWN }], dice: THREE } });
  act(() => {
    for (const square of [1, 3, 1, 3]) game.act({ type: 'build', square });
    for (const action of ['roll', 'pass', { type: 'bid', amount: 120 }, 'pass']) game.act(action);
  });
  expect(lines().slice(1)).toEqual([
    'Ann is dealt The Old Creek and Gangsters Paradise.',
    'Ann puts up 4 buildings on The Old Creek and Gangsters Paradise for £200.',
    'Ann rolls 1 and 2.',
    'Ann lands on Brighton Station.',
    'Ann passes on Brighton Station.',
    'Bob wins Brighton Station at auction for £120.',
  ]);
  expect([...log().querySelectorAll('details')].at(-1)).toHaveTextContent('Bob bids £120.Ann passes.');
});

test('a change of seat is not folded into its auction', () => {
  const { game, wait } = showTable({ seats: ['person', 'person', 'person'], position: { dice: [[1, 2]] } });
  act(() => {
    game.act('roll').act('pass').act({ type: 'bid', amount: 40 });
    game.send({ type: 'CHANGE_SEAT', seat: 2, occupant: { name: 'Gran', playedBy: 'person' } });
    game.act('pass').act('pass');
  });
  wait(0);
  expect(lines().slice(-2)).toEqual([
    'Cy is now called Gran.',
    'Bob wins Gangsters Paradise at auction for £40.',
  ]);
});

test.each([
  ['no confetti falls when the only person has lost', ['person', 'easy'], false],
  ['confetti falls when a person has won', ['person', 'person'], true],
])('%s, and the loser has an award', async (_, seats, falls) => {
  const { view, log } = new TestGame({ seats }).act('retire').until(({ finished }) => finished);
  fakeBridge(() => []);
  render(
    <GameContext value={{ view, log, fresh: [], receivedAt: 0 }}>
      <Results />
    </GameContext>,
  );
  expect(document.querySelector('.confetti') !== null).toBe(falls);
  expect(screen.getByRole('row', { name: /Ann/ })).toHaveTextContent('Good sport');
  expect(findButton('See what to learn') !== null).toBe(!falls);
});
