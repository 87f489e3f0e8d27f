import { inMain } from './saves';

const STEP_MS = 100;

/** Stops the main process's time, which then passes only as the test says, however slow the machine is. */
export async function holdClock({ app, page }) {
  await inMain(app, () => {
    globalThis.heldTime = performance.now();
    performance.now = () => globalThis.heldTime;
  });
  const pass = async (ms) => {
    // The game's alarms are real timers, which look at the time when they ring.
    await page.waitForTimeout(ms);
    await page.evaluate(() => window.tycoon.request('app:hello'));
    await inMain(app, (_, more) => void (globalThis.heldTime += more), ms);
  };
  const passUntil = async (locator) => {
    while (!(await locator.isVisible())) await pass(STEP_MS);
  };
  return { pass, passUntil };
}
