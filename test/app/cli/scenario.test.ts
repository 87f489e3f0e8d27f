import { runScenario } from '../../../app/cli/scenario/run';
import { parseJson } from '../../../app/files/json';
import { play } from '../../support/positions';
import { dice, groups, seat } from '../../support/rule';

const ann = (player) => ({ players: seat(player, {}) });

test.each([
  [{ players: undefined }, 'players', 'missing'],
  [{ players: seat({}) }, 'players', '2 to 6 players'],
  [{ colour: 'red' }, 'colour', 'unknown key'],
  [
    { rules: 'modern' },
    'rules.preset',
    '"modern" is not one of tycoon, boxed, classic, family, veteran, pocket',
  ],
  [{ rules: { auction: false } }, 'rules.auction', 'unknown key'],
  [{ rules: { housesBeforeHotel: 3 } }, 'rules.housesBeforeHotel', '4|5'],
  [ann({ name: '' }), 'players[0].name', 'cannot be empty'],
  [ann({ name: 'Bob' }), 'players[1].name', 'two players are called "Bob"'],
  [ann({ name: ' bob' }), 'players[1].name', 'two players are called "Bob"'],
  [ann({ cash: -1 }), 'players[0].cash', '>=0'],
  [ann({ cash: '100' }), 'players[0].cash', 'expected number'],
  [ann({ at: 0 }), 'players[0].at', 'they run from 1 to 40'],
  [ann({ at: 41 }), 'players[0].at', 'no square 41'],
  [ann({ deeds: { Mayfair: 0 } }), 'players[0].deeds.Mayfair', 'no deed called "Mayfair"'],
  [ann({ deeds: { Go: 0 } }), 'players[0].deeds.Go', 'no deed called "Go"'],
  [ann({ deeds: { 'Rey Lane': 'castle' } }), 'players[0].deeds["Rey Lane"]', '"hotel" or "mortgaged"'],
  [ann({ deeds: { 'Rey Lane': 6 } }), 'players[0].deeds["Rey Lane"]', 'at most 5 houses'],
  [ann({ deeds: { 'Rey Lane': 1 } }), 'players[0].deeds["Rey Lane"]', 'need the whole group'],
  [ann({ deeds: { 'Hove Station': 1 } }), 'players[0].deeds["Hove Station"]', 'only streets'],
  [ann({ deeds: groups({ brown: [2, 0] }) }), 'players[0].deeds["The Old Creek"]', 'built evenly'],
  [ann({ deeds: groups({ brown: [1, 'mortgaged'] }) }), 'players[0].deeds["The Old Creek"]', 'a mortgage'],
  [
    { players: seat({ deeds: { 'Rey Lane': 0 } }, { deeds: { 'Rey Lane': 0 } }) },
    'players[1].deeds["Rey Lane"]',
    'Ann already holds',
  ],
  [ann({ jailCards: ['chance'] }), 'players[0].jailCards[0]', 'the decks are potLuck and opportunity'],
  [ann({ jailCards: ['potLuck', 'potLuck'] }), 'players[0].jailCards[1]', 'already held'],
  [{ dice: [[1, 7]] }, 'dice[0][1]', '1 to 6'],
  [{ dice: dice(55), actions: ['roll', 'roll'] }, 'dice', 'action 2 rolls, but the dice have run out'],
  [{ decks: { chance: [1] } }, 'decks.chance', 'no deck "chance"'],
  [{ decks: { potLuck: [18] } }, 'decks.potLuck[0]', 'from 1 to 17'],
  [{ decks: { potLuck: [2, 2] } }, 'decks.potLuck[1]', 'listed twice'],
  [
    { ...ann({ jailCards: ['potLuck'] }), decks: { potLuck: [17] } },
    'decks.potLuck[0]',
    "in a player's hand",
  ],
  [{ actions: ['dance'] }, 'actions[0]', '"dance" is not an action'],
  [{ actions: ['roll 6'] }, 'actions[0]', 'takes nothing after it'],
  [{ actions: ['bid lots'] }, 'actions[0]', 'an amount in figures'],
  [{ actions: ['build'] }, 'actions[0]', "a deed's name must follow"],
  [{ actions: [7] }, 'actions[0]', 'a word such as "roll", or an offer'],
  [{ actions: [{ offer: 'Zed' }] }, 'actions[0].offer', 'no player is called "Zed"'],
  [{ actions: [{ offer: 'Bob', get: ['Mayfair'] }] }, 'actions[0].get[0]', 'no deed called'],
  [{ actions: [{ offer: 'Bob', take: [] }] }, 'actions[0].take', 'unknown key'],
  [{ expect: { players: { Zed: {} } } }, 'expect.players.Zed', 'no player is called'],
  [{ expect: { winner: 'Ann' } }, 'expect.winner', 'unknown key'],
])('%j is refused at %s', (scenario, key, cause) => {
  expect(() => play(scenario)).toThrow(`test.json: ${key}: `);
  expect(() => play(scenario)).toThrow(cause);
});

test('every fault in a position is listed at once', () => {
  expect(() => play({ ...ann({ at: 99 }), actions: ['fly'] })).toThrow(
    /players\[0\]\.at: .*\ntest\.json: actions\[0\]/,
  );
});

test.each([
  ['', /^a\.json: the file is empty$/],
  ['[]', /^a\.json: the top level: .*expected object/],
  ['{\n"pot": 1,\n}', /^a\.json: not valid JSON at line 3: /],
  ['{\n"pot": NaN,\n"dice": []}', /^a\.json: not valid JSON.*NaN.*$/],
])('the text %j is refused in one line', (text, message) => {
  expect(() => runScenario('a.json', parseJson('a.json', Buffer.from(text)))).toThrow(message);
});

test('an expectation that is not met names its key, and a map of deeds is compared whole', () => {
  const position = ann({ deeds: { 'Rey Lane': 0 } });
  const { failures } = play({
    ...position,
    expect: { pot: 5, player: 'Ann', players: { Ann: { deeds: {} } } },
  });
  expect(failures).toEqual([
    'expect.pot: expected 5, got 0',
    'expect.players.Ann.deeds: expected {}, got {"Rey Lane":0}',
  ]);
});

test('a player is found by a name typed another way', () => {
  const { result, failures } = runScenario('a.json', {
    players: [{ name: 'Bob', deeds: { 'Rey Lane': 0 } }, { name: 'Ann Lee' }],
    actions: [{ offer: 'ann  lee', give: ['Rey Lane'], get: [10] }, 'accept'],
    expect: { players: { 'ANN LEE': { cash: 1490 } } },
  });
  expect([result.refused, failures]).toEqual([[], []]);
});
