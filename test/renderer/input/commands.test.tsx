import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { run } from '../../../renderer/input/commands';
import { Keys } from '../../../renderer/screens/dialogs/Keys';
import { Transport } from '../../../renderer/screens/replay/Transport';
import { useInput } from '../../../renderer/screens/use-input';
import { showDialog } from '../../../renderer/state/app';
import { Button } from '../../../renderer/ui/controls/Button';
import { button, clickAt, fakeBridge, showTable } from '../support/window';

function Listening({ children }) {
  useInput();
  return children;
}

function show(ui) {
  fakeBridge();
  return { ...render(ui, { wrapper: Listening }), user: userEvent.setup({ delay: null }) };
}

const hold = (key, options = {}) =>
  [false, true, true].map((repeat) => fireEvent.keyDown(document.activeElement, { key, repeat, ...options }));

test('a command runs only while it is on screen and is not refused', async () => {
  const pass = jest.fn();
  const { user, rerender } = show(<Button command="pass" onClick={pass} />);
  await user.keyboard('nN');
  rerender(<Button command="pass" onClick={pass} whyNot="Not now." />);
  await user.keyboard('n');
  rerender(null);
  expect(run('pass')).toBe(false);
  expect(pass).toHaveBeenCalledTimes(2);
});

test('a key is left to a field, unless its command is for fields too', async () => {
  const [pass, undo] = [jest.fn(), jest.fn()];
  const { user } = show(
    <>
      <input aria-label="Name" />
      <Button command="pass" onClick={pass} />
      <Button command="undo" onClick={undo} />
    </>,
  );
  await user.type(screen.getByLabelText('Name'), 'n {Control>}z{/Control}');
  expect(screen.getByLabelText('Name')).toHaveValue('n ');
  expect([pass.mock.calls.length, undo.mock.calls.length]).toEqual([0, 1]);
});

test('a held arrow scrubs a replay, but not behind a dialog', () => {
  const seek = jest.fn();
  show(<Transport outline={{ actions: 9, turns: [0, 5] }} index={3} place="" onSeek={seek} />);
  hold('ArrowRight');
  hold('End');
  act(() => showDialog('keys'));
  hold('ArrowLeft');
  expect(seek.mock.calls.flat()).toEqual([4, 4, 4, 9]);
});

test('a held Enter presses once on any screen, and still makes lines in a text', () => {
  show(<textarea aria-label="Story" />);
  expect(hold('Enter')).toEqual([true, false, false]);
  screen.getByLabelText('Story').focus();
  expect(hold('Enter')).toEqual([true, true, true]);
});

test('a double click presses one button twice, but never another that comes under it', () => {
  const pressed = [];
  show(
    ['Next', 'Delete'].map((name) => (
      <Button key={name} aria-label={name} onClick={() => pressed.push(name)} />
    )),
  );
  ['Next', 'Next', 'Delete'].forEach((name, index) => clickAt(150 * index, button(name), index + 1));
  expect(pressed).toEqual(['Next', 'Next']);
});

test('in a handover a key answers nothing and prolongs it, but can still pause', async () => {
  const position = { dice: [[1, 2]], actions: ['roll'] };
  const { user, game, wait } = showTable({ position, hasty: true });
  await user.keyboard('n');
  wait(game.view.handoverMs - 1);
  await user.keyboard('n');
  wait(1);
  expect([game.actions, game.view.handoverMs]).toEqual([['pass'], expect.any(Number)]);
  await user.keyboard('p');
  expect(game.view.paused).toBe(true);
});

test('the list of keys has every key of the table', () => {
  show(<Keys onClose={() => {}} />);
  expect([...document.querySelectorAll('kbd')].map((key) => key.textContent).join(' | ')).toBe(
    'Tab | Space | N | R | J | F, D | Ctrl+Z | B | T | W | S | G | L | K | I | E | Esc | P | 1, 2, 3, 4 | C | H | M | ?',
  );
});
