// Several people at one computer, who click late, press twice, hold keys down, misclick, leave and arrive.

import { button, expect, expectAccessible, QUICK, pressInMenu, test } from './support/app';
import { holdClock } from './support/clock';
import { sitAt } from './support/positions';
import { sigkill } from './support/saves';

const THREE = [1, 2];
const PEOPLE = ['person', 'person', 'person'];
const NORMAL = { settings: { ...QUICK, speed: 'normal' } };
const BROWN = [
  { at: 8, deeds: { 'The Old Creek': 0 } },
  { at: 8, deeds: { 'Gangsters Paradise': 0 } },
];

const heading = (page) => page.locator('.heading h2');
const log = (page) => page.getByRole('log');

async function expectAsked(page, name, words) {
  await expect(heading(page)).toHaveText(`${name}${words}`);
  await expect(page.locator('.dock-status .unseen')).toHaveText(`${name}${words}`);
  await expect(page.locator('.player[aria-current=true]')).toContainText(name);
  await expect(heading(page)).not.toHaveClass(/handing-over/);
}

const settled = (page, text) => page.locator('.heading h2:not(.handing-over)', { hasText: text });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Each presses a control as a careless person would, and goes on well into the next person's question. */
const CARELESS = {
  'a key pressed again and again': async (page, _, key, pass) => {
    for (let press = 0; press < 14; press++) {
      await page.keyboard.press(key);
      await pass(110);
    }
  },
  'a key held down': async (page, _, key, pass) => {
    for (let repeat = 0; repeat < 14; repeat++) {
      await page.keyboard.down(key);
      await pass(110);
    }
    await page.keyboard.up(key);
  },
  'a second click, held': async (page, control, _, pass) => {
    await page.mouse.click(...(await middleOf(control)));
    await pass(450);
    await page.mouse.down();
    await pass(1300);
    await page.mouse.up();
  },
};

const CHANGES = {
  'End turn': {
    position: { players: BROWN, dice: [THREE], actions: ['roll'] },
    key: 'Space',
    asks: '’s turn',
    unseen: 'Bob rolls',
  },
  Pass: {
    position: { dice: [THREE], actions: ['roll'] },
    key: 'n',
    asks: ' to bid',
    unseen: /Bob (passes|bids)/,
  },
  'Stay in jail': {
    position: { players: [{ at: 28 }], dice: [THREE], actions: ['roll'] },
    key: 'j',
    asks: '’s turn',
    unseen: 'Bob rolls',
  },
  'Send offer': {
    position: { players: BROWN },
    prepare: async (page) => {
      await button(page, 'Trade').click();
      await page
        .locator('.hand')
        .getByRole('button', { name: /Gangsters/ })
        .click();
      await button(page, 'Send offer').focus();
    },
    key: 'Enter',
    asks: ' to answer',
    unseen: /Bob (turns|accepts)/,
  },
};

for (const [manner, press] of Object.entries(CARELESS)) {
  test(`${manner} never answers for the next person`, async ({ launch }) => {
    const running = await launch(NORMAL);
    const { page } = running;
    const { pass, passUntil } = await holdClock(running);
    for (const [name, { position, prepare, key, asks, unseen }] of Object.entries(CHANGES)) {
      await sitAt(running, { seats: PEOPLE, position });
      await prepare?.(page);
      await press(page, button(page, name), key, pass);
      await passUntil(settled(page, `Bob${asks}`));
      await expectAsked(page, 'Bob', asks);
      await expect(log(page)).not.toContainText(unseen);
    }
  });
}

test('a click or a typed bid that comes after the timer has run out is not the next person’s', async ({
  launch,
}) => {
  const running = await launch(NORMAL);
  const { page } = running;
  const { pass, passUntil } = await holdClock(running);
  const nearlyOut = { seats: PEOPLE, decisionSeconds: 15, deadline: 500 };
  await sitAt(running, { ...nearlyOut, position: { dice: [THREE], actions: ['roll'] } });
  await passUntil(button(page, 'Bid £30'));
  await expect(page.getByRole('alert').filter({ hasText: 'Ann ran out of time' })).toBeVisible();
  await pass(1000);
  await page.mouse.click(...(await middleOf(button(page, 'Bid £30'))));
  await passUntil(settled(page, 'Bob to bid'));
  await expect(log(page)).toContainText('Ann runs out of time');
  await expectAsked(page, 'Bob', ' to bid');
  await expect(log(page)).not.toContainText('Bob bids');

  await sitAt(running, { ...nearlyOut, position: { dice: [THREE], actions: ['roll', 'pass'] } });
  await page.getByLabel('Amount').pressSequentially('1');
  await passUntil(heading(page).filter({ hasText: 'Cy to bid' }));
  await page.keyboard.type('40\nn');
  await passUntil(settled(page, 'Cy to bid'));
  await expectAsked(page, 'Cy', ' to bid');
  await expect(log(page)).not.toContainText(/bids|Cy passes/);
  await expect(page.getByLabel('Speed')).toHaveValue('normal');
});

test('an evening: a misclick is taken back, one leaves, one arrives, and all finish early', async ({
  launch,
}) => {
  const first = await launch();
  await button(first.page, 'New game').waitFor();
  const position = { dice: [THREE, [4, 6], [4, 6]] };
  await sitAt(first, { seats: ['person', 'person', 'easy'], position });
  for (const name of ['Roll', 'Pass']) await button(first.page, name).click();
  await first.page.getByLabel('Amount').fill('90');
  await button(first.page, 'Bid up to £90').click();
  await expect(first.page.getByText('Bidding for Bob, up to £90')).toBeVisible();
  await button(first.page, 'Stop bidding for Bob').click();
  await button(first.page, 'Take back').click();
  await expectAsked(first.page, 'Bob', ' to bid');
  await first.page.keyboard.press('Control+z');
  await expect(button(first.page, 'Buy for £60')).toBeVisible();
  await expect(log(first.page)).not.toContainText('passes');
  await sigkill(first);

  const { page } = await launch();
  await button(page, 'Continue').click();
  await button(page, 'Buy for £60').click();
  await pressInMenu(page, 'Change players');
  await page.getByLabel('Player 2 is').selectOption('hard');
  await page.getByLabel('Player 3 is').selectOption('person');
  await page.getByLabel('Name of player 3').fill('ann');
  await expect(page.getByRole('dialog')).toContainText('Another player already has this name.');
  await expectAccessible(page, 'dialog');
  await page.getByLabel('Name of player 3').fill('Nana');
  await button(page, 'Done').click();
  await expect(log(page)).toContainText('Nana takes over from Cy, a computer.');

  await pressInMenu(page, 'Leave game');
  await button(page, 'Finish now').click();
  await page
    .getByRole('dialog', { name: 'Finish this game?' })
    .getByRole('button', { name: 'Finish now' })
    .click();
  await expect(page.getByText('Last round')).toBeVisible();
  await button(page, 'End turn').click();
  await expectAsked(page, 'Nana', '’s turn');
  for (const name of ['Roll', 'End turn', 'Title screen', 'History']) await button(page, name).click();
  await expect(page.getByRole('list', { name: 'Changes of player' })).toContainText(
    'A computer plays on for Bob',
  );
});
