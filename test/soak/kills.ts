import { randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { SaveLibrary } from '../../app/saves/library';
import { Replay } from '../../app/saves/replay';
import { LANGUAGE_CODES } from '../../app/shared/languages';
import { seatChangesIn } from '../../app/shared/seat-changes';
import { pick } from '../../build/training/matches';
import { launchApp, QUICK } from '../e2e/support/app';
import { ask, inMain, sigkill } from '../e2e/support/saves';
import { owedEvents, sitDown, someGame } from './household';

const MAX_LIFE_MS = 1500;
const PATIENCE_MS = 90_000;
/** Found by its place before "New game", since the language changes from launch to launch. */
const CONTINUE = '.ways-in button:has(+ button)';

/** Carries on with the game that was killed, and says whether there was one. Throws if anything shown was lost. */
async function carryOn({ page, folder }, before, seen) {
  if (!before) return false;
  const { id } = before.view;
  const isUnfinished = (await ask(page, 'saves:latest'))?.ref.id === id;
  // Read before play goes on, which would make the same moves again and hide a loss.
  const save = new SaveLibrary(folder, {}).read({ shelf: isUnfinished ? 'autosaves' : 'history', id });
  const owed = owedEvents(before);
  // A change of seat on its way may have been written between two entries that were shown.
  const holdsAllShown = (log) => {
    let found = 0;
    for (const entry of log) if (isDeepStrictEqual(entry, owed[found])) found++;
    return found === owed.length;
  };
  assert.ok(holdsAllShown(save.session.log), 'the save lacks what was shown');
  assert.equal(new Replay(save).outline.shortfall, null);
  if (!isUnfinished) return false;
  await page.locator(CONTINUE).dispatchEvent('click');
  // Beats that were shown after the last write are played again, so the log may take a moment to catch up.
  const [asked, hasCaughtUp] = [performance.now(), () => seen.view && seen.log.length >= owed.length];
  while (!hasCaughtUp() && performance.now() - asked < PATIENCE_MS) await sleep(5);
  if (!hasCaughtUp()) throw new Error(`the game did not come back: ${await page.innerText('body')}`);
  seen.continueMs = Math.round(performance.now() - asked);
  assert.ok(holdsAllShown(seen.log), 'the log is not what was shown');
  return true;
}

/** Kills the real app at a random moment of play, again and again, and continues each time. */
export async function soakKills(count, seed, onProgress) {
  const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-soak-'));
  const random = seededRandom(seed);
  const totals = {
    kills: count,
    games: 0,
    takeBacks: 0,
    seatChanges: 0,
    killedAt: {},
    slowestContinueMs: 0,
    failures: [],
  };
  let before;
  for (let kill = 0; kill <= count; kill++) {
    const stalled = () => assert.fail(`Kill ${kill} has stalled. The data is kept in ${folder}`);
    const watchdog = setTimeout(stalled, 2 * PATIENCE_MS);
    const launched = await launchApp({
      folder,
      settings: {
        ...QUICK,
        speed: pick(random, 'fast', 'instant', 'instant'),
        language: pick(random, ...LANGUAGE_CODES),
      },
    });
    const { app, page } = launched;
    const pid = await inMain(app, () => process.pid);
    await page.locator('.title-menu').waitFor();
    const seen = await sitDown(page, random);
    const continued = await carryOn(launched, before, seen).catch((error) => {
      totals.failures.push(`kill ${kill}: ${error.message.slice(0, 500)}`);
      return false;
    });
    if (!continued && kill < count) {
      await ask(page, 'game:start', { ...someGame(random), seed: seed + kill });
      while (!seen.view) await sleep(5);
      totals.games++;
    }
    await sleep(randomBelow(random, MAX_LIFE_MS));
    await sigkill(launched, pid);
    clearTimeout(watchdog);
    totals.failures.push(...[...seen.warnings, ...launched.errors].map((words) => `kill ${kill}: ${words}`));
    totals.slowestContinueMs = Math.max(totals.slowestContinueMs, seen.continueMs ?? 0);
    if (kill === count) break;
    totals.takeBacks += seen.takeBacks;
    totals.seatChanges += seatChangesIn(seen.log.slice(continued ? before.log.length : 0)).length;
    before = seen;
    totals.killedAt[seen.view.stage] = (totals.killedAt[seen.view.stage] ?? 0) + 1;
    onProgress(kill + 1);
  }
  if (totals.failures.length > 0) totals.failures.push(`The data is kept in ${folder}`);
  else rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return totals;
}
