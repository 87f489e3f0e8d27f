import { checkGame, createGame, PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { nextRollOdds } from '@property-tycoon/engine/computer';
import { play } from '../../support/positions';
import { dice, groups, rule, seat } from '../../support/rule';

const veteran = (options = {}) => ({ preset: 'veteran', ...options });
const HOVE = { 'Hove Station': 'mortgaged' };
/** Ann throws four from Go, and cannot pay the tax. */
const ruinedByTax = (rules, ...others) => ({
  rules,
  players: seat({ cash: 0, deeds: { 'The Old Creek': 'mortgaged', ...HOVE } }, ...others),
  dice: dice(13),
});
/** Ann throws three from Go, and cannot pay Bob's rent. */
const ruinedByBob = (bob, ...others) => ({
  rules: 'veteran',
  players: seat({ cash: 0, deeds: HOVE }, { ...bob, deeds: { 'Gangsters Paradise': 0 } }, ...others),
  dice: dice(12),
});
const birthday =
  STANDARD_BOARD.decks.potLuck.findIndex(({ effect }) => effect.kind === 'collectFromEach') + 1;
/** Ann draws a birthday card, which Bob cannot pay. */
const ruinedAtAParty = (rules, ann = {}) => ({
  rules,
  players: seat(ann, { cash: 0, deeds: HOVE }, { cash: 50 }),
  decks: { potLuck: [birthday] },
  dice: dice(11),
});

describe('estate auctions', () => {
  rule(
    'start after the bankrupt, and come before a waiting charge',
    ruinedAtAParty(veteran({ bankruptTo: 'bank' })),
    ['roll', 'bankrupt', 'bid 50', 'pass'],
    { awaiting: 'debt', player: 'Cy', players: { Cy: { cash: 0, deeds: { 'Hove Station': 0 } } } },
  );
  rule(
    'give the turn back, with its double',
    ruinedAtAParty(veteran({ bankruptTo: 'bank' })),
    ['roll', 'bankrupt', 'pass', 'pass'],
    { awaiting: 'roll', player: 'Ann', players: { Cy: { cash: 40, deeds: {} } } },
  );
  rule('need auctions', ruinedByTax(veteran({ auctions: false }), {}, {}), ['roll', 'bankrupt'], {
    awaiting: 'roll',
    player: 'Bob',
  });
  rule(
    'need two who may bid',
    ruinedByTax(veteran({ lapBeforeBuying: true }), {}, { lapped: false }),
    ['roll', 'bankrupt'],
    { awaiting: 'roll', player: 'Bob' },
  );
  rule('are not held once the game is won', ruinedByTax('veteran', {}), ['roll', 'bankrupt'], {
    winners: ['Bob'],
  });
  rule('do not follow a retirement', ruinedByTax('veteran', {}, {}), ['retire'], {
    awaiting: 'roll',
    player: 'Bob',
  });

  test('wait in a stored game, which is refused if they could not', () => {
    const { game } = play({ ...ruinedByTax('veteran', {}, {}), actions: ['roll', 'bankrupt'] });
    expect(checkGame(JSON.parse(JSON.stringify(game))).table.lots).toEqual([15]);
    expect(() => checkGame({ ...game, table: { ...game.table, lots: [0] } })).toThrow('cannot be auctioned');
  });
});

describe('interest on transfer', () => {
  rule('is charged to an heir', ruinedByBob({}, {}), ['roll', 'bankrupt'], {
    awaiting: 'roll',
    players: { Bob: { cash: 1490 } },
  });
  rule('is not charged to the winner', ruinedByBob({}), ['roll', 'bankrupt'], {
    winners: ['Bob'],
    players: { Bob: { cash: 1500 } },
  });
  rule(
    'may open a debt',
    ruinedByBob({ cash: 0 }, {}),
    ['roll', 'bankrupt', 'mortgage Gangsters Paradise', 'pay'],
    {
      awaiting: 'roll',
      player: 'Bob',
      players: { Bob: { cash: 20 } },
    },
  );
  rule('comes before a waiting charge', ruinedAtAParty('veteran', { cash: 0 }), ['roll', 'bankrupt'], {
    awaiting: 'debt',
    player: 'Ann',
    players: { Cy: { cash: 50 } },
  });
  rule(
    'may ruin the heir, whose estate is then auctioned',
    { ...ruinedByBob({ cash: 0 }, {}, {}), rules: veteran({ mortgageInterest: 50 }) },
    ['roll', 'bankrupt', 'bankrupt', 'bid 7', 'pass', 'pass', 'bid 9'],
    {
      awaiting: 'roll',
      player: 'Cy',
      players: { Cy: { deeds: { 'Gangsters Paradise': 0 } }, Di: { deeds: { 'Hove Station': 0 } } },
    },
  );
  rule(
    'is rounded up deed by deed, and paid again with the loan',
    {
      rules: veteran({ mortgageInterest: 5 }),
      players: seat({}, { deeds: groups({ brown: 'mortgaged' }) }),
    },
    [{ offer: 'Bob', get: ['The Old Creek', 'Gangsters Paradise'] }, 'accept', 'unmortgage The Old Creek'],
    { players: { Ann: { cash: 1500 - 4 - 32 } } },
  );
  rule(
    'counts against the means of a debtor',
    { rules: 'veteran', players: seat({ cash: 0 }, { deeds: HOVE }), dice: dice(13) },
    ['roll', ...[209, 210].map((cash) => ({ offer: 'Bob', get: ['Hove Station', cash] })), 'accept', 'pay'],
    { refused: [2], because: ['could not be paid'], players: { Ann: { cash: 0 } } },
  );
});

describe('jail cards in a trade', () => {
  const holders = seat({ jailCards: ['potLuck', 'opportunity'] }, { lapped: false });
  const sale = { offer: 'Bob', give: ['jail card'], get: [10] };
  rule('need the option', { players: holders }, [sale], { refused: [1], because: ['cannot be traded'] });
  rule('must be held', { rules: 'veteran', players: holders }, [{ offer: 'Bob', get: ['jail card'] }], {
    refused: [1],
    because: ['Bob does not hold'],
  });

  test('go oldest first, even to a player on the first lap, and count as the newest', () => {
    const back = { offer: 'Bob', give: ['jail card'], get: ['jail card'] };
    const decksAfter = (...actions) =>
      play({ rules: { tradeJailCards: true }, players: holders, actions }).game.table.players.map(
        ({ jailCards }) => jailCards.map(({ deck }) => deck),
      );
    expect(decksAfter(sale, 'accept')).toEqual([['opportunity'], ['potLuck']]);
    expect(decksAfter(sale, 'accept', back, 'accept')).toEqual([['potLuck'], ['opportunity']]);
    expect(decksAfter(sale, 'accept', sale, 'accept')).toEqual([[], ['potLuck', 'opportunity']]);
  });
});

describe('managing from jail', () => {
  const players = seat({ at: 28, deeds: groups({ brown: 0 }) }, { at: 8, jailCards: ['potLuck'] });
  const position = (rules) => ({ rules, players, dice: dice(12, 12) });
  const jailed = ['roll', 'roll', 'end'];
  const purchase = { offer: 'Bob', give: [30], get: ['jail card'] };
  rule('a trade returns to the cell', position('veteran'), [...jailed, purchase, 'accept', 'card'], {
    awaiting: 'roll',
    players: { Ann: { status: 'playing', cash: 1470 } },
  });
  rule(
    'building still needs building before a roll, and nobody retires',
    position(veteran({ buildBeforeRoll: false })),
    [...jailed, 'build The Old Creek', 'retire', purchase, 'reject'],
    { awaiting: 'jail', refused: [4, 5] },
  );
  rule('is not for the jail where one waits', position(veteran({ jail: 'wait' })), ['roll', purchase], {
    awaiting: 'jail',
    refused: [2],
  });
});

describe('a game ends only as a round does', () => {
  const rich = {
    rules: { targetWorth: 1600 },
    players: seat({ cash: 1700, at: 8 }, { at: 8 }),
    dice: dice(12, 12),
  };
  rule('not when the target is met', rich, ['roll', 'end'], { awaiting: 'roll', player: 'Bob' });
  rule('but after the last seat', rich, ['roll', 'end', 'roll', 'end'], { winners: ['Ann'] });
  rule(
    'and not if the target is lost again by then',
    { ...rich, players: seat({ cash: 1700 }, { at: 8 }), dice: dice(13, 12) },
    ['roll', 'end', 'roll', 'end'],
    { awaiting: 'roll' },
  );
  rule(
    'a retirement is no bankruptcy',
    { rules: 'family', players: seat({}, { at: 8 }, { at: 8 }), dice: dice(12, 12) },
    ['retire', 'roll', 'end', 'roll', 'end'],
    { awaiting: 'roll', player: 'Bob' },
  );
  rule(
    'a round that passes in jail counts',
    { rules: { roundLimit: 2 }, players: seat({ at: 28 }, { at: 28 }), dice: dice(12, 12) },
    ['roll', 'stay', 'roll', 'stay'],
    { winners: ['Ann', 'Bob'] },
  );
});

describe('one throw leads to at most twenty cards', () => {
  const gameWith = (effect) => {
    const board = {
      ...STANDARD_BOARD,
      decks: { ...STANDARD_BOARD.decks, potLuck: [{ text: 'Again', effect }] },
    };
    const game = createGame({ board, names: ['Ann', 'Bob'], seed: 1 });
    game.chance.scriptedDice = dice(11);
    return game;
  };
  const cardsIn = ({ events }) => events.filter(({ type }) => type === 'cardDrawn').length;

  test('and then a card square does nothing', () => {
    const result = step(gameWith({ kind: 'advance', to: 3 }), { type: 'roll' });
    expect([cardsIn(result), result.game.table.decision.kind]).toEqual([20, 'roll']);
    expect(result.game.table.players[0].cash).toBe(1500 + 20 * 200);
  });

  test('counted across choices, and through being stored', () => {
    let result = step(gameWith({ kind: 'fineOrDraw', amount: 10, deck: 'potLuck' }), { type: 'roll' });
    let drawn = cardsIn(result);
    while (result.game.table.decision.kind === 'choice' && drawn < 30) {
      result = step(checkGame(JSON.parse(JSON.stringify(result.game))), { type: 'draw' });
      drawn += cardsIn(result);
    }
    expect([drawn, result.game.table.decision.kind]).toEqual([20, 'roll']);
  });

  test('as the odds know', () => {
    const { table } = gameWith({ kind: 'back', steps: 1 });
    const squares = table.board.squares.map((square, at) =>
      at === 0 || at === 10 ? square : { kind: 'card', name: 'Pot Luck', deck: 'potLuck' },
    );
    table.players[0].at = 27;
    expect(nextRollOdds({ ...table, board: { ...table.board, squares } }, 0)[14]).toBeCloseTo(6 / 36);
  });
});

test('a game stored without the optional fields plays on with their defaults', () => {
  const { table, chance } = createGame({ board: STANDARD_BOARD, names: ['Ann', 'Bob'], seed: 1 });
  const { cardsDrawn, lots, ...older } = table;
  expect([cardsDrawn, lots]).toEqual([0, []]);
  const rules = Object.fromEntries(Object.entries(PRESETS.classic).slice(0, 17));
  let game = { table: { ...older, rules }, chance: { ...chance, scriptedDice: dice(12) } };
  for (const type of ['roll', 'pass']) game = step(game, { type }).game;
  expect(step(game, { type: 'bid', amount: 9 }).refusal).toEqual({ code: 'bidTooLow', least: 10 });
});

test('each seat may start with its own cash', () => {
  const names = ['Ann', 'Bob', 'Cy'];
  const { table } = createGame({ board: STANDARD_BOARD, names, startingCash: [0, undefined, 2500], seed: 1 });
  expect(table.players.map(({ cash }) => cash)).toEqual([0, 1500, 2500]);
});
