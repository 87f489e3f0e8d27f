import { STANDARD_BOARD } from '@property-tycoon/engine';
import { brief, read } from './cards';

test('a rider about the salary must name the salary of its board', () => {
  expect(brief(read('Advance to Go and collect £400', { salary: 400 }))).toBe('advance 1');
  expect(brief(read('Advance to Go and collect £200', { salary: 400 }))).toBe('advance 1?');
});

test.each([
  ['St. James’s Pl.', "Advance to St James's Pl. If you pass Go, collect £200", 'advance 7'],
  ['Pay and Display', 'Advance to Pay and Display', 'advance 7'],
  ['Back Lane', 'Go to Back Lane', 'advance 7'],
  ['10 Downing Street', 'Advance to 10 Downing Street', 'advance 7'],
  ['Café Rouge', 'Go back to cafe rouge', 'backTo 7'],
  ['Арбат', 'Отправляйтесь на АРБАТ => Player moves token', 'advance 7?'],
  ['南京路', '前往南京路 => Player moves token', 'advance 7?'],
  ['شارع النيل', 'Advance to شارع النيل', 'advance 7'],
])('finds a square called %s', (name, card, effect) => {
  const squares = STANDARD_BOARD.squares.with(6, { ...STANDARD_BOARD.squares[6], name });
  expect(brief(read(card, { squares }))).toBe(effect);
});

test('a renamed Free Parking still takes fines', () => {
  const squares = STANDARD_BOARD.squares.with(20, { kind: 'freeParking', name: 'The Green' });
  expect(brief(read('Oh dear => Player pays £5 to the Green', { squares }))).toBe('fine 5');
});

test('a renamed jail is still the jail', () => {
  const squares = STANDARD_BOARD.squares.with(10, { kind: 'jail', name: 'Azkaban/Just visiting' });
  expect(brief(read('Go to Azkaban. Do not pass Go', { squares }))).toBe('goToJail');
});
