// Kills the real app at a random moment of a random pastime, again and again. Each pastime is given what it noted
// before its last kill, checks that all of that has come back, sets the next spell going, and gives its new notes.

import { randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import { EventEmitter } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageKey } from '../../app/shared/language';
import { LANGUAGE_CODES } from '../../app/shared/languages';
import { pick } from '../../build/training/matches';
import { launchApp, QUICK } from '../e2e/support/app';
import { ask, inMain, sigkill } from '../e2e/support/saves';
import { checkEarnings, editor, puzzles } from './pastimes';
import { challenge, game, rated } from './table';

const PASTIMES = { game, rated, challenge, puzzles, editor };
const SHARES = ['game', 'game', 'rated', 'challenge', 'challenge', 'puzzles', 'editor'];
const MAX_LIFE_MS = 1000;
const PATIENCE_MS = 90_000;

function newHome() {
  const root = mkdtempSync(path.join(tmpdir(), 'property-tycoon-soak-'));
  const folder = path.join(root, 'data');
  mkdirSync(folder);
  // The smallest window is the quickest to paint.
  writeFileSync(path.join(folder, 'window.json'), JSON.stringify({ x: 0, y: 0, width: 1024, height: 560 }));
  return { root, folder, notes: {}, earnings: { shown: undefined, rated: new Set() } };
}

/** The next launch changes what a kill left. Chromium's own files are those that begin with a capital. */
function copyAsKilled({ root, folder }) {
  const copy = path.join(root, 'before-the-last-launch');
  rmSync(copy, { recursive: true, force: true });
  for (const name of readdirSync(folder).filter((one) => /^[a-z]/.test(one)))
    cpSync(path.join(folder, name), path.join(copy, name), { recursive: true });
}

/** One launch, which ends in a kill. It gives whatever went wrong. */
async function live(home, pastime, random, count) {
  const { folder, notes, earnings } = home;
  copyAsKilled(home);
  const [speed, language] = [pick(random, 'fast', 'instant', 'instant'), pick(random, ...LANGUAGE_CODES)];
  const launched = await launchApp({ folder, settings: { ...QUICK, speed, language } });
  const { app, page, errors } = launched;
  const pid = await inMain(app, () => process.pid);
  page.setDefaultTimeout(PATIENCE_MS);
  let isKilled = false;
  const until = async (isSo) => {
    for (const start = performance.now(); !isSo(); await sleep(5))
      if (performance.now() - start > PATIENCE_MS) throw new Error(`nothing came of ${isSo}`);
  };
  const repeat = async (step) => {
    try {
      while (!isKilled) await step();
    } catch (error) {
      if (!isKilled) errors.push(error.message);
    }
  };
  const pushes = new EventEmitter()
    .on('app:warning', (warning) => errors.push(warning))
    .on('saves:trouble', (trouble) => trouble && errors.push(trouble.cause))
    .on('players:changed', ({ household: { players, underway } }) => {
      [earnings.shown] = players;
      for (const { origin, rated } of underway) if (rated.length > 0) earnings.rated.add(origin);
    });
  // A main process that has stalled answers nothing, until this ends it.
  const watchdog = setTimeout(() => process.kill(pid, 'SIGKILL'), 2 * PATIENCE_MS);
  try {
    await page.locator('main button').first().waitFor();
    // As text, which crosses several times faster.
    await page.exposeFunction('onPush', (name, json) => void pushes.emit(name, JSON.parse(json)));
    await page.evaluate('tycoon.listen((name, payload) => void onPush(name, JSON.stringify(payload)))');
    const { household } = await ask(page, 'players:read');
    // Those of the launch were pushed before anything here could listen.
    errors.push(...(await page.locator('.warnings [role=alert]').allInnerTexts()));
    checkEarnings(folder, household, earnings);
    const { messages } = (await ask(page, 'app:hello')).catalogue;
    const label = (english, context) => messages[messageKey(english, context)] ?? english;
    const buttons = (...words) => page.getByRole('button', { name: label(...words), exact: true });
    const press = (...words) =>
      buttons(...words)
        .first()
        .dispatchEvent('click');
    const life = {
      page,
      folder,
      random,
      pushes,
      player: household.players[0],
      label,
      buttons,
      press,
      until,
      repeat,
      count,
    };
    notes[pastime] = await PASTIMES[pastime](life, notes[pastime]);
    await sleep(randomBelow(random, MAX_LIFE_MS));
  } catch (error) {
    errors.push(error.message);
  }
  isKilled = true;
  clearTimeout(watchdog);
  if (app.process().signalCode === null && app.process().exitCode === null) await sigkill(launched, pid);
  else errors.push('the app had stalled, or ended by itself');
  return errors;
}

export async function soakKills(apps, kills, seed, onProgress) {
  const totals = { kills, killedIn: {}, killedAt: {}, done: {}, failures: [] };
  const counter = (tally) => (what) => (tally[what] = (tally[what] ?? 0) + 1);
  let [begun, finished] = [0, 0];
  const lane = async (_, index) => {
    const random = seededRandom(seed, index);
    let home = newHome();
    const isSound = async (pastime, count) => {
      const errors = await live(home, pastime, random, count).catch((error) => [error.message]);
      if (errors.length === 0) return true;
      totals.failures.push(
        `${pastime}: ${errors.join('; ').slice(0, 500)}. The data is kept in ${home.root}`,
      );
      console.error(totals.failures.at(-1));
      home = newHome();
      return false;
    };
    while (begun++ < kills) {
      const pastime = pick(random, ...SHARES);
      await isSound(pastime, counter(totals.done));
      counter(totals.killedIn)(pastime);
      const stage = home.notes[pastime]?.view?.stage;
      if (stage) counter(totals.killedAt)(stage);
      onProgress(++finished);
    }
    // The last kill in each pastime has yet to be looked at.
    for (const pastime of Object.keys(home.notes)) if (!(await isSound(pastime, () => {}))) break;
    rmSync(home.root, { recursive: true, force: true, maxRetries: 5 });
  };
  await Promise.all(Array.from({ length: apps }, lane));
  return totals;
}
