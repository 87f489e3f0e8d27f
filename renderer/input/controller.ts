import { useApp } from '../state/app';
import { currentView } from '../state/game';
import { commandOffered, COMMANDS, isCovered, run } from './commands';
import { noteDevice, PAD_BUTTONS, type PadButton } from './device';
import { admits } from './guard';
import { pressFocused, scrollNearFocus, steer, stepBack, type Direction } from './steering';

/** A controller has to be asked. Once it has been put down it is asked less often, though still within the shortest press. */
const POLL_MS = { inHand: 16, putDown: 50 };
/**
 * While anything listens for a connection, the browser polls 250 times a second, which takes 2% of a core.
 * So after a screen's first seconds it is listened for in glances, and not at all during a game that no controller has touched.
 */
const LOOK_MS = { unbroken: 20_000, every: 500, for: 100 };
const PUT_DOWN_MS = 2000;
const REPEAT_MS = { first: 400, then: 110 };
const STICK_PUSHED = 0.6;
const SCROLL = { deadZone: 0.25, pixels: 18 };
const SONY = /054c|dualsense|dualshock/i;

/** Each direction's button on the cross, and the left stick's axis and sign. */
const DIRECTIONS: Record<Direction, [button: number, axis: number, sign: number]> = {
  up: [12, 1, -1],
  down: [13, 1, 1],
  left: [14, 0, -1],
  right: [15, 0, 1],
};

type Input = PadButton | Direction;

function isDirection(input: Input): input is Direction {
  return input in DIRECTIONS;
}

function inputsOf({ buttons, axes }: Gamepad): Input[] {
  const pressed = (Object.keys(PAD_BUTTONS) as PadButton[]).filter(
    (name) => buttons[PAD_BUTTONS[name][0]]?.pressed,
  );
  const direction = (Object.keys(DIRECTIONS) as Direction[]).find((name) => {
    const [button, axis, sign] = DIRECTIONS[name];
    const push = axes[axis] * sign;
    return buttons[button]?.pressed || (push > STICK_PUSHED && push >= Math.abs(axes[1 - axis]));
  });
  return direction ? [...pressed, direction] : pressed;
}

function obey(input: Input): void {
  if (isDirection(input)) return steer(input);
  if (input === 'east') return stepBack();
  const name = isCovered() ? undefined : commandOffered(({ button }) => button === input);
  // A button answers to the guard itself, as it does for a click.
  const caution = name ? COMMANDS[name] : { harmless: document.activeElement?.matches('.button') };
  if (!admits({ isRepeat: false }, caution)) return;
  if (name) run(name);
  else if (input === 'south') pressFocused();
}

/** Any number of controllers act as one, as several hands on a keyboard do. Nothing is asked while there is none. */
export function listenToControllers(signal: AbortSignal): void {
  /** When each input that is down next counts. Only a direction counts twice. */
  let held = new Map<string, number>();
  let usedAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const poll = (): void => {
    clearTimeout(timer);
    // A wheel or a flight stick has no standard layout, and its axes may rest anywhere.
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    if (pads.length === 0) {
      timer = undefined;
      held.clear();
      // Asking woke the browser's own polling, which stops as a listener leaves.
      addEventListener('gamepadconnected', poll);
      lookAway();
      return noteDevice('desk');
    }
    const [now, before] = [performance.now(), held];
    held = new Map();
    timer = setTimeout(poll, now - usedAt < PUT_DOWN_MS ? POLL_MS.inHand : POLL_MS.putDown);
    for (const pad of pads) {
      // A controller is heard by every window, even while it is playing another game.
      const takeUp = (): boolean => {
        if (!document.hasFocus()) return false;
        usedAt = now;
        noteDevice('controller', SONY.test(pad.id));
        return true;
      };
      if (Math.abs(pad.axes[3]) > SCROLL.deadZone && takeUp()) scrollNearFocus(pad.axes[3] * SCROLL.pixels);
      for (const input of inputsOf(pad)) {
        const key = `${pad.index} ${input}`;
        const due = before.get(key);
        const isDue = due === undefined || now >= due;
        const wait = isDirection(input) ? REPEAT_MS[due === undefined ? 'first' : 'then'] : Infinity;
        held.set(key, isDue ? now + wait : due);
        if (isDue && takeUp()) obey(input);
      }
    }
  };
  let arrival = { place: '', at: 0 };
  const lookAway = (): void => removeEventListener('gamepadconnected', poll);
  const look = (): void => {
    const { screen } = useApp.getState();
    const isPlaying = screen === 'game' && !currentView()?.paused;
    const mayLook = timer === undefined && document.hasFocus() && !(isPlaying && usedAt === -Infinity);
    const [place, now] = [mayLook ? screen : '', performance.now()];
    if (place !== arrival.place) arrival = { place, at: now };
    if (!mayLook) return lookAway();
    addEventListener('gamepadconnected', poll);
    if (now - arrival.at > LOOK_MS.unbroken) setTimeout(lookAway, LOOK_MS.for);
  };
  const looking = setInterval(look, LOOK_MS.every);
  signal.addEventListener('abort', () => {
    clearInterval(looking);
    lookAway();
    clearTimeout(timer);
  });
}
