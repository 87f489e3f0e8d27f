import { PRESETS } from '@property-tycoon/engine';
import { screen } from '@testing-library/react';
import { lateGame } from '../../support/late-game';
import { setupOf } from '../../support/test-game';
import { button, findButton, log, panel, showTable } from '../support/window';

const THREE = [[1, 2]];
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };
const BLUE = { 'The Angels Delight': 0, 'Potter Avenue': 0, 'Granger Drive': 0 };

async function rolled(position, options = {}) {
  const table = showTable({ position: { dice: THREE, ...position }, ...options });
  await table.press('Roll');
  return table;
}

test('buildings that sell at cost go in one press, from one group alone', async () => {
  const deeds = {
    'The Old Creek': 'hotel',
    'Gangsters Paradise': 5,
    'James Webb Way': 1,
    'Turing Heights': 1,
  };
  const setup = setupOf({ rules: { ...PRESETS.tycoon, buildingRefund: 100 } });
  const { press, game, cashOf } = showTable({
    setup,
    position: { rules: setup.rules, players: [{ cash: 0, deeds }, {}] },
  });
  await press('Build');
  await press('Sell all £550: Brown');
  expect([cashOf(0), game.view.table.buildings.filter(Boolean)]).toEqual([550, [1, 1]]);
});

describe('buying', () => {
  test('shows the deed, and buys it', async () => {
    const { press, cashOf } = await rolled({});
    expect(panel()).toHaveTextContent('Deed of Gangsters Paradise. List price £60. Rent: £4.');
    await press('Buy for £60');
    expect(cashOf(0)).toBe(1440);
    expect(log()).toHaveTextContent('Ann buys Gangsters Paradise for £60.');
    expect(button(/^Gangsters Paradise, Brown/)).toHaveAccessibleName(
      /Owned by Ann. Rent now £4. Ann is here./,
    );
  });

  test('says why it cannot be bought, and lets the cash be raised', async () => {
    const { press, cashOf } = await rolled({ players: [{ cash: 10, deeds: { 'Hove Station': 0 } }] });
    expect(button('Buy for £60')).toHaveAccessibleDescription('That takes £60 in cash, and you have £10.');
    await press('Buy for £60');
    expect(cashOf(0)).toBe(10);
    await press('Raise cash');
    await press('Mortgage £100: Hove Station');
    await press('Done');
    await press('Buy for £60');
    expect(cashOf(0)).toBe(50);
  });

  test('a computer’s question is never put on the table', () => {
    const { game, wait } = showTable({
      seats: ['normal', 'person'],
      speed: 'normal',
      position: { dice: THREE },
    });
    while (game.view.asking === null) {
      for (const name of ['Roll', /^Buy for/, 'Pass', 'End turn']) expect(findButton(name)).toBeNull();
      wait(50);
    }
    expect(game.actions).toEqual(['roll', 'buy', 'end']);
  });
});

describe('an auction', () => {
  test('takes a one-click raise and a typed amount', async () => {
    const { press, user, game, cashOf } = await rolled({});
    await press('Pass');
    await press('Bid £70');
    await user.type(screen.getByLabelText('Amount'), '75');
    expect(panel()).toHaveTextContent('The least bid is £80.');
    await user.type(screen.getByLabelText('Amount'), '0{Enter}');
    await press('Pass');
    expect(game.view.table.owners[3]).toBe(0);
    expect(cashOf(0)).toBe(750);
  });

  test('headlines the leading bid, and does not offer the deed at its price', async () => {
    const { press, settle } = await rolled({});
    await press('Pass');
    expect(panel()).toHaveTextContent('No bids yet');
    await press('Bid £30');
    settle();
    expect(panel()).toHaveTextContent('Bob leads with £30');
    expect(panel()).toHaveTextContent('List price £60.');
    expect(panel()).not.toHaveTextContent('For sale');
  });

  test('bids for a person as far as their limit, and no further', async () => {
    const { press, user, settle, game } = await rolled({});
    await press('Pass');
    await user.type(screen.getByLabelText('Amount'), '£85');
    await press('Bid up to £85');
    settle();
    await press('Bid £40');
    settle();
    await press('Bid £100');
    settle();
    expect(game.log.filter(({ type }) => type === 'bid').map(({ amount }) => amount)).toEqual([
      30, 40, 50, 100,
    ]);
    expect(log()).toHaveTextContent('Ann wins Gangsters Paradise at auction for £100.');
  });
});

test('rent is held up, with its cause, until it is dismissed', async () => {
  const { press } = await rolled({ players: [{}, { deeds: BROWN }] });
  expect(panel()).toHaveTextContent(/Rent for Gangsters Paradise£8.*Ann.*Bob.*Doubled for the whole group/);
  await press('Continue');
  expect(panel()).toBeNull();
});

test('a balance changes only when its cause is shown', async () => {
  const { wait, game } = await rolled({ players: [{}, { deeds: BROWN }] }, { speed: 'normal' });
  const balance = () => document.querySelector('[data-party="0"]');
  while (game.view.stage !== 'POPUP_DISPLAY') {
    expect(balance()).toHaveTextContent('£1,500');
    wait(100);
  }
  expect(balance()).toHaveTextContent('£1,492');
});

test('a card may offer a fine or another card', async () => {
  const { press, cashOf } = await rolled({ players: [{ at: 15 }], decks: { potLuck: [11] } });
  expect(findButton('Draw Opportunity Knocks')).not.toBeNull();
  await press('Pay the £10 fine');
  expect(cashOf(0)).toBe(1490);
  expect(document.querySelector('[data-party="-2"]')).toHaveTextContent('Pot £10');
});

test('jail offers bail, and says why there is no card to use', async () => {
  const { press, cashOf } = await rolled({ players: [{ at: 28 }] });
  expect(button('Use jail card')).toHaveAccessibleDescription('You hold no jail card.');
  await press('Pay £50 bail');
  expect(cashOf(0)).toBe(1450);
});

test('a jail card is the main choice, but Space does not spend it', async () => {
  const { user, game } = await rolled({ players: [{ at: 28, jailCards: ['potLuck'] }] });
  expect([...panel().querySelectorAll('.primary')]).toEqual([button('Use jail card')]);
  await user.keyboard(' ');
  expect(game.actions).toEqual(['roll']);
});

test('the heading keeps the throw of this turn, and of no other', async () => {
  const { press } = await rolled({});
  const shown = () => document.querySelector('.heading .dice');
  expect(shown()).toHaveAccessibleName('The dice show 1 and 2');
  for (const name of ['Buy for £60', 'End turn']) await press(name);
  expect(shown()).toBeNull();
});

describe('building', () => {
  test('a deed takes a house, and says why it cannot take the next', async () => {
    const { press, game } = showTable({ position: { players: [{ deeds: BROWN }] } });
    await press('Build');
    await press('Build £50: The Old Creek');
    await press(/^The Old Creek, Brown, 1 house/);
    expect(button('Build £50: The Old Creek')).toHaveAccessibleDescription(/^Build evenly/);
    await press('Gangsters Paradise, Brown, £8');
    await press('Build £50: Gangsters Paradise');
    expect([1, 3].map((square) => game.view.table.buildings[square])).toEqual([1, 1]);
  });

  test('one control builds evenly, dearest street first, as far as the cash goes', async () => {
    const { press, game } = showTable({ position: { players: [{ cash: 260, deeds: BLUE }] } });
    await press('Build');
    await press('Build evenly £150: Blue');
    await press('Build evenly £100: Blue');
    expect([6, 8, 9].map((square) => game.view.table.buildings[square])).toEqual([1, 2, 2]);
    expect(button('Build evenly: Blue')).toHaveAccessibleDescription(
      'That takes £50 in cash, and you have £10.',
    );
  });

  test('a rival’s estate can be read but not worked on', async () => {
    const { press } = showTable({ position: { players: [{}, { deeds: BROWN }] } });
    await press('Bob');
    expect(panel()).toHaveTextContent('The Old Creek');
    expect(findButton(/^Mortgage/)).toBeNull();
  });
});

describe('a debt', () => {
  const owing = (deeds) =>
    rolled({ players: [{ cash: 1, deeds }, { deeds: { 'The Old Creek': 1, 'Gangsters Paradise': 1 } }] });

  test('suggests a plan, which the player can change before anything is done', async () => {
    const { press, game, cashOf } = await owing({ 'Rey Lane': 0, 'Hove Station': 0 });
    await press('Leave out: Mortgage Rey Lane');
    expect(button('Pay £20')).toHaveAccessibleDescription('Raise another £19 first.');
    await press(/^Hove Station\./);
    expect(game.actions).toEqual(['roll']);
    await press('Raise £100 and pay');
    expect(game.actions).toEqual(['roll', 'mortgage', 'pay']);
    expect(cashOf(0)).toBe(81);
  });

  test('is not met by a mortgage that would lose the challenge, while buildings can be sold', async () => {
    const setup = setupOf({ occasion: { kind: 'challenge', id: 'sandcastles' } });
    const deeds = { 'Rey Lane': 0, 'James Webb Way': 3, 'Turing Heights': 3 };
    const { press, game } = await rolled({ players: [{ cash: 1, deeds }, { deeds: BROWN }] }, { setup });
    await press('Raise £100 and pay');
    expect(game.actions).toEqual(['roll', 'unbuild', 'pay']);
  });

  test('shows a long plan in merged rows, which give up one step at a time', async () => {
    const { press } = showTable(lateGame({ dice: THREE }, { cash: 40 }));
    await press('Roll');
    const rows = () => [...screen.getByLabelText('Plan').children].map((row) => row.textContent);
    expect(rows()).toEqual([
      'Mortgage Hove Station · Rent £25 → £0+£100',
      'Sell 10 buildings: Orange · Top rent £800 → £0+£500',
      'Mortgage Bishop Drive, Dunham Street and Broyles Lane · Top rent £800 → £0+£280',
      'Mortgage Sirat Mews · Rent £26 → £0+£150',
    ]);
    await press('Leave out: Mortgage Broyles Lane');
    expect(rows()[2]).toBe('Mortgage Bishop Drive and Dunham Street · Top rent £550 → £0+£180');
    await press(/^Leave out: Sell a building/);
    expect(rows()).toEqual([
      'Mortgage Hove Station · Rent £25 → £0+£100',
      'Sell 9 buildings: Orange · Top rent £800 → £80+£450',
      'Mortgage Sirat Mews · Rent £26 → £0+£150',
    ]);
  });

  test('that cannot be met ends in bankruptcy', async () => {
    const { press, game } = await owing({});
    await press('Declare bankruptcy');
    expect(game.view.table.players[0].status).toBe('bankrupt');
  });
});

test('a trade is offered, countered and accepted', async () => {
  const position = { players: [{ deeds: { 'The Old Creek': 0 } }, { deeds: { 'Gangsters Paradise': 0 } }] };
  const { press, user, game, cashOf } = showTable({ position });
  await press('Trade');
  expect(button('Send offer')).toHaveAccessibleDescription('At least one deed must change hands.');
  await press(/^Gangsters Paradise, Brown\./);
  await user.type(screen.getByLabelText('Cash from Ann'), '1.5');
  expect(button('Send offer')).toHaveAccessibleDescription('Amounts are whole numbers.');
  await user.type(screen.getByLabelText('Cash from Ann'), '{Control>}a{/Control}100');
  await press('Send offer');
  expect(panel()).toHaveTextContent(/An offer for Bob.*Completes Brown for Ann/);
  await press('Counter-offer');
  await user.type(screen.getByLabelText('Cash from Ann'), '{Control>}a{/Control}250');
  await press('Send offer');
  await press('Accept');
  expect(game.view.table.owners[3]).toBe(0);
  expect([cashOf(0), cashOf(1)]).toEqual([1250, 1750]);
});

test('retiring asks first', async () => {
  const { press, game } = showTable({ seats: ['person', 'person', 'person'] });
  await press('Leave game');
  await press('Retire');
  expect(game.actions).toEqual([]);
  await press('Retire for good');
  expect(game.actions).toEqual(['retire']);
});

test('the way out says when one cannot retire', async () => {
  const { press } = await rolled({});
  await press('Leave game');
  await press('Retire');
  expect(button('Retire')).toHaveAccessibleDescription(/You can retire when you are asked to roll/);
  expect(findButton('Retire for good')).toBeNull();
});

test('skipping to my turn ends with what happened to me meanwhile', async () => {
  const position = {
    players: [{ at: 8, deeds: BROWN }],
    dice: [
      [1, 2],
      [1, 2],
    ],
  };
  const { press, settle } = await rolled(position, { seats: ['person', 'normal'], speed: 'normal' });
  settle();
  await press('End turn');
  await press('Skip to my turn');
  settle();
  expect(panel()).toHaveTextContent('Your cash is up by £8.Bob pays Ann £8 rent for Gangsters Paradise.');
});
