import { act, createEvent, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { adviceIn, coached } from '../../../app/shared/coaching';
import { DEFAULT_SETTINGS } from '../../../app/shared/settings';
import { GameContext } from '../../../renderer/game/common/game-context';
import { TableScreen } from '../../../renderer/game/TableScreen';
import { Leave } from '../../../renderer/screens/dialogs/Leave';
import { useInput } from '../../../renderer/screens/use-input';
import { showDialog, useApp } from '../../../renderer/state/app';
import { applyUpdate, useGameStore } from '../../../renderer/state/game';
import { TestGame } from '../../support/test-game';

/** Stands in for the main process. Returns the requests made, as they come. */
export function fakeBridge(answer = () => undefined, settings = {}) {
  const requests = [];
  window.tycoon = {
    listen: () => {},
    request: async (name, payload) => {
      requests.push([name, payload]);
      return { value: answer(name, payload) };
    },
  };
  useApp.setState({ settings: { ...DEFAULT_SETTINGS, hints: false, ...settings }, dialog: null });
  return requests;
}

function Table() {
  useInput();
  const game = useGameStore((store) => store.game);
  const isLeaving = useApp(({ dialog }) => dialog === 'leave');
  return (
    <GameContext value={game}>
      <TableScreen />
      {isLeaving && <Leave next="title" onClose={() => showDialog(null)} />}
    </GameContext>
  );
}

/** The table's components over the real statechart and engine. Time passes only by `settle` or `wait`. */
export function showTable({ settings = undefined, speed = 'instant', ...options } = {}) {
  useGameStore.setState({ game: null });
  const onView = (_view, { updates }) =>
    useGameStore.setState(({ game }) => ({ game: applyUpdate(game, updates.at(-1)) }));
  const game = new TestGame({ ...options, speed, onView });
  fakeBridge((name, payload) => {
    if (name === 'game:intent') game.send(payload.intent);
    return name === 'game:advice' ? adviceIn(coached(game.view, game.log)) : undefined;
  }, settings);
  useApp.setState({ screen: 'game' });
  render(<Table />);
  const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  return {
    game,
    user,
    press: (name) => user.click(button(name)),
    settle: () => act(() => void game.untilWaiting()),
    wait: (ms) => act(() => void game.wait(ms)),
    cashOf: (seat) => game.view.table.players[seat].cash,
  };
}

/** By its label or its text. Asking by role is far slower in jsdom, on a page with forty squares. */
export function findButton(name) {
  const fits = (text) => (typeof name === 'string' ? text === name : name.test(text));
  return (
    [...document.querySelectorAll('button')].find((element) =>
      fits(element.getAttribute('aria-label') ?? element.textContent.trim()),
    ) ?? null
  );
}

export function button(name) {
  const found = findButton(name);
  if (!found) throw new Error(`There is no button "${name}".`);
  return found;
}

/** A click that is stamped with its time, since the guard reads that. `detail` is its place in a run of clicks. */
export function clickAt(timeStamp, element, detail) {
  const click = createEvent.click(element, { detail });
  fireEvent(element, Object.defineProperty(click, 'timeStamp', { value: timeStamp }));
}

export const panel = () => document.querySelector('.panel');
export const log = () => screen.getByLabelText('Log');
