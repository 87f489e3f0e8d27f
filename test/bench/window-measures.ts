// Each of these takes one sample. Code for the page is written as text, so that the compiler adds nothing to it.

import { PRESETS } from '@property-tycoon/engine';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEGABYTE } from '../../app/shared/file-size';
import { launchApp } from '../e2e/support/app';
import { inMain } from '../e2e/support/saves';
import { setupOf } from '../support/test-game';
import { cpuSeconds, pssMegabytes } from './processes';
import { EMPTY, GAME, withElectron } from './running';

const IDLE_SECONDS = 20;
const PLAY_SECONDS = 30;
const ROLLS = 15;
/** V8 and Chromium give memory back once they have been idle for a while. */
const SETTLE_SECONDS = 45;
const FULL_HD = { 'window.json': { x: 0, y: 0, width: 1920, height: 1080 } };
const COMPUTERS = ['hard', 'normal', 'normal', 'easy'];

const settings = (changes, files = {}) => ({
  files: { ...files, 'settings.json': { hints: false, ...changes } },
});
const ask = (page, name, payload) => page.evaluate(`tycoon.request('${name}', ${JSON.stringify(payload)})`);

async function startGame(page, options, seed) {
  const { error } = await ask(page, 'game:start', { setup: setupOf(options), boardId: 'standard', seed });
  if (error) throw new Error(error);
  await page.locator('.dock').waitFor();
}

const LAST_PAINT = `new Promise((resolve) => new PerformanceObserver((list) =>
  resolve(performance.timeOrigin + list.getEntries().at(-1).startTime),
).observe({ type: 'largest-contentful-paint', buffered: true }))`;

/** A data folder that has been used once. The caller removes it. */
export function usedFolder(entry) {
  return withElectron(entry, { keep: true }, ({ folder }) => folder);
}

/** Milliseconds from starting the process to the largest paint, on a copy of such a folder. */
export function launchMs(entry, from) {
  return withElectron(
    entry,
    { from },
    async ({ inPage, startedAt }) => (await inPage((page) => page.evaluate(LAST_PAINT))) - startedAt,
  );
}

/** The share of one core used while a person is awaited for a roll, with effects on and the game's clock showing. */
export function idleShare(seed) {
  return withElectron(GAME, settings({}), async ({ inPage, pid }) => {
    await inPage(async (page) => {
      await startGame(page, { seats: ['normal', 'person', 'normal'], minutes: 30 }, seed);
      await page.getByRole('button', { name: 'Roll', exact: true }).waitFor();
    });
    await sleep(10_000);
    const before = cpuSeconds(pid);
    await sleep(IDLE_SECONDS * 1000);
    return (cpuSeconds(pid) - before) / IDLE_SECONDS;
  });
}

const FRAME_GAPS = `new Promise((resolve) => {
  const times = [];
  const tick = (time) => times.push(time) && time - times[0] < ${PLAY_SECONDS * 1000}
    ? requestAnimationFrame(tick)
    : resolve(times.slice(1).map((later, index) => later - times[index]));
  requestAnimationFrame(tick);
})`;

/** The time of each frame while four computers buy, bid and build at normal speed. */
export function frameTimes(seed) {
  const rules = { ...PRESETS.tycoon, dealtDeeds: 4, lapBeforeBuying: false };
  return withElectron(GAME, settings({}, FULL_HD), ({ inPage }) =>
    inPage(async (page) => {
      await startGame(page, { seats: COMPUTERS, rules }, seed);
      return page.evaluate(FRAME_GAPS);
    }),
  );
}

/** From the key going down to the end of the first frame that shows its result. */
const WATCH_RESPONSE = `void (window.response = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
  });
  observer.observe(document.querySelector('[role=log]'), { childList: true, subtree: true });
}, { once: true, capture: true })))`;

/** Rolls and ended turns. Each goes through the statechart, the engine and a flushed autosave before it is shown. */
export function responseTimes(seed) {
  return withElectron(GAME, settings({}, FULL_HD), ({ inPage }) =>
    inPage(async (page) => {
      await startGame(page, { seats: ['person', 'person', 'person'] }, seed);
      const times = [];
      for (let presses = 0; times.length < ROLLS * 2; presses++) {
        if (presses > ROLLS * 10) throw new Error('The keys do not move the game on.');
        await sleep(400);
        // No key is taken while the question passes to the next person.
        await page.locator('.handing-over').waitFor({ state: 'detached' });
        const measured = await page.evaluate(`document.querySelector('.dock [data-default]') !== null`);
        if (measured) await page.evaluate(WATCH_RESPONSE);
        await page.keyboard.press('Space');
        if (measured) times.push(await page.evaluate('window.response'));
        // Space never passes or stays in jail.
        else await page.keyboard.type('nj');
      }
      return times;
    }),
  );
}

export function emptyMegabytes() {
  return withElectron(EMPTY, {}, async ({ inPage, pid }) => {
    await inPage((page) => page.title());
    await sleep(SETTLE_SECONDS * 1000);
    return pssMegabytes(pid);
  });
}

const pauseAtRound = (round) => `new Promise((resolve) => {
  let done = false;
  tycoon.listen((name, update) => {
    if (done || name !== 'game:update' || (update.view.table.round < ${round} && update.view.seed === null)) return;
    done = true;
    tycoon.request('game:intent', { gameId: update.view.id, intent: { type: 'PAUSE' } });
    resolve(update.view.table.departed.length);
  });
})`;

/** Plays a game between four computers too rich to go bankrupt, or carries it on, and pauses it after so many turns. */
async function playTo(page, turns, seed = undefined) {
  const rules = { ...PRESETS.tycoon, startingCash: 1_000_000 };
  const paused = page.evaluate(pauseAtRound(turns / COMPUTERS.length + 1));
  if (seed) await startGame(page, { seats: COMPUTERS, rules }, seed);
  else await page.keyboard.press('p');
  if ((await paused) > 0) throw new Error('A player went out, so too few turns were played.');
}

export function playedMegabytes(seed, turns) {
  return withElectron(GAME, settings({ speed: 'instant' }), async ({ inPage, pid }) => {
    await inPage((page) => playTo(page, turns, seed));
    await sleep(SETTLE_SECONDS * 1000);
    return pssMegabytes(pid);
  });
}

/** What the main process and the page hold once their garbage is collected. */
async function liveMegabytes({ app, page }) {
  const inMainProcess = await inMain(app, async () => {
    const session = new (process.getBuiltinModule('inspector/promises').Session)();
    session.connect();
    await session.post('HeapProfiler.collectGarbage');
    return process.memoryUsage().heapUsed;
  });
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  return [inMainProcess / MEGABYTE, usedSize / MEGABYTE];
}

/** The two live heaps after each of so many turns of one game. A debugger does not add to them, so it stays. */
export async function heapMegabytes(seed, [early, late]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
  const running = await launchApp({ folder, settings: { hints: false, speed: 'instant' } });
  try {
    await running.page.getByRole('main').waitFor();
    await playTo(running.page, early, seed);
    const before = await liveMegabytes(running);
    await playTo(running.page, late);
    return [before, await liveMegabytes(running)];
  } finally {
    await running.app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
