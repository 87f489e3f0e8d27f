import { lateGame } from '../support/late-game';
import { button, expect, expectAccessible, QUICK, test } from './support/app';
import { holdClock } from './support/clock';
import { sitAt } from './support/positions';

const THREE = [[1, 2]];

const LOOKS = [
  { theme: 'light', textSize: 100 },
  { theme: 'dark', textSize: 200 },
];

for (const look of LOOKS) {
  test(`every decision, in the smallest window, ${look.theme} at ${look.textSize}%`, async ({ launch }) => {
    const running = await launch({ settings: { ...QUICK, ...look } });
    const { page } = running;
    await holdClock(running);
    await running.resize(1024, 640);
    const log = page.getByRole('log');
    const press = (name) => button(page, name).click();
    const expectPanel = async (title) => {
      await expect(page.getByRole('region', { name: title })).toBeVisible();
      await expectAccessible(page, '.centre');
    };
    const rollFrom = async (at, position = {}, cash = 640) => {
      await sitAt(running, lateGame({ dice: THREE, ...position }, { at, cash }, { decisionSeconds: 60 }));
      await press('Roll');
    };

    await rollFrom(12, {}, 9000);
    await expectPanel('Buy Rey Lane?');
    await expect(page.getByRole('timer', { name: 'Time to decide' })).toBeVisible();
    await expectAccessible(page);
    await press('Pass');
    await page.getByLabel('Amount').fill('9000');
    await expectPanel('Auction: Rey Lane');
    await press('Bid');
    await expect(log).toContainText('Ann wins Rey Lane at auction for £9,000.');

    await rollFrom(7);
    await expectPanel('Rent for Granger Drive');
    await press('Continue');
    await press('Build');
    await expectPanel(/estate/);
    await press('Build evenly £100: Brown');
    await expect(log).toContainText('Ann builds on The Old Creek for £50: now 1 house.');
    await press('Done');

    await press('Trade');
    await page.locator('.hand-card', { hasText: 'Ibis Close' }).click();
    await expectPanel('Propose a trade');
    await page.getByLabel('Trade with').selectOption('With Dee');
    await press('Cancel');
    await press('Menu');
    await expectAccessible(page, '.toolbar');
    await press('Leave game');
    await expectAccessible(page, 'dialog');
    await press('Retire');
    await expectPanel('Retire, Ann?');
    await press('Keep playing');
    await press('Pause');
    await expectPanel('Paused');

    await rollFrom(2);
    await expectPanel('Income Tax');

    await rollFrom(15, { decks: { potLuck: [11] } });
    await expectPanel(/draws a card/);
    await press('Draw Opportunity Knocks');
    await expect(log).toContainText('Ann draws Opportunity Knocks');

    await rollFrom(28);
    await expectPanel(/is in jail/);
    await press('Use jail card');
    await expect(log).toContainText('Ann leaves jail with a jail card.');

    await rollFrom(21);
    await expectPanel(/owes £1,050/);
    await press(/^Raise .* and pay$/);
    await expect(log).toContainText('Ann pays Bob £1,050 rent for Mulan Rouge.');

    const offer = { offer: 'Bob', give: ['Sirat Mews'], get: ['Ibis Close', 50] };
    await sitAt(running, lateGame({ actions: [offer] }, {}, { seats: Array(6).fill('person') }));
    await expectPanel('An offer for Bob');
    await press('Accept');
    await expect(log).toContainText('Bob accepts, and gives Ibis Close and £50 to Ann for Sirat Mews.');
  });
}
