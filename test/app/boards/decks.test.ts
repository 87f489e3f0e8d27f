import { STANDARD_BOARD } from '@property-tycoon/engine';
import { importBoard } from '../../../app/boards/import/assemble';
import { accepted, boxedBoard, csv, problemsOf, xlsx } from './sheets';

const HEADINGS = ['Description', 'Action'];
const LUCK = [
  ['"A legacy"', 'Bank pays player £70'],
  ['"Go back to Rey Lane', 'Player moves token'],
  ['Get out of jail free', ''],
];
const KNOCKS = [
  ['“Speeding”', 'Player puts £15 on free parking'],
  ['Go to jail', 'As the card says'],
];
const decks = {
  potLuck: [
    { text: 'A legacy', effect: { kind: 'receive', amount: 70 } },
    { text: 'Go back to Rey Lane', effect: { kind: 'backTo', to: 15 } },
    { text: 'Get out of jail free', effect: { kind: 'jailCard' } },
  ],
  opportunity: [
    { text: 'Speeding', effect: { kind: 'fine', amount: 15 } },
    { text: 'Go to jail', effect: { kind: 'goToJail' } },
  ],
};
const cards = (rows, name = 'cards.csv') => csv(rows, { name });
const titled = (title, rows) => [[title], [], HEADINGS, ...rows, []];
const stacked = (first = 'Pot luck card data', second = 'Opportunity knocks card data') => [
  ['Property Tycoon board data'],
  [],
  ...titled(first, LUCK),
  ...titled(second, KNOCKS),
];
const labelled = (first, second) => [
  ...KNOCKS.map((row) => [...row, second]),
  ...LUCK.map((row) => [...row, first]),
];

test.each([
  ['one under the other', [cards(stacked())]],
  [
    'in the other order',
    [cards([...titled('OPPORTUNITY KNOCKS', KNOCKS), ...titled('Potluck cards', LUCK)])],
  ],
  [
    'with an extra column',
    [
      cards(
        stacked().map((row, at) => (row.length > 0 ? [row[0], row[1], at === 4 ? 'Remarks' : 'seen'] : row)),
      ),
    ],
  ],
  ['with the action first', [cards(stacked().map((row) => (row.length > 1 ? row.toReversed() : row)))]],
  ['with notes underneath', [cards([...stacked(), ['Notes'], ['Fines of £50 go in the middle']])]],
  [
    'under one row of headings',
    [cards([HEADINGS, ['Pot Luck'], ...LUCK, ['Opportunity Knocks cards'], ...KNOCKS])],
  ],
  [
    'side by side',
    [
      cards([
        ['Pot Luck', '', '', 'Opportunity Knocks'],
        [...HEADINGS, '', ...HEADINGS],
        ...LUCK.map((row, at) => [...row, '', ...(KNOCKS[at] ?? [])]),
      ]),
    ],
  ],
  [
    'headed by their names',
    [cards([['Pot Luck', 'Action'], ...LUCK, ['Opportunity Knocks', 'Action'], ...KNOCKS])],
  ],
  [
    'with a Deck column',
    [cards([['Text', 'Effect', 'Deck'], ...labelled('Pot Luck', 'Opportunity Knocks')])],
  ],
  ['with a column of initials', [cards([[...HEADINGS, 'Which'], ...labelled('PL', 'OK')])]],
  [
    'on a sheet each',
    [
      xlsx([
        { name: 'Opportunity', rows: [HEADINGS, ...KNOCKS] },
        { name: 'PotLuck', rows: [HEADINGS, ...LUCK] },
      ]),
    ],
  ],
  [
    'in a file each',
    [
      cards([HEADINGS, ...KNOCKS], 'OpportunityKnocksData.csv'),
      cards([HEADINGS, ...LUCK], 'my/pot_luck.csv'),
    ],
  ],
  ['with short names', [cards([[...HEADINGS, 'Type'], ...labelled('luck', 'OppKnock')])]],
  [
    'with actions astray of their heading',
    [cards([['Pot Luck'], ['Description', '', 'Action'], ...LUCK, [], ['Opportunity Knocks'], ...KNOCKS])],
  ],
  ['before the board', [cards(stacked()), csv(boxedBoard())]],
  ['under the board', [csv([...boxedBoard(), [], ...stacked()])]],
  ['over the board', [csv([...stacked(), ...boxedBoard().slice(1)])]],
])('reads decks %s', (_, files) => {
  const { squares, deckNames } = STANDARD_BOARD;
  expect(accepted(...files)).toMatchObject({ squares, decks, deckNames, warnings: [] });
});

test.each([
  [
    'side by side',
    [
      cards([
        ['Chance', 'Pot Luck'],
        ['Go to jail', 'Pay £5'],
        ['Collect £9', 'Miss a turn'],
      ]),
    ],
  ],
  [
    'in files that are named after them',
    [
      cards([['Text'], ['Go to jail'], ['Collect £9']], 'Ereigniskarten.csv'),
      cards([['Texte'], ['Pay £5'], ['Miss a turn']], 'communauté.csv'),
    ],
  ],
])('reads plain lists %s', (_, files) => {
  const kinds = Object.values(accepted(...files).decks).map((deck) => deck.map(({ effect }) => effect.kind));
  expect(kinds).toEqual([
    ['pay', 'missTurns'],
    ['goToJail', 'receive'],
  ]);
});

test('decks with no title are not dealt out by their order', () => {
  const files = [cards([HEADINGS, ...KNOCKS], 'cards.csv'), cards([HEADINGS, ...LUCK], 'list.csv')];
  expect(problemsOf(...files)).toEqual(Array(2).fill(expect.stringMatching(/nothing says which deck/)));
});

test('a card that ends as a title does, or begins as notes do, is still a card', () => {
  const rows = [['Pot Luck'], HEADINGS, ['Jail card'], ['Note: pay £5'], ['Go to jail']];
  expect(importBoard([cards(rows)]).proposals).toHaveLength(3);
});

test('a deck keeps the whole of a German title', () => {
  const board = accepted(cards([...titled('Aktionskarten', KNOCKS), ...titled('Gemeinschaftskarten', LUCK)]));
  expect(board.deckNames).toEqual({ potLuck: 'Gemeinschaftskarten', opportunity: 'Aktionskarten' });
});

test('what other columns say is only proposed', () => {
  const rows = [
    ['Description', 'ActionType', 'Amount', 'Destination', 'Copies'],
    ['A legacy', 'Collect', 70, '', 2],
    ['Lost in Rey Lane', 'MoveTo', '', 'Rey Lane', 1],
  ];
  const { draft, proposals } = importBoard([cards(rows, 'pot luck.csv')]);
  expect(draft.decks.potLuck.map(({ effect }) => effect)).toEqual([null, null, null]);
  expect(proposals).toMatchObject([
    { at: [0, 1], effect: { kind: 'receive', amount: 70 } },
    { at: [2], effect: { kind: 'advance', to: 15 } },
  ]);
});

test('every kind of order in the traditional decks imports exactly', () => {
  const orders = {
    'Advance to Go and collect £200': { kind: 'advance', to: 1 },
    'Advance to Turing Heights': { kind: 'advance', to: 40 },
    'Advance to Rey Lane. If you pass Go, collect £200': { kind: 'advance', to: 15 },
    'Take a trip to Hove Station. If you pass Go, collect £200': { kind: 'advance', to: 16 },
    'Advance to the nearest station. If unowned, you may buy it from the bank. If owned, pay the owner twice the usual rent':
      { kind: 'nearest', to: 'station', times: 2 },
    'Advance to the nearest utility. If unowned, you may buy it. If owned, roll the dice and pay the owner ten times the amount rolled':
      { kind: 'nearest', to: 'utility', times: 10 },
    'Go back three spaces': { kind: 'back', steps: 3 },
    'Go back to The Old Creek': { kind: 'backTo', to: 2 },
    'Go straight to jail. Do not pass Go, and do not collect £200': { kind: 'goToJail' },
    'Get out of jail free. Keep this card until it is needed, or sold': { kind: 'jailCard' },
    'The bank pays you a bonus of £50': { kind: 'receive', amount: 50 },
    'Your savings plan matures. Receive £150': { kind: 'receive', amount: 150 },
    'From a sale of old records you get £50': { kind: 'receive', amount: 50 },
    'You have won third prize for your roses. Collect £10': { kind: 'receive', amount: 10 },
    'Receive a £25 surveying fee': { kind: 'receive', amount: 25 },
    'You inherit £120': { kind: 'receive', amount: 120 },
    'Pay nursery fees of £50': { kind: 'pay', amount: 50 },
    'Vet’s fee. Pay £50': { kind: 'pay', amount: 50 },
    'Littering fine £15': { kind: 'fine', amount: 15 },
    'Pay a £10 fine or take an Opportunity Knocks card': {
      kind: 'fineOrDraw',
      amount: 10,
      deck: 'opportunity',
    },
    'You have been made club captain. Pay each player £50': { kind: 'payEach', amount: 50 },
    'It is your anniversary. Collect £10 from every player': { kind: 'collectFromEach', amount: 10 },
    'Make repairs to all your property. For each house pay £25. For each hotel pay £100': {
      kind: 'repairs',
      house: 25,
      hotel: 100,
    },
    'You are billed for road works: £40 per house, £115 per hotel': {
      kind: 'repairs',
      house: 40,
      hotel: 115,
    },
  };
  const rows = [['Description'], ...Object.keys(orders).map((text) => [text])];
  const { decks } = accepted(
    cards(
      rows.map((row) => [...row, '']),
      'pot luck.csv',
    ),
  );
  expect(Object.fromEntries(decks.potLuck.map(({ text, effect }) => [text, effect]))).toEqual(orders);
});

test('an unquoted comma in a text does not change its card', () => {
  const bytes = Buffer.from(
    'Description,,Action\nAdvance to Rey Lane. If you pass Go, collect £200,,Player moves token',
  );
  expect(accepted({ name: 'pot luck.csv', bytes }).decks.potLuck).toEqual([
    { text: 'Advance to Rey Lane. If you pass Go, collect £200', effect: { kind: 'advance', to: 15 } },
  ]);
});

test('a deck that is left out is the standard one', () => {
  expect(accepted(cards(titled('Pot Luck', LUCK)))).toMatchObject({
    decks: { potLuck: decks.potLuck, opportunity: STANDARD_BOARD.decks.opportunity },
    warnings: [expect.stringMatching(/no cards for Opportunity Knocks/)],
  });
});

test('renamed decks keep the first two ids, and a third has its own', () => {
  const names = { 2: 'Судьба', 17: 'Судьба', 33: 'Tide', 7: 'Fate', 22: 'Fate', 36: 'Fate' };
  const squares = STANDARD_BOARD.squares.map((square, at) => ({ ...square, name: names[at] ?? square.name }));
  const board = accepted(
    csv(boxedBoard({ ...STANDARD_BOARD, squares })),
    cards([...titled('Tide', KNOCKS), ...stacked('Судьба', 'Fate cards').slice(1)]),
  );
  expect(board).toMatchObject({
    decks: { ...decks, deck3: decks.opportunity },
    deckNames: { potLuck: 'Судьба', opportunity: 'Fate', deck3: 'Tide' },
    warnings: [],
  });
});

test('new decks for the standard board rename its card squares', () => {
  const board = accepted(cards([...titled('Chance', KNOCKS), ...titled('Community Chest', LUCK)]));
  expect(board).toMatchObject({ decks, deckNames: { potLuck: 'Community Chest', opportunity: 'Chance' } });
  expect(board.squares[2].name).toBe('Community Chest');
});

test('the standard cards are fitted to a smaller board', () => {
  const squares = STANDARD_BOARD.squares.slice(0, 16);
  const { decks, warnings } = accepted(csv(boxedBoard({ ...STANDARD_BOARD, squares })));
  expect(decks.opportunity[2].effect).toEqual({ kind: 'advance', to: 15 });
  expect(warnings).toContainEqual(expect.stringMatching(/the standard cards lead to this board’s squares/));
});

test.each([
  [[cards([HEADINGS, ...LUCK, ...KNOCKS])], /row 2: nothing says which deck these cards are in/],
  [[cards(titled('Fate', LUCK))], /no square draws from a deck called Fate/],
  [
    [cards(stacked()), cards(titled('Pot Luck', KNOCKS), 'more.csv')],
    /more.csv: row 4: the deck Pot Luck is also given at cards.csv/,
  ],
  [
    [
      cards([
        ['Deck', 'Description'],
        ...[...Object.values(STANDARD_BOARD.deckNames), ...'ABCDEFGHIJ'].map((deck) => [deck, 'Pay £5']),
      ]),
    ],
    /at most 8 decks/,
  ],
  [[cards(titled('Pot Luck', new Array(101).fill(LUCK[0])))], /1 to 100 cards, but this has 101/],
  [[cards(titled('Pot Luck', [['x'.repeat(301), 'Pay £5']]))], /B4: .*limit of 300 characters/],
  [
    [cards(titled('Pot Luck', [['Dear', 'Pay £2,000,000']]))],
    /B4: .*must be a whole number from 0 to 1,000,000/,
  ],
])('refuses %#', (files, problem) => {
  expect(problemsOf(...files)).toEqual([expect.stringMatching(problem)]);
});

test('a card that is not understood is a problem, but leaves a draft for the editor', () => {
  const { draft, problems } = importBoard([
    cards(titled('Pot Luck', [...LUCK, ['Sing a song', 'As the card says']])),
  ]);
  expect(problems).toEqual([
    'cards.csv: cell B7: the card "Sing a song": it gives no order that the game knows',
  ]);
  expect(draft.decks.potLuck[3]).toEqual({
    text: 'Sing a song',
    effect: null,
    query: 'it gives no order that the game knows',
  });
});
