import { ranking } from '@property-tycoon/engine';
import { gameAt } from '../../support/positions';
import { dice, groups, rule, seat } from '../../support/rule';

describe('jail by waiting', () => {
  rule(
    'bail ends the turn, even after a double',
    { players: seat({ at: 29 }, {}), dice: dice(11) },
    ['roll', 'roll', 'card', 'pay'],
    {
      awaiting: 'roll',
      player: 'Bob',
      refused: [2, 3],
      because: ['Not now', 'no jail card'],
      players: { Ann: { status: 'playing', at: 11 } },
    },
  );
  rule(
    'bail may be raised by a mortgage',
    { players: seat({ at: 28, cash: 0, deeds: { 'Hove Station': 0 } }, {}), dice: dice(12) },
    ['roll', 'mortgage Hove Station', 'pay'],
    { players: { Ann: { status: 'playing', cash: 50 } } },
  );
  rule(
    'play goes on when everyone is inside',
    { players: seat({ at: 28 }, { at: 28 }), dice: dice(12, 12) },
    ['roll', 'stay', 'roll', 'stay'],
    { awaiting: 'roll', player: 'Ann', players: { Ann: { status: 'playing' }, Bob: { status: 'playing' } } },
  );

  test('the card held longest is given up, to the bottom of its own deck', () => {
    const players = seat({ at: 28, jailCards: ['opportunity', 'potLuck'] }, {});
    const { table, chance } = gameAt({ players, dice: dice(12), actions: ['roll', 'card'] });
    expect(table.players[0].jailCards).toEqual([{ deck: 'potLuck', card: 16 }]);
    expect(chance.decks.opportunity.at(-1)).toBe(15);
  });
});

describe('jail by doubles', () => {
  const jailed = (ann, ...rolls) => ({
    rules: { jail: 'doubles' },
    players: seat({ at: 28, ...ann }, { lapped: false }),
    dice: dice(12, 46, ...rolls),
  });
  const arrive = ['roll', 'roll', 'end'];
  const missTwice = [...arrive, 'roll', 'end', 'roll', 'end', 'roll', 'end', 'roll', 'end'];
  const twoRounds = [12, 46, 12, 12];

  rule(
    'the turn opens with the jail decision alone',
    jailed({ deeds: groups({ brown: 0 }) }),
    [...arrive, 'stay', 'retire', 'build The Old Creek', { offer: 'Bob', give: ['The Old Creek'] }],
    { awaiting: 'jail', player: 'Ann', refused: [4, 5, 6, 7] },
  );
  rule('a double frees and moves, with no extra roll', jailed({}, 55), [...arrive, 'roll'], {
    awaiting: 'end',
    players: { Ann: { status: 'playing', at: 21 } },
  });
  rule(
    'bail leads to an ordinary roll, where a double earns another',
    jailed({}, 55),
    [...arrive, 'pay', 'roll'],
    { awaiting: 'roll', player: 'Ann', players: { Ann: { at: 21 } } },
  );
  rule(
    'a player who misses may still build',
    jailed({ deeds: groups({ brown: 0 }) }, 12),
    [...arrive, 'roll', 'build The Old Creek'],
    { awaiting: 'end', players: { Ann: { status: 'jailed', cash: 1450 } } },
  );
  rule(
    'a third miss with no cash opens a debt in jail',
    jailed({ cash: 0 }, ...twoRounds, 46),
    [...missTwice, 'roll'],
    { awaiting: 'debt', players: { Ann: { status: 'jailed', at: 11 } } },
  );
  rule(
    'paying that debt frees the player to move by the same roll',
    jailed({ cash: 0, deeds: { 'Hove Station': 0 } }, ...twoRounds, 23),
    [...missTwice, 'roll', 'mortgage Hove Station', 'pay'],
    { awaiting: 'end', pot: 50, players: { Ann: { status: 'playing', at: 16, cash: 50 } } },
  );
  rule(
    'a card can send the player straight back',
    { ...jailed({}, 66), decks: { opportunity: [14] } },
    [...arrive, 'roll'],
    { awaiting: 'roll', player: 'Bob', players: { Ann: { status: 'jailed' } } },
  );
});

describe('bankruptcy', () => {
  const estate = {
    cash: 10,
    jailCards: ['potLuck'],
    deeds: { ...groups({ brown: 1 }), 'Hove Station': 'mortgaged' },
  };
  const onHotel = (rules) => ({
    rules,
    players: seat({ ...estate, at: 37 }, { deeds: groups({ deepBlue: 'hotel' }) }, {}),
    dice: dice(12),
  });
  const onTax = (rules) => ({ rules, players: seat(estate, {}, {}), dice: dice(13) });

  rule('to the bank pays the creditor the means, and no deeds', onHotel('tycoon'), ['roll', 'bankrupt'], {
    players: { Bob: { cash: 1620, jailCards: 0, deeds: groups({ deepBlue: 'hotel' }) } },
  });
  rule('counts sale values when the bank buys deeds', onHotel('boxed'), ['roll', 'bankrupt'], {
    players: { Bob: { cash: 1830 } },
  });
  rule(
    'over a debt to the pot fills the pot, whoever inherits otherwise',
    onTax({ bankruptTo: 'creditor', freeParking: 'finesAndTaxes' }),
    ['roll', 'bankrupt'],
    {
      pot: 120,
      players: { Ann: { status: 'bankrupt', at: null, cash: 0, jailCards: 0, worth: 0, deeds: {} } },
    },
  );
  rule(
    'returns deeds bare and unmortgaged',
    { rules: 'classic', players: seat(estate, { at: 13 }, {}), dice: dice(13, 12) },
    ['roll', 'bankrupt', 'roll', 'buy'],
    { players: { Bob: { deeds: { 'Hove Station': 0 } } } },
  );
  rule(
    'is refused when the means just cover the debt',
    { players: seat({ cash: 100, deeds: { 'Hove Station': 0 } }, {}), dice: dice(13) },
    ['roll', 'bankrupt', 'retire'],
    { awaiting: 'debt', refused: [2, 3], because: ['still raise enough', 'Not now'] },
  );
  rule(
    'out of turn leaves the later charges and the extra roll in place',
    { players: seat({}, { cash: 4 }, {}), dice: dice(11), decks: { potLuck: [16] } },
    ['roll', 'bankrupt'],
    { awaiting: 'roll', player: 'Ann', players: { Ann: { cash: 1514 }, Cy: { cash: 1490 } } },
  );

  test('returns a jail card to its deck', () => {
    const { chance } = gameAt({ ...onTax('tycoon'), actions: ['roll', 'bankrupt'] });
    expect(chance.decks.potLuck.at(-1)).toBe(16);
  });
});

describe('the end', () => {
  const round = ['roll', 'end', 'roll', 'end'];

  rule(
    'the last player left wins, and nothing more is allowed',
    { players: seat({}, { cash: 0 }) },
    ['retire', 'roll', 'time'],
    { awaiting: 'over', winners: ['Bob'], refused: [2, 3], because: ['is over', 'is over'] },
  );
  rule(
    'equal worths share the win',
    { players: seat({}, { cash: 1340, deeds: { 'Rey Lane': 0 } }), dice: dice(46, 46) },
    ['time', ...round],
    { winners: ['Ann', 'Bob'] },
  );
  rule(
    'the last seat keeps its extra rolls after time',
    { players: seat({}, {}), dice: dice(46, 55) },
    ['roll', 'end', 'time', 'roll'],
    { awaiting: 'roll', player: 'Bob' },
  );
  rule(
    'the round ends early when its last seat is waiting in jail',
    { players: seat({}, { at: 28, cash: 1501 }), dice: dice(46, 12, 46) },
    ['roll', 'end', 'roll', 'stay', 'time', 'roll', 'end'],
    { awaiting: 'over', winners: ['Bob'] },
  );
  rule(
    'time may run out during an auction, which goes on',
    { players: seat({}, {}), dice: dice(14) },
    ['roll', 'pass', 'time'],
    { awaiting: 'bid', player: 'Bob' },
  );
  rule(
    'a hotel is worth every step that it cost',
    { players: seat({ deeds: groups({ brown: 'hotel' }) }, {}) },
    [],
    { players: { Ann: { worth: 1500 + 120 + 12 * 50 } } },
  );

  test('players who are out rank last, the latest to leave first', () => {
    const { table } = gameAt({
      players: seat({}, {}, { cash: 5 }, { cash: 9 }),
      actions: ['retire', 'retire'],
    });
    expect(ranking(table)).toEqual([
      { seat: 3, place: 1, worth: 9 },
      { seat: 2, place: 2, worth: 5 },
      { seat: 1, place: 3, worth: 0 },
      { seat: 0, place: 4, worth: 0 },
    ]);
  });
});
