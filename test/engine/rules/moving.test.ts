import { createGame, PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { gameAt } from '../../support/positions';
import { dice, rule, seat } from '../../support/rule';

describe('Go', () => {
  const rules = { goBonus: 150 };
  rule(
    'stopping on it pays the bonus too',
    { rules, players: seat({ at: 38, lapped: false }, {}), dice: dice(12) },
    ['roll'],
    { players: { Ann: { at: 1, cash: 1850, lapped: true } } },
  );
  rule('passing it pays no bonus', { rules, players: seat({ at: 40 }, {}), dice: dice(56) }, ['roll'], {
    players: { Ann: { at: 11, cash: 1700 } },
  });
  rule(
    'a card that advances to it pays the bonus',
    { rules, players: seat({ at: 5 }, {}), dice: dice(12), decks: { opportunity: [10] } },
    ['roll'],
    { players: { Ann: { at: 1, cash: 1850 } } },
  );
  rule(
    'moving backwards over it pays nothing and completes no lap',
    { players: seat({ lapped: false }, {}), dice: dice(11), decks: { potLuck: [11], opportunity: [12] } },
    ['roll', 'draw'],
    { awaiting: 'roll', players: { Ann: { at: 40, cash: 1500, lapped: false } } },
  );
  rule(
    'going to jail past it pays nothing and completes no lap',
    { players: seat({ at: 28, lapped: false }, {}), dice: dice(12) },
    ['roll'],
    { players: { Ann: { at: 11, cash: 1500, lapped: false } } },
  );
  rule(
    'one roll can earn two salaries',
    { players: seat({ at: 40 }, {}), dice: dice(12), decks: { potLuck: [8] } },
    ['roll'],
    { players: { Ann: { at: 1, cash: 1900 } } },
  );
});

describe('doubles', () => {
  rule(
    'a double leaves the player at roll, with no way to end the turn',
    { players: seat({}, {}), dice: dice(55) },
    ['roll', 'end'],
    { awaiting: 'roll', player: 'Ann', refused: [2], because: ['waiting for a roll'] },
  );
  rule(
    'the count starts afresh each turn',
    { players: seat({ lapped: false }, { lapped: false }), dice: dice(55, 55, 12, 55) },
    ['roll', 'roll', 'roll', 'end', 'roll'],
    { awaiting: 'roll', player: 'Bob', players: { Bob: { status: 'playing' } } },
  );
  rule(
    'the extra roll survives an auction',
    { players: seat({}, {}), dice: dice(33) },
    ['roll', 'pass', 'bid 50', 'pass'],
    { awaiting: 'roll', player: 'Ann' },
  );
});

describe.each([
  ['none', 0, 0],
  ['fines', 50, 0],
  ['finesAndTaxes', 50, 200],
])('with freeParking %s', (freeParking, fine, tax) => {
  const position = { rules: { freeParking }, players: seat({}, {}) };
  rule(
    `a fine adds ${fine} to the pot`,
    { ...position, dice: dice(11), decks: { potLuck: [12] } },
    ['roll'],
    { pot: fine, players: { Ann: { cash: 1450 } } },
  );
  rule(
    `bail adds ${fine} to the pot`,
    { ...position, dice: dice(11), decks: { potLuck: [14] } },
    ['roll', 'pay'],
    { pot: fine, players: { Ann: { cash: 1450 } } },
  );
  rule(`a tax adds ${tax} to the pot`, { ...position, dice: dice(13) }, ['roll'], {
    pot: tax,
    players: { Ann: { cash: 1300 } },
  });
  rule('a bill goes to the bank', { ...position, dice: dice(11), decks: { potLuck: [6] } }, ['roll'], {
    pot: 0,
    players: { Ann: { cash: 1400 } },
  });
});

describe('cards', () => {
  const withTopCard = (position, effect) => {
    const game = gameAt({ ...position, dice: dice(11) });
    const potLuck = STANDARD_BOARD.decks.potLuck.with(0, { text: 'A card.', effect });
    game.table.board = { ...STANDARD_BOARD, decks: { ...STANDARD_BOARD.decks, potLuck } };
    return step(game, { type: 'roll' }).game;
  };

  rule(
    'a fine that cash does not cover may still be chosen, and opens a debt',
    { players: seat({ cash: 5 }, {}), dice: dice(11), decks: { potLuck: [11] } },
    ['roll', 'pay'],
    { awaiting: 'debt', player: 'Ann', pot: 0 },
  );
  rule(
    'a jailed player pays for a birthday, and one who is out does not',
    { players: seat({}, { at: 28 }, {}, {}), dice: dice(12, 11), decks: { potLuck: [16] } },
    ['retire', 'roll', 'stay', 'roll'],
    { players: { Bob: { cash: 1490 }, Cy: { cash: 1520 }, Di: { cash: 1490 } } },
  );

  test('a drawn card goes to the bottom at once, even while its choice is open', () => {
    const { chance } = gameAt({ dice: dice(11), decks: { potLuck: [11] }, actions: ['roll'] });
    expect(chance.decks.potLuck.at(-1)).toBe(10);
    expect(chance.decks.potLuck).toHaveLength(17);
  });

  test('paying each player goes in seat order, and stops at a bankruptcy', () => {
    const game = withTopCard({ players: seat({ cash: 70 }, {}, {}, {}) }, { kind: 'payEach', amount: 50 });
    const { table } = step(game, { type: 'bankrupt' }).game;
    expect(table.players.map(({ cash }) => cash)).toEqual([0, 1550, 1520, 1500]);
    expect(table.decision).toEqual({ kind: 'roll', seat: 1 });
  });

  test('the nearest utility charges by the last dice', () => {
    const players = seat({}, { deeds: { 'Tesla Power Co': 0 } });
    const { table } = withTopCard({ players }, { kind: 'nearest', to: 'utility' });
    expect(table.players[0]).toMatchObject({ at: 12, cash: 1492 });
  });
});

describe('the opening', () => {
  const open = (seed, rules = {}, names = ['Ann', 'Bob', 'Cy']) =>
    createGame({ board: STANDARD_BOARD, rules: { ...PRESETS.tycoon, ...rules }, names, seed });

  test('each player is dealt the same number of deeds, free', () => {
    const { table } = open(1, { dealtDeeds: 4, startingCash: 900 });
    expect(table.owners.filter((owner) => owner >= 0).sort()).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);
    expect(table.players).toMatchObject(Array(3).fill({ cash: 900, at: 0, lapped: false }));
  });

  test('the seed decides the shuffle', () => {
    expect(open(1)).toEqual(open(1));
    expect(open(1).chance.decks).not.toEqual(open(2).chance.decks);
  });

  test.each([1, 7])('%i cannot play', (count) => {
    expect(() => open(1, {}, Array(count).fill('Ann'))).toThrow(`2 to 6 players, not ${count}`);
  });

  test('the dice are fair', () => {
    const rolls = 3600;
    const counts = new Map();
    const game = open(1);
    for (let roll = 0; roll < rolls; roll++) {
      const { table, chance } = step(game, { type: 'roll' }).game;
      game.chance.random = chance.random;
      counts.set(String(table.dice), (counts.get(String(table.dice)) ?? 0) + 1);
    }
    const even = rolls / 36;
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
    expect(counts.size).toBe(36);
    // Fair dice exceed this once in a thousand seeds.
    expect(chiSquared).toBeLessThan(66.6);
  });
});
