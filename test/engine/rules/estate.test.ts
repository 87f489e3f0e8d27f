import { canBuildHotel, canBuildHouse, meansOf } from '@property-tycoon/engine';
import { gameAt } from '../../support/positions';
import { dice, groups, rule, seat } from '../../support/rule';

const owning = (deeds, rules = {}, other = {}) => ({ rules, players: seat({ deeds }, { deeds: other }) });

describe('building', () => {
  rule(
    'needs a street of a whole group',
    owning({ 'Rey Lane': 0, 'Hove Station': 0 }),
    ['build Rey Lane', 'build Hove Station', 'build Wookie Hole', 'build Go'],
    { refused: [1, 2, 3, 4], because: ['whole group', 'Only streets', 'Ann does not own', 'not a deed'] },
  );
  rule('stops at a hotel', owning(groups({ brown: 'hotel' })), ['build The Old Creek'], {
    refused: [1],
    because: ['as high as'],
  });
  rule(
    'is not done on credit',
    { players: seat({ cash: 49, deeds: groups({ brown: 0 }) }, {}) },
    ['build The Old Creek'],
    { refused: [1], because: ['£50 in cash'] },
  );
  rule(
    'waits for the end of the turn after a double, without buildBeforeRoll',
    { ...owning({ ...groups({ brown: 0 }), 'Rey Lane': 'mortgaged' }, 'boxed'), dice: dice(55) },
    ['roll', 'build The Old Creek', 'unmortgage Rey Lane'],
    { refused: [2, 3], because: ['after you have moved', 'after you have moved'] },
  );
  rule(
    'is not done in the middle of another decision',
    { ...owning(groups({ brown: 0 })), dice: dice(14) },
    ['roll', 'build The Old Creek'],
    { awaiting: 'buy', refused: [2] },
  );
  rule(
    'is undone evenly, with the refund rounded down',
    owning(groups({ brown: [2, 1] }), { buildingRefund: 33 }),
    ['unbuild Gangsters Paradise', 'unbuild The Old Creek'],
    { refused: [1], because: ['Sell evenly'], players: { Ann: { cash: 1516, deeds: groups({ brown: 1 }) } } },
  );

  test('canBuildHouse and canBuildHotel tell the two steps apart', () => {
    const { table } = gameAt(owning(groups({ brown: 5, blue: [1, 0, 0] })));
    const answers = [1, 6, 8].map((square) => [canBuildHouse(table, square), canBuildHotel(table, square)]);
    expect(answers).toEqual([
      [false, true],
      [false, false],
      [true, false],
    ]);
  });
});

describe('limited buildings', () => {
  const thirtyTwoHouses = groups({ blue: 4, purple: 4, deepBlue: 4 });

  rule(
    'no house is built when all 32 stand',
    owning(groups({ brown: 0 }), 'classic', thirtyTwoHouses),
    ['build The Old Creek'],
    { refused: [1], because: ['no houses left'] },
  );
  rule(
    'a hotel returns its houses to the stock',
    owning({ ...thirtyTwoHouses, ...groups({ brown: 0 }) }, 'classic'),
    ['build Rey Lane', 'build The Old Creek'],
    { players: { Ann: { cash: 1350 } } },
  );
  rule(
    'no hotel is built when all 12 stand',
    owning(
      groups({ brown: 4 }),
      'classic',
      groups({ blue: 'hotel', purple: 'hotel', orange: 'hotel', red: 'hotel' }),
    ),
    ['build The Old Creek'],
    { refused: [1], because: ['no hotels left'] },
  );
  rule(
    'four houses in stock break a hotel down',
    owning(groups({ brown: ['hotel', 4] }), 'classic', groups({ blue: 4, purple: 4 })),
    ['unbuild The Old Creek'],
    { players: { Ann: { cash: 1525, deeds: groups({ brown: 4 }) } } },
  );
  rule(
    'with three in stock the whole group is sold',
    owning(groups({ brown: ['hotel', 4] }), 'classic', groups({ blue: 4, purple: 4, deepBlue: [1, 0] })),
    ['unbuild The Old Creek'],
    { players: { Ann: { cash: 1725, deeds: groups({ brown: 0 }) } } },
  );
  rule(
    'four are too few when five make a hotel',
    owning(
      groups({ brown: 'hotel' }),
      { limitedBuildings: true },
      groups({ blue: 5, purple: 4, deepBlue: [1, 0] }),
    ),
    ['unbuild The Old Creek'],
    { players: { Ann: { cash: 1800, deeds: groups({ brown: 0 }) } } },
  );
});

describe('mortgages and sales', () => {
  rule(
    'interest is rounded up',
    owning({ 'James Webb Way': 0 }),
    ['mortgage James Webb Way', 'unmortgage James Webb Way'],
    { players: { Ann: { cash: 1482 } } },
  );
  rule(
    'neither step is taken twice',
    owning({ 'Rey Lane': 'mortgaged', 'Hove Station': 0 }),
    ['mortgage Rey Lane', 'unmortgage Hove Station', 'unbuild Hove Station'],
    { refused: [1, 2, 3], because: ['already mortgaged', 'not mortgaged', 'Nothing is built'] },
  );
  rule('the bank buys deeds only under sellDeedsToBank', owning({ 'Rey Lane': 0 }), ['sell Rey Lane'], {
    refused: [1],
    because: ['does not buy'],
  });
  rule(
    'a mortgaged deed sells for half, and is bought again clear',
    { ...owning({ 'Brighton Station': 'mortgaged' }, 'boxed'), dice: dice(14) },
    ['sell Brighton Station', 'roll', 'buy'],
    { players: { Ann: { cash: 1400, deeds: { 'Brighton Station': 0 } } } },
  );
  rule(
    'a bare street of a built group is not sold',
    owning(groups({ brown: [1, 0] }), 'boxed'),
    ['sell Gangsters Paradise'],
    { refused: [1], because: ['must be sold first'] },
  );
});

test.each([
  ['tycoon', 1500 + 11 * 25 + 60],
  ['boxed', 1500 + 9 * 50 + 120 + 100],
])('under %s rules the means are %i', (preset, means) => {
  const brown = ['hotel', preset === 'boxed' ? 4 : 5];
  const { table } = gameAt(owning({ ...groups({ brown }), 'Hove Station': 'mortgaged' }, preset));
  expect(meansOf(table, 0)).toBe(means);
});
