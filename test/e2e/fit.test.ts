import { lateGame } from '../support/late-game';
import { expect, QUICK, test } from './support/app';
import { holdClock } from './support/clock';
import { sitAt } from './support/positions';
import { ask } from './support/saves';

/** As long as a name may be, and one with nowhere to break. */
const NAMES = ['Wilhelmina Wolfe', 'Maximilian Moore', 'Bartholomew Webb', 'Hohenschwangauer', 'Eve', 'Flo'];
const WINDOWS = [
  { width: 1024, height: 640, textSize: 200 },
  { width: 1092, height: 560, textSize: 100 },
  { width: 1024, height: 560, textSize: 200 },
];
const OFFER = { offer: NAMES[1], give: ['Sirat Mews', 'Hove Station'], get: ['Ibis Close', 50] };

/** Each panel by the square that the first player throws a three from, and the keys that then lead to it. */
const PANELS = {
  dock: { at: 7, keys: [], shows: '.dock [data-default]' },
  estate: { at: 7, keys: ['b'] },
  trade: { at: 7, keys: ['t'] },
  pause: { at: 7, keys: ['p'] },
  rent: { at: 7 },
  tax: { at: 2 },
  buy: { at: 12 },
  card: { at: 15, position: { decks: { potLuck: [11] } } },
  jail: { at: 28 },
  debt: { at: 21 },
  ruin: { at: 21, first: { cash: 20, deeds: { 'Hove Station': 0 } } },
  offer: { at: 7, keys: [], position: { actions: [OFFER] }, seats: Array(6).fill('person') },
  auction: { at: 12, keys: ['Space', 'n'], shows: '.bidding .input' },
};

/** Runs in the page. Whatever is cut short, spills out, or cannot be pressed even after scrolling to it. */
function faultsOnTable() {
  const faults = [];
  const note = (fault, element) => faults.push(`${fault}: ${element.className} ${element.textContent}`);
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility() && !one.closest('.unseen'),
    );
  const isOnTop = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [0.15, 0.85].every((down) =>
      (control.closest('label') ?? control).contains(
        document.elementFromPoint(x + width / 2, y + height * down),
      ),
    );
  };
  // The answers must be in sight from the start.
  for (const answer of all('.panel footer button, .dock button, .heading button'))
    if (!isOnTop(answer)) note('out of sight', answer);
  for (const control of all('.centre :is(button, input, select)')) {
    control.scrollIntoView({ block: 'center' });
    if (!isOnTop(control)) note('out of reach', control);
  }
  for (const box of all('.centre, .panel, .panel-main, .dock, .note'))
    if (box.scrollHeight > box.clientHeight + 2) note('too tall', box);
  for (const box of all(':is(.centre, .players) :is(h2, h3, p, li, b, button, select, .panel, .panel-body)'))
    if (box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 2) note('too wide', box);
  for (const dice of all('.heading .dice')) {
    const [own, room] = [dice, dice.parentElement].map((box) => box.getBoundingClientRect());
    if (own.left < room.left - 1 || dice.parentElement.scrollWidth > room.width + 2) note('spilt', dice);
  }
  for (const body of all('.panel-body')) {
    const lines = body.clientHeight / parseFloat(getComputedStyle(body).lineHeight);
    if (body.scrollHeight > body.clientHeight + 2 && lines < 4) note('a slit', body);
  }
  return faults.map((fault) => fault.slice(0, 90));
}

test('every panel fits a small window, with large text, hints, long names and German', async ({ launch }) => {
  const running = await launch({ settings: { ...QUICK, language: 'de' } });
  const { page } = running;
  await holdClock(running);
  const frames = () =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const faults = [];
  // The same game opened twice would not be laid afresh.
  let seed = 1;
  for (const [
    name,
    { at, keys = ['Space'], shows = '.panel', position, first, ...options },
  ] of Object.entries(PANELS)) {
    const setup = { names: NAMES, decisionSeconds: 60, seed: seed++, ...options };
    await sitAt(running, lateGame({ dice: [[1, 2]], ...position }, { at, ...first }, setup));
    await ask(page, 'settings:change', { hints: true, hintsSeen: [] });
    for (const [index, key] of keys.entries()) {
      if (index > 0) await page.locator('.panel').waitFor();
      await page.keyboard.press(key);
    }
    await page.locator(shows).first().waitFor();
    for (const { textSize, ...size } of WINDOWS) {
      await page.setViewportSize(size);
      await ask(page, 'settings:change', { textSize });
      await expect(page.locator('html')).toHaveCSS('font-size', `${(14 * textSize) / 100}px`);
      await frames();
      const found = await page.evaluate(faultsOnTable);
      faults.push(...found.map((fault) => `${name} at ${size.width}x${size.height}, ${textSize}%, ${fault}`));
    }
  }
  expect(faults).toEqual([]);

  await page.locator('.show-board').click();
  await page.locator('.square').first().click();
  await page.locator('.show-question').click();
  await expect(page.locator('.panel :focus')).toBeVisible();
});

test('a card that is turning over asks for no more room than one at rest', async ({ launch }) => {
  const running = await launch();
  await sitAt(running, lateGame({ dice: [[1, 2]], decks: { potLuck: [11] } }, { at: 15 }));
  await running.page.keyboard.press('Space');
  const heights = await running.page.locator('.card-turning').evaluate((card) => {
    const face = card.querySelector('.front');
    const turn = face.animate({ transform: ['skewY(8deg)', 'none'] }, 100);
    return [0, 99].map((ms) => {
      turn.currentTime = ms;
      return card.parentElement.scrollHeight;
    });
  });
  expect(heights[0]).toBe(heights[1]);
});
