// What a full data folder and a slow disk cost, in the real window. Name measures to run only those.

import { STANDARD_BOARD } from '@property-tycoon/engine';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pictureId } from '../../app/files/pictures';
import { saveText } from '../../app/saves/format';
import { boardAsJson } from '../../app/shared/boards/format';
import { button, launchApp, QUICK } from '../e2e/support/app';
import { ask, chooseInDialogs, inMain } from '../e2e/support/saves';
import { playedSave } from '../support/saves';
import { sessionOf } from '../support/test-game';
import { cpuSeconds, pssMegabytes } from './processes';
import { atMost, milliseconds, report } from './targets';

const RELEASED = path.join(__dirname, '../app/saves/fixtures/data-2/history');
const SETTLE_MS = 3000;
const FLUSH_MS = 20;
const seconds = (value) => `${value.toFixed(2)} s`;
const megabytes = (value) => `${value.toFixed(0)} MB`;

async function inApp(measure, settings = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'property-tycoon-bench-'));
  const launched = await launchApp({ folder, settings: { ...QUICK, ...settings } });
  const put = (name, content) => {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  };
  try {
    await button(launched.page, 'New game').waitFor();
    await sleep(SETTLE_MS);
    const pid = await inMain(launched.app, () => process.pid);
    const cpuOf = async (work) => {
      const before = cpuSeconds(pid);
      await work();
      return cpuSeconds(pid) - before;
    };
    return await measure({ ...launched, put, pid, cpuOf });
  } finally {
    await launched.app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** From within the page, since Playwright's own searching costs processor time. */
const press = (page, label, awaited) =>
  page.evaluate(`new Promise((done) => {
    [...document.querySelectorAll('button')].findLast((one) => (one.ariaLabel ?? one.textContent.trim()) === '${label}').click();
    const look = () => (${awaited} ? requestAnimationFrame(() => setTimeout(done)) : setTimeout(look, 20));
    look();
  })`);

function history(kind, text) {
  return inApp(async ({ page, put, cpuOf }) => {
    for (let game = 0; game < 1000; game++)
      put(`history/${game}.tycoon`, text.replace(/"origin": ".*"/, `"origin": "${game}"`));
    const played = (count) =>
      `document.querySelector('tbody td')?.textContent.replace(',', '') === '${count}'`;
    const opening = await cpuOf(() => press(page, 'History', played(1000)));
    await ask(page, 'review:cancel');
    await press(page, 'Delete', 'document.querySelector("dialog")');
    await sleep(SETTLE_MS);
    const deleting = await cpuOf(() => press(page, 'Delete for good', played(999)));
    const size = ` (${Math.round(text.length / 1000)} kB each)`;
    return [
      atMost(`History of 1,000 games ${kind}, processor`, opening, 0.5, seconds, size),
      atMost('and after deleting one', deleting, 0.5, seconds),
    ];
  });
}

const photograph = (page, width, height) =>
  page.evaluate(`(async () => {
    const canvas = new OffscreenCanvas(${width}, ${height});
    const context = canvas.getContext('2d');
    for (let at = 0; at < 2000; at++) {
      context.fillStyle = 'hsl(' + at * 37 + ' 60% 50%)';
      context.fillRect((at * 97) % ${width}, (at * 61) % ${height}, 90, 90);
    }
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp', quality: 0.8 })).arrayBuffer())];
  })()`);

const MEASURES = {
  async history() {
    const computers = { seats: ['normal', 'normal', 'easy', 'easy'] };
    const released = readFileSync(path.join(RELEASED, readdirSync(RELEASED)[0]), 'utf8');
    return [
      ...(await history('of version 2', released)),
      ...(await history('of version 3', saveText(playedSave(computers)))),
    ];
  },

  boards: () =>
    inApp(async ({ page, put, pid }) => {
      const [centre, square] = [await photograph(page, 1600, 1200), await photograph(page, 384, 288)].map(
        (bytes) => Buffer.from(bytes),
      );
      let count = 0;
      const another = (picture) => {
        const bytes = Buffer.concat([picture, Buffer.from(`${count++}`)]);
        put(`pictures/${pictureId(bytes)}.webp`, bytes);
        return pictureId(bytes);
      };
      for (let board = 0; board < 100; board++) {
        const squares = STANDARD_BOARD.squares.map((one) => ({ ...one, picture: another(square) }));
        put(
          `boards/${board}.json`,
          boardAsJson({ ...STANDARD_BOARD, name: `Town ${board}`, picture: another(centre), squares }),
        );
      }
      await sleep(SETTLE_MS);
      const before = pssMegabytes(pid);
      await press(page, 'Boards', 'document.querySelectorAll(".game-card").length > 100');
      await sleep(SETTLE_MS);
      const opened = pssMegabytes(pid);
      let most = opened;
      for (let card = 0; card < 102; card += 4) {
        await page.evaluate((at) => document.querySelectorAll('.game-card')[at].scrollIntoView(), card);
        await sleep(300);
        most = Math.max(most, pssMegabytes(pid));
      }
      await page.locator('.game-card:last-child canvas[width="360"]').waitFor();
      await press(page, 'Back', '!document.querySelector(".game-card")');
      await button(page, 'New game').waitFor();
      await sleep(10 * SETTLE_MS);
      return [
        atMost('Boards with 100 of 41 pictures, more memory', opened - before, 100, megabytes),
        atMost('at most, while scrolling through them', most - before, 100, megabytes),
        atMost('30 s after leaving', pssMegabytes(pid) - before, 50, megabytes),
      ];
    }),

  export: () =>
    inApp(async ({ app, page, folder, cpuOf }) => {
      const chinese = (seed, length) =>
        Array.from({ length }, (_, at) =>
          at % 9 === 8 ? '，' : String.fromCharCode(0x4e00 + ((seed * 31 + at * 7) % 3000)),
        ).join('');
      const effects = Object.values(STANDARD_BOARD.decks)
        .flat()
        .map(({ effect }) => effect);
      const ids = [...Object.keys(STANDARD_BOARD.decks), ...'abcdef'];
      const cards = (deck) =>
        Array.from({ length: 100 }, (_, card) => ({
          text: chinese(100 * deck + card, 300),
          effect: effects[card % effects.length],
        }));
      const board = {
        ...STANDARD_BOARD,
        squares: STANDARD_BOARD.squares.map((one, at) => ({ ...one, name: chinese(at, 8) })),
        decks: Object.fromEntries(ids.map((id, deck) => [id, cards(deck)])),
        deckNames: Object.fromEntries(ids.map((id, deck) => [id, chinese(50 + deck, 4)])),
      };
      await chooseInDialogs(app, path.join(folder, 'cards.xlsx'));
      const used = await cpuOf(() => ask(page, 'boards:export', { board, format: 'xlsx' }));
      return [atMost('800 cards in Chinese to xlsx, processor', used, 5, seconds)];
    }),

  flushes: () =>
    inApp(
      async ({ app, page }) => {
        await app.evaluate((_, ms) => {
          const fs = process.getBuiltinModule('fs');
          const { fsync, fsyncSync } = fs;
          fs.fsyncSync = (descriptor) => (
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms),
            fsyncSync(descriptor)
          );
          fs.fsync = (descriptor, done) => setTimeout(() => fsync(descriptor, done), ms);
        }, FLUSH_MS);
        const answers = [];
        for (let seed = 0; seed < 21; seed++) {
          await ask(page, 'game:start', { setup: sessionOf({}).setup, boardId: 'standard', seed });
          await button(page, /^Roll/).waitFor();
          // Well before the roll, since asking for the view saves the game too.
          const { view } = (await ask(page, 'app:hello')).game;
          await sleep(500);
          answers.push(
            await page.evaluate(async ({ id, prompt }) => {
              const start = performance.now();
              await window.tycoon.request('game:intent', {
                gameId: id,
                intent: { type: 'ACT', prompt, actions: [{ type: 'roll' }] },
              });
              return performance.now() - start;
            }, view),
          );
        }
        answers.sort((one, other) => one - other);
        if (answers[0] < FLUSH_MS) throw new Error('A roll was answered before it could have been flushed.');
        return [
          atMost(
            `a roll saved and answered, with flushes of ${FLUSH_MS} ms, median`,
            answers[10],
            50,
            milliseconds,
            ` (${milliseconds(answers[0])} at best)`,
          ),
        ];
      },
      { speed: 'normal' },
    ),
};

async function main(names) {
  const rows = [];
  for (const name of names.length > 0 ? names : Object.keys(MEASURES)) rows.push(...(await MEASURES[name]()));
  report(rows);
}

void main(process.argv.slice(2));
