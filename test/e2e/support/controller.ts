import { expect } from '@playwright/test';

/** Runs in the page: a stand-in for the Gamepad API. A press lasts for one poll, so it races no clock. */
function standIn() {
  const NAMES = 'A B X Y LB RB LT RT View Menu LS RS up down left right'.split(' ');
  const pad = { polls: 0, isPlugged: false, down: null, onPoll: () => undefined };
  navigator.getGamepads = () => {
    pad.polls++;
    setTimeout(pad.onPoll);
    const buttons = NAMES.map((name) => ({ pressed: name === pad.down }));
    pad.down = null;
    return [pad.isPlugged ? { id: 'Pad', index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons } : null];
  };
  const listen = addEventListener;
  window.addEventListener = (type, ...rest) => {
    listen(type, ...rest);
    if (type === 'gamepadconnected' && pad.isPlugged) dispatchEvent(new Event(type));
  };
  const polled = () => new Promise((resolve) => (pad.onPoll = resolve));
  pad.press = async (name) => {
    pad.down = name;
    await polled();
    await polled();
  };
  /** Heads for a control as a player would, and tries another way wherever it has been before. */
  pad.steerTo = async (target) => {
    const visits = new Map();
    for (let presses = 0; document.activeElement !== target && presses < 80; presses++) {
      const from = document.activeElement;
      const [here, there] = [from, target].map((element) => element.getBoundingClientRect());
      const gaps = {
        down: there.top - here.bottom,
        up: here.top - there.bottom,
        right: there.left - here.right,
        left: here.left - there.right,
      };
      const ways = Object.keys(gaps).sort((one, other) => gaps[other] - gaps[one]);
      visits.set(from, (visits.get(from) ?? -1) + 1);
      await pad.press(ways[visits.get(from) % ways.length]);
    }
  };
  window.pad = pad;
}

export async function controllerOf(page) {
  await page.evaluate(standIn);
  const press = (name) => page.evaluate((one) => window.pad.press(one), name);
  const steerTo = async (control) => {
    await control.evaluate((target) => window.pad.steerTo(target));
    await expect(control).toBeFocused();
  };
  return {
    press,
    steerTo,
    async choose(...controls) {
      for (const control of controls) {
        await steerTo(control);
        await press('A');
      }
    },
    polls: () => page.evaluate(() => window.pad.polls),
    plug: (isPlugged) => page.evaluate((is) => void (window.pad.isPlugged = is), isPlugged),
  };
}
