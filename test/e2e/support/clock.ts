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

/** Keeps the page's toasts and table talk in sight, by setting none of its long timers. */
export const holdNotices = (page) =>
  page.evaluate(() => {
    const set = setTimeout;
    window.setTimeout = (ring, ms, ...rest) => (ms >= 4000 ? 0 : set(ring, ms, ...rest));
  });

/** The next task of this name on a worker thread reports its progress but never ends, however fast the machine is. */
export const holdTask = (app, name) =>
  inMain(
    app,
    (_, task) => {
      const { prototype } = process.getBuiltinModule('worker_threads').Worker;
      const { postMessage, emit } = prototype;
      prototype.postMessage = function (message) {
        if (message.task === task) {
          prototype.postMessage = postMessage;
          this.emit = (type, value) => !value?.result && emit.call(this, type, value);
        }
        postMessage.call(this, message);
      };
    },
    name,
  );
