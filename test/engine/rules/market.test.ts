import { dice, groups, rule, seat } from '../../support/rule';

const toStation = dice(14);
const STATION = { 'Brighton Station': 0 };

describe('buying', () => {
  rule(
    'means that just reach the price bring the choice, but only cash buys',
    { players: seat({ cash: 100, deeds: { 'Hove Station': 0 } }, {}), dice: toStation },
    ['roll', 'buy'],
    { awaiting: 'buy', refused: [2], because: ['£200 in cash, and you have £100'] },
  );
  rule(
    'means count a deed in full when the bank buys deeds back',
    { rules: 'boxed', players: seat({ cash: 0, deeds: { 'Hove Station': 0 } }, {}), dice: toStation },
    ['roll', 'sell Hove Station', 'buy'],
    { players: { Ann: { cash: 0, deeds: STATION } } },
  );
  rule(
    'with no lap rule a deed can be bought at once',
    { rules: 'classic', players: seat({ lapped: false }, {}), dice: toStation },
    ['roll', 'buy'],
    { players: { Ann: { deeds: STATION } } },
  );
  rule(
    'with no auctions a declined deed stays with the bank',
    { rules: { auctions: false }, players: seat({}, {}), dice: toStation },
    ['roll', 'pass'],
    { awaiting: 'end', player: 'Ann' },
  );
  rule(
    'with no auctions a poor lander is asked nothing',
    { rules: { auctions: false }, players: seat({ cash: 199 }, {}), dice: toStation },
    ['roll'],
    { awaiting: 'end', player: 'Ann' },
  );
});

describe('auctions', () => {
  rule(
    'the floor is rounded down',
    { rules: { auctionFloor: 33 }, players: seat({ at: 10 }, {}), dice: dice(12) },
    ['roll', 'pass', 'bid 48', 'bid 49'],
    { awaiting: 'bid', player: 'Ann', refused: [3], because: ['£49'] },
  );
  rule(
    'the least bid is never under £10, and then £10 over the high bid',
    { rules: 'classic', players: seat({}, {}), dice: toStation },
    ['roll', 'pass', 'bid 9', 'bid 13', 'bid 22', 'bid 23.5', 'bid 23', 'pass'],
    {
      refused: [3, 5, 6],
      because: ['£10', '£23', 'whole numbers'],
      players: { Ann: { cash: 1477, deeds: STATION } },
    },
  );
  rule(
    'a bidder may mortgage to raise a bid, but not bid on credit',
    { players: seat({}, { cash: 10, deeds: { 'Hove Station': 0 } }), dice: toStation },
    ['roll', 'pass', 'bid 110', 'mortgage Hove Station', 'bid 110', 'pass'],
    { refused: [3], players: { Bob: { cash: 0, deeds: { ...STATION, 'Hove Station': 'mortgaged' } } } },
  );
  rule(
    'a bidder who is priced out is not asked',
    { players: seat({}, {}, { cash: 109 }), dice: toStation },
    ['roll', 'pass', 'bid 100'],
    { awaiting: 'bid', player: 'Ann' },
  );
  rule(
    'a penniless rival still makes it an auction',
    { players: seat({}, { cash: 0 }), dice: toStation },
    ['roll', 'pass', 'bid 100'],
    { awaiting: 'end', players: { Ann: { cash: 1400, deeds: STATION } } },
  );
  rule(
    'a pass is final',
    { players: seat({}, {}, {}), dice: toStation },
    ['roll', 'pass', 'pass', 'bid 100', 'bid 110'],
    { awaiting: 'bid', player: 'Cy' },
  );
  rule(
    'a jailed player does not bid',
    { players: seat({ at: 28 }, {}, {}), dice: dice(12, 14) },
    ['roll', 'stay', 'roll', 'pass', 'pass'],
    { awaiting: 'bid', player: 'Bob' },
  );
  rule(
    'a jailed player bids under activeInJail',
    { rules: { activeInJail: true }, players: seat({ at: 28 }, {}), dice: dice(12, 14) },
    ['roll', 'stay', 'roll', 'pass', 'bid 100', 'pass'],
    { players: { Ann: { status: 'jailed', deeds: STATION } } },
  );
});

describe('rent', () => {
  const visit = (deeds, rules = {}) => ({ rules, players: seat({}, { deeds }), dice: dice(12) });
  const pays = (rent) => ({ players: { Ann: { cash: 1500 - rent }, Bob: { cash: 1500 + rent } } });

  rule('part of a group earns the base rent', visit({ 'Gangsters Paradise': 0 }), ['roll'], pays(4));
  rule('a bare street is doubled beside a built one', visit(groups({ brown: [1, 0] })), ['roll'], pays(8));
  rule('houses are not doubled', visit(groups({ brown: 1 })), ['roll'], pays(20));
  rule('five houses have their own rent', visit(groups({ brown: 5 })), ['roll'], pays(385));
  rule(
    'a hotel after four houses skips the five-house rent',
    visit(groups({ brown: 'hotel' }), 'boxed'),
    ['roll'],
    pays(450),
  );
  rule(
    'one utility charges four times the dice',
    { players: seat({ at: 8 }, { deeds: { 'Tesla Power Co': 0 } }), dice: dice(23) },
    ['roll'],
    pays(20),
  );
  rule(
    'a mortgaged station still counts',
    { players: seat({}, { deeds: { ...STATION, 'Hove Station': 'mortgaged' } }), dice: toStation },
    ['roll'],
    pays(50),
  );
  rule(
    'a jailed owner collects under activeInJail',
    { rules: { activeInJail: true }, players: seat({ at: 28, deeds: STATION }, {}), dice: dice(12, 14) },
    ['roll', 'stay', 'roll'],
    { players: { Ann: { cash: 1525 } } },
  );
});

describe('trades', () => {
  const players = seat(
    { deeds: { 'Rey Lane': 0 } },
    { cash: 50, deeds: STATION },
    { lapped: false, deeds: { 'Hove Station': 0 } },
  );
  const swap = { offer: 'Bob', give: ['Rey Lane'], get: ['Brighton Station'] };

  rule(
    'each side must hold what it gives',
    { players },
    [
      { offer: 'Bob', give: ['Rey Lane'], get: [51] },
      { offer: 'Bob', give: [1501], get: ['Brighton Station', 50] },
      { offer: 'Bob', get: ['Hove Station'] },
      { offer: 'Bob', give: ['Rey Lane', 'Rey Lane'] },
      { offer: 'Bob', give: ['Rey Lane', -5] },
      { offer: 'Ann', give: ['Rey Lane'] },
    ],
    {
      refused: [1, 2, 3, 4, 5, 6],
      because: [
        'Bob has £50',
        'you have £1,500',
        'Bob does not own',
        'twice',
        'whole numbers',
        'another player',
      ],
    },
  );
  rule(
    'before a first lap a player may sell a deed, but not take one',
    { players },
    [{ offer: 'Cy', give: ['Rey Lane'] }, { offer: 'Cy', give: [90], get: ['Hove Station'] }, 'accept'],
    { refused: [1], because: ['Cy must pass Go'], players: { Cy: { cash: 1590, deeds: {} } } },
  );
  rule(
    'a counter-offer goes only to the player who made the offer',
    { players },
    [swap, { offer: 'Cy', get: ['Hove Station'] }],
    { awaiting: 'trade', player: 'Bob', refused: [2], because: ['goes back to Ann'] },
  );
  rule(
    'rejecting a counter-offer returns to the first decision, with nothing changed',
    { players, dice: dice(46) },
    ['roll', swap, { offer: 'Ann', get: ['Rey Lane'] }, 'reject'],
    { awaiting: 'end', player: 'Ann', players: { Ann: { deeds: { 'Rey Lane': 0 } } } },
  );
  rule('no offer is made while buying', { players, dice: dice(12) }, ['roll', swap], {
    awaiting: 'buy',
    refused: [2],
  });
  rule(
    'no offer goes to a player who is out',
    { players },
    ['retire', { offer: 'Ann', give: ['Brighton Station'] }],
    { refused: [2], because: ['still in the game'] },
  );
  rule('trading can be off', { rules: 'boxed', players }, [swap], {
    refused: [1],
    because: ['Trading is off'],
  });
  rule(
    'a counter-offer to a debtor must cover the debt too',
    { players: seat({ cash: 0, deeds: STATION }, {}), dice: dice(13) },
    [
      'roll',
      { offer: 'Bob', give: ['Brighton Station'], get: [300] },
      { offer: 'Ann', give: [199], get: ['Brighton Station'] },
      { offer: 'Ann', give: [200], get: ['Brighton Station'] },
      'accept',
    ],
    {
      awaiting: 'debt',
      player: 'Ann',
      refused: [3],
      because: ['debt could not be paid'],
      players: { Ann: { cash: 200 } },
    },
  );
});
