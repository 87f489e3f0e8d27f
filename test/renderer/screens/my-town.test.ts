import { STANDARD_BOARD } from '@property-tycoon/engine';
import dayTrip from '../../../assets/boards/day-trip.json';
import sandcastleBay from '../../../assets/boards/sandcastle-bay.json';
import { problemsOf } from '../../../app/shared/boards/draft';
import { suggestedRents } from '../../../app/shared/boards/rents';
import { warningsOf } from '../../../app/shared/boards/warnings';
import { withKind, withPicturesOf, withSquare, withSwap } from '../../../renderer/screens/editor/edits';
import { pastedNames } from '../../../renderer/screens/editor/pasted-names';

describe('pasted street names', () => {
  test.each([
    'High Street\nMill Lane\n5th Avenue',
    '\ufeff High  Street \r\n\r\nMill\u00a0Lane\r\n5th Avenue\r\n',
    'High Street, Mill Lane, 5th Avenue',
    'High Street,Mill Lane, and 5th Avenue',
    'High Street; Mill Lane; 5th Avenue;',
    'High Street,\nMill Lane,\n5th Avenue',
    'High Street, Mill Lane,\n5th Avenue',
    '"High Street", "Mill Lane", "5th Avenue"',
    'High Street\tMill Lane\t5th Avenue',
    '1. High Street\n2) Mill Lane\n3 - 5th Avenue',
    '1.High Street\n2.Mill Lane\n3.5th Avenue',
    '1 High Street\n2 Mill Lane\n3 5th Avenue',
    '1. High Street 2. Mill Lane 3. 5th Avenue',
    '1.\tHigh Street\n2.\tMill Lane\n3.\t5th Avenue',
    '1,High Street,60\n2,Mill Lane,60\n3,5th Avenue,100',
    'My streets:\n- High Street\n* Mill Lane\n• 5th Avenue',
    'Street name\nHigh Street\nMill Lane\n5th Avenue',
    'Group\tName\tPrice\nBrown\tHigh Street\t£60\nBrown\tMill Lane\t£60\nBlue\t5th Avenue\t£100',
  ])('%j', (text) => expect(pastedNames(text, 3)).toEqual(['High Street', 'Mill Lane', '5th Avenue']));

  test.each([
    [['42 Street', '7 Dials', 'Elephant and Castle'], 22],
    [['Broad Street, Ludlow', 'Corve Street, Ludlow'], 22],
    [['Broad Street, Upper', 'Mill Lane', 'Dinham'], 22],
    [['Broad Street, North', 'Mill Lane, South'], 2],
    [['17. Juni', 'Unter den Linden'], 22],
    [['銀座', 'شارع النيل', 'St. John’s Road'], 2],
  ])('%j stay whole', (names, wanted) => expect(pastedNames(names.join('\n'), wanted)).toEqual(names));

  test('nothing gives no names', () => expect(pastedNames(' \n,\n', 3)).toEqual([]));
});

describe('rents', () => {
  const notesWith = (changes) =>
    warningsOf(withSquare(STANDARD_BOARD, 14, { ...STANDARD_BOARD.squares[14], ...changes })).map(
      ({ message }) => message,
    );

  test('are suggested from the price, in round figures', () => {
    expect(suggestedRents(220)).toEqual([18, 88, 260, 700, 880, 990, 1100]);
  });

  test.each([1, 7, 60, 12_345, 1_000_000])('suggested for %i can be played, and get no note', (price) => {
    const street = { ...STANDARD_BOARD.squares[14], price, rents: suggestedRents(price) };
    expect(problemsOf(withSquare(STANDARD_BOARD, 14, street))).toEqual([]);
    expect(notesWith(street)).toEqual([]);
  });

  test('far out of line get a note, which the built-in boards do not', () => {
    expect([STANDARD_BOARD, dayTrip, sandcastleBay].flatMap(warningsOf)).toEqual([]);
    expect(notesWith({ price: 1600 })).toEqual([expect.stringMatching(/very low for its price.*£130/)]);
    expect(notesWith({ rents: STANDARD_BOARD.squares[14].rents.with(6, 9000) })).toEqual([
      expect.stringMatching(/£9,000.*very high/),
    ]);
  });
});

const withPicture = (draft, at, picture) => withSquare(draft, at, { ...draft.squares[at], picture });

test('a square keeps its own picture through a change of type', () => {
  const pictured = withPicture(withPicture(STANDARD_BOARD, 1, 'one'), 2, 'two');
  expect(['street', 'tax', 'station'].map((kind) => withKind(pictured, 2, kind).squares[2].picture)).toEqual([
    'two',
    'two',
    'two',
  ]);
  expect(withKind(pictured, 4, 'street').squares[4].picture).toBeUndefined();
});

test('a board from a sheet keeps the pictures of the one that it replaces, through a move or a new name', () => {
  const old = { ...withPicture(withPicture(STANDARD_BOARD, 1, 'moved'), 39, 'renamed'), picture: 'centre' };
  const sheet = withSwap(withSquare(STANDARD_BOARD, 39, { ...old.squares[37], name: 'Park Row' }), 1, 3);
  const { picture, squares } = withPicturesOf(sheet, old);
  expect(picture).toBe('centre');
  expect(squares.flatMap((square, at) => (square.picture ? `${at} ${square.picture}` : []))).toEqual([
    '3 moved',
    '39 renamed',
  ]);
  const pictured = withPicture(sheet, 5, 'own');
  expect(withPicturesOf(pictured, old)).toBe(pictured);
});
