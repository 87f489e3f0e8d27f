import { STANDARD_BOARD } from '@property-tycoon/engine';
import {
  accepted,
  answered,
  ACTION,
  boxedBoard,
  BUYABLE,
  changed,
  csv,
  GROUP,
  HOTEL,
  NAME,
  POSITION,
  PRICE,
  problemsOf,
  RENT,
  rowOf,
  xlsx,
} from './sheets';

const { squares, stationRents, utilityMultipliers } = STANDARD_BOARD;
const set = (position, column, value) => (rows) => void (rows[rowOf(position)][column] = value);
const everyCell = (change) => (rows) => rows.map((row) => row.map((cell) => (cell ? change(cell) : cell)));
const table = (rows) => rows.slice(4, 44);
const withTable = (change) => (rows) => [...rows.slice(0, 4), ...change(table(rows)), ...rows.slice(44)];
const headedBy = (headings) => (rows) => [headings.split(','), ...rows.slice(4)];

test.each([
  ['as it is', () => {}],
  [
    'without spacer columns',
    (rows) => rows.map((row, at) => (at < 44 ? row.filter((_, column) => ![2, 6, 9].includes(column)) : row)),
  ],
  [
    'with its columns reversed',
    (rows) =>
      rows.map((row, at) => (at < 44 ? Array.from({ length: 15 }, (_, column) => row[14 - column]) : row)),
  ],
  ['moved down and across', (rows) => [['By Ann'], [], ...rows].map((row) => ['', '', ...row])],
  ['with its rows in reverse', withTable((rows) => rows.reverse())],
  ['with its headings repeated', (rows) => rows.toSpliced(24, 0, rows[2], rows[3])],
  ['with its notes on top', (rows) => [...rows.slice(45), [], ...rows.slice(1, 44)]],
  [
    'with its notes beside it',
    (rows) =>
      rows
        .slice(0, 44)
        .map((row, at) =>
          Object.assign(
            [...row],
            Object.fromEntries((rows[44 + at] ?? []).map((cell, column) => [17 + column, cell])),
          ),
        ),
  ],
  ['with a remark in the margin', set(30, 16, 'Was £22 until May')],
  [
    'with actions in the Group column',
    (rows) => table(rows).forEach((row) => row[ACTION] && ([row[GROUP], row[ACTION]] = [row[ACTION], ''])),
  ],
  [
    'with fillers in empty cells',
    withTable((rows) =>
      rows.map((row) => Array.from({ length: 15 }, (_, at) => row[at] || (at < 7 ? 'N/A' : 0))),
    ),
  ],
  ['with TRUE and FALSE', everyCell((cell) => ({ Yes: 'TRUE', No: 'FALSE' })[cell] ?? cell)],
  ['with stray spaces', everyCell((cell) => ` ${String(cell).replaceAll(' ', '\u00a0 ')} `)],
  ['with money as text', everyCell((cell) => (cell > 40 ? `£${cell.toLocaleString('en-GB')}.00` : cell))],
  ['with points between thousands', everyCell((cell) => (cell > 999 ? cell.toLocaleString('de') : cell))],
  ['with lost pound signs', everyCell((cell) => String(cell).replace('£', '?'))],
  ['in dollars', everyCell((cell) => String(cell).replace('£', '$'))],
  [
    'with the group Jail on both jail squares',
    (rows) => [11, 31].forEach((at) => rows[rowOf(at)].splice(GROUP, 2, 'Jail', '')),
  ],
  [
    'headed in one run-together row',
    headedBy(
      'Position,Name,,Group,Action,Buy?,,If can be bought Cost,Rent,,When improved 1 house,twohouses,houseRent3,4 houses,hotel',
    ),
  ],
  ['numbered from 0', (rows) => table(rows).forEach((row) => row[POSITION]--)],
  ['with no positions', (rows) => rows.slice(3, 44).forEach((row) => (row[POSITION] = ''))],
  [
    'with a tax in the Cost column',
    (rows) => Object.assign(rows[rowOf(5)], { [ACTION]: '', [PRICE]: 200 }) && undefined,
  ],
  ['with a tax in the notes', (rows) => void (set(5, ACTION, '')(rows), rows.push(['Income Tax is £200']))],
  [
    'headed by a programmer',
    headedBy('id,spaceName,,colour,action,canBeBought,,price,rent0,,rent1,rent2,rent3,rent4,rent5'),
  ],
  [
    'headed in words',
    headedBy(
      '#,Property,,Colour set,Effect,Buyable (Y/N),,Price (£),Base rent,,Rent with one house,two_houses,House 3,4 Houses,Rent (hotel)',
    ),
  ],
])('reads the boxed layout %s', (_, change) => {
  expect(accepted(changed(change))).toMatchObject({
    squares,
    stationRents,
    utilityMultipliers,
    decks: STANDARD_BOARD.decks,
    warnings: [],
  });
});

test.each([
  [
    'captions',
    withTable((rows) => rows.flatMap((row, at) => (at % 20 ? [row] : [[], [`Half ${at / 20 + 1}`], row]))),
    '2 rows are not read: 6 "Half 1", 28 "Half 2"',
  ],
  [
    'totals',
    withTable((rows) => [...rows, ['', 'Total', '', '', '', '', '', 5690]]),
    'a row is not read: 45 "Total, 5690"',
  ],
  [
    'a remark after the notes',
    (rows) => [...rows, [], ['Bark, or pay £5']],
    'a row is not read: 54 "Bark, or pay £5"',
  ],
])('reports the rows that it leaves unread: %s', (_, change, warning) => {
  expect(accepted(changed(change))).toMatchObject({ squares, warnings: [`board.csv: ${warning}`] });
});

test.each([
  [
    'headed with slips',
    headedBy(
      'Postion,Name,,Gruop,Action,Can be brought?,,Cost,Rent (unimporved),,1 huose,2 house,3 houses,4 houses,Hotel',
    ),
  ],
  [
    'headed 1 to 4 under a banner',
    (rows) => void ((rows[1][10] = 'Houses'), rows[2].splice(10, 4, 1, 2, 3, 4)),
  ],
  ['with only a currency over its figures', (rows) => rows.slice(3)],
])('asks about the columns of the boxed layout %s, and guesses right', (_, change) => {
  expect(problemsOf(changed(change))).not.toEqual([]);
  expect(answered([changed(change)]).draft.squares).toEqual(squares);
});

test('a remark on house costs is not passed over for the usual ones', () => {
  const sheet = changed((rows) => [...rows.slice(0, 44), [], ['Notes'], ['Houses on Brown cost £80']]);
  expect(problemsOf(sheet)).toContainEqual(expect.stringMatching(/the group Brown has no house cost/));
});

test('a list of rents may hold the one for a whole group', () => {
  const sheet = changed((rows) =>
    rows.map((row, at) =>
      at > 43
        ? row
        : [
            ...row.slice(0, RENT),
            at > 3 && row[HOTEL] ? [row[RENT], row[RENT] * 2, ...row.slice(10)].join(' / ') : row[RENT],
          ],
    ),
  );
  expect(accepted(sheet).squares).toEqual(squares);
});

test.each(['Name,Group,Price,Rent', 'Deck,Text,Action'])('the headings %s alone are refused', (headings) => {
  expect(problemsOf(csv([headings.split(',')]))).toEqual([expect.stringMatching(/no table of squares/)]);
});

test('a list of streets alone is filled out with Go and a jail', () => {
  const streets = squares.filter(({ kind }) => kind === 'street');
  const sheet = csv([
    ['Straße', 'Farbe', 'Preis'],
    ...streets.map(({ name, group, price }) => [name, group, price]),
  ]);
  const { draft, problems } = answered([sheet]);
  expect([problems, draft.squares[0].kind, draft.squares[6].kind]).toEqual([[], 'go', 'jail']);
  expect(draft.squares.filter(({ price }) => price).map(({ name }) => name)).toEqual(
    streets.map(({ name }) => name),
  );
});

test('letter case does not matter', () => {
  const board = accepted(changed(everyCell((cell) => String(cell).toUpperCase())));
  expect(JSON.stringify(board.squares).toLowerCase()).toBe(JSON.stringify(squares).toLowerCase());
  expect(board.groupColours['DEEP BLUE']).toBe(STANDARD_BOARD.groupColours['Deep blue']);
});

test('rents and house costs come from the notes, on any sheet', () => {
  const dearer = {
    ...STANDARD_BOARD,
    stationRents: [30, 60, 90, 1200],
    utilityMultipliers: [5, 12],
    squares: squares.map((square) => (square.group === 'Blue' ? { ...square, houseCost: 75 } : square)),
  };
  const rows = boxedBoard(dearer);
  const board = accepted(
    xlsx([
      { name: 'Notes', rows: rows.slice(45) },
      { name: 'Board', rows: rows.slice(0, 44) },
    ]),
  );
  expect(board).toEqual({ ...dearer, name: 'Board', backdrop: undefined, warnings: [] });
});

test.each([
  [['Station rents: 30, 60, 90'], { stationRents: [30, 60, 90] }],
  [['1 station', 30, '2 stations', '£70'], { stationRents: [30, 70] }],
  [['One station: £30. Two stations: £70.'], { stationRents: [30, 70] }],
  [['If a player owns a station, rent is 30'], { stationRents: [30] }],
  [
    ['Rent is 5x the dice roll if one utility is owned', 'Rent is dice x 12 if both utilities are owned'],
    { utilityMultipliers: [5, 12] },
  ],
])('reads the note %j', (note, expected) => {
  expect(accepted(changed((rows) => [...rows.slice(0, 44), [], note]))).toMatchObject(expected);
});

test("a station's first rent may be given twice", () => {
  const rows = boxedBoard().slice(0, 44);
  for (const position of [6, 16, 26, 36]) rows[rowOf(position)].splice(RENT, 1, 30, '', 30, 60, 90, 120);
  expect(accepted(csv(rows)).stationRents).toEqual([30, 60, 90, 120]);
});

test('a flat table may give everything a column of its own', () => {
  const types = { street: 'Property', station: 'Railroad', utility: 'Utility', tax: 'Tax' };
  const rows = squares.map(({ name, kind, group, price, houseCost, amount, rents }) => [
    ...[name, types[kind], group, price, houseCost, amount],
    ...(rents ?? { station: [20, 40, 80, 160], utility: [3, 9] }[kind] ?? []),
  ]);
  const headings = 'Name,Type,Set,Cost,HouseCost,TaxAmount,Rent,1House,2House,3House,4House,5House,Hotel';
  expect(accepted(csv([headings.split(','), ...rows]))).toMatchObject({
    squares,
    stationRents: [20, 40, 80, 160],
    utilityMultipliers: [3, 9],
    warnings: [],
  });
});

test('a board re-themed in another script keeps its shape', () => {
  const renamed = squares.map((square, at) => ({
    ...square,
    name: square.deck ? { potLuck: 'Казна', opportunity: '机会' }[square.deck] : `Улица ${at + 1}`,
    ...(square.group && { group: `Район ${Object.keys(STANDARD_BOARD.groupColours).indexOf(square.group)}` }),
  }));
  const rows = everyCell((cell) => ({ Station: 'Вокзал', Utilities: 'Служба' })[cell] ?? cell)(
    boxedBoard({ ...STANDARD_BOARD, squares: renamed }),
  );
  const { draft: board, warnings } = answered([csv(rows)], ({ problem }) =>
    /Служба/.test(problem) ? 'utility' : undefined,
  );
  expect(board.squares).toEqual(renamed);
  expect(board.deckNames).toEqual({ potLuck: 'Казна', opportunity: '机会' });
  expect(new Set(Object.values(board.groupColours)).size).toBe(8);
  expect(warnings).toContainEqual(expect.stringMatching(/B15: Улица 11 is taken to be the jail/));
});

test.each([
  [(rows) => rows.slice(0, 44), [/no house costs are given/, /no station rents/, /no utility rents/]],
  [set(1, ACTION, 'Collect £200, or £400 for landing here'), [/E5: this is not taken as the salary/]],
  [(rows) => void (rows[47][10] = '£80 + 4 houses'), [/J48: a hotel costs the same as one more house/]],
])('warns of what it assumes: %s', (change, warnings) => {
  expect(accepted(changed(change))).toMatchObject({
    squares,
    warnings: warnings.map((warning) => expect.stringMatching(warning)),
  });
});

test.each([
  [set(2, 11, 5), /L6: The Old Creek: the rent falls/],
  [set(4, NAME, 'the old creek'), /B8: .*square 2 has the same name/],
  [set(18, NAME, 'Pot Lcuk'), /B22: "Pot Lcuk" is taken to draw from Pot Luck/],
])('warns of what is odd: %s', (change, warning) => {
  expect(accepted(changed(change)).warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  [set(2, PRICE, ''), /^board.csv: cell H6: The Old Creek has no price$/],
  [set(2, PRICE, 'sixty-ish'), /H6: the price of The Old Creek is not a number: "sixty-ish"/],
  [set(2, PRICE, -60), /H6: The Old Creek, "-60": must be a whole number from 1/],
  [set(2, PRICE, '60.000'), /H6: .*could be a small sum or thousands/],
  [set(2, RENT, 2.5), /I6: The Old Creek, "2.5": must be a whole number/],
  [set(2, HOTEL, '#REF!'), /O6: the hotel rent of The Old Creek is not a number/],
  [set(2, NAME, ''), /B6: the square has no name/],
  [set(2, NAME, 'x'.repeat(61)), /B6: .*longer than the limit of 60/],
  [set(2, GROUP, ''), /D6: The Old Creek has no group/],
  [set(2, BUYABLE, 'No'), /B6: nothing says what kind of square "The Old Creek" is/],
  [set(5, ACTION, ''), /E9: the tax square Income Tax has no amount/],
  [set(5, ACTION, 'Pay £200 or 10%'), /E9: a tax is one fixed amount/],
  [
    (rows) => void rows[rowOf(5)].splice(NAME, 4, 'Lottery', '', '', 'Collect £50'),
    /B9: nothing says what kind of square "Lottery" is/,
  ],
  [(rows) => void rows.splice(rowOf(9), 1), /no square at position 9$/],
  [(rows) => void rows.splice(rowOf(40), 1), /multiple of four, but this has 39/],
  [
    (rows) => void rows.splice(44, 0, rows[rowOf(2)].with(NAME, 'Other')),
    /A45: position 2 is already taken by The Old Creek, in row 6/,
  ],
  [(rows) => void (rows[47][7] = 'Brown'), /the group Blue has no house cost/],
  [(rows) => table(rows), /no table of squares or of cards was found/],
])('refuses %s', (change, problem) => {
  expect(problemsOf(changed(change))).toEqual([expect.stringMatching(problem)]);
});

test('a square with a bad position is not blamed on the cards that lead there', () => {
  const cards = csv([['Pot Luck'], ['Description', 'Action'], ['Advance to Rey Lane', '']], {
    name: 'cards.csv',
  });
  expect(problemsOf(changed(set(15, POSITION, 'n/a')), cards)).toEqual([
    'board.csv: cell A19: "n/a" is not a position',
  ]);
});

test('the author may have bad positions passed over', () => {
  for (const position of ['n/a', 14])
    expect(answered([changed(set(15, POSITION, position))]).draft.squares).toEqual(squares);
});

test('every problem of every file is told at once', () => {
  const board = changed((rows) =>
    [set(2, PRICE, ''), set(4, RENT, -1), set(39, ACTION, '')].forEach((change) => change(rows)),
  );
  const cards = csv([['Pot Luck'], ['Description', 'Action'], ['Advance to Mayfair', '']], {
    name: 'cards.csv',
  });
  const places = problemsOf(board, cards, { name: 'empty.csv', bytes: Buffer.from('') }).map(
    (problem) => /^\S+( cell \w+)?/.exec(problem)[0],
  );
  expect(places.sort()).toEqual([
    'board.csv: cell E43',
    'board.csv: cell H6',
    'board.csv: cell I8',
    'cards.csv: cell A3',
    'empty.csv:',
  ]);
});

test('of two boards, a hidden one is ignored and another is refused', () => {
  const other = boxedBoard();
  set(2, PRICE, 70)(other);
  const book = (rows, hidden) =>
    xlsx([
      { name: 'Old', rows, hidden },
      { name: 'New', rows: boxedBoard() },
    ]);
  expect(accepted(book(other, true))).toMatchObject({
    squares,
    warnings: [expect.stringMatching(/"Old": the sheet is hidden/)],
  });
  expect(problemsOf(book(other, false))).toEqual([
    expect.stringMatching(/"New", cell A5: position 1 is already taken/),
  ]);
});

test('five houses never earn less than four, however small the sums', () => {
  const small = changed((rows) => void rows[rowOf(2)].splice(RENT, 7, 1, '', 2, 3, 4, 6, 8));
  expect(accepted(small).squares[1].rents).toEqual([1, 2, 3, 4, 6, 6, 8]);
});
