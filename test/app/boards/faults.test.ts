// The files in ./faults are model-written, each after a kind of file that is easy to misread.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { importBoard } from '../../../app/boards/import/assemble';
import { accepted, problemsOf } from './sheets';

const file = (name) => ({ name, bytes: readFileSync(path.join(__dirname, 'faults', name)) });
const edited = (name, change) => ({
  name,
  bytes: Buffer.from(file(name).bytes.toString().trim().split(/\r?\n/).map(change).join('\n')),
});
const brief = (cards) =>
  cards.map(({ effect }) => (effect ? Object.values(effect).join(' ') : '?')).join(', ');
const control = accepted(file('board-control.csv')).squares;

test.each(
  Object.entries({
    'who-is-affected': '?, ?, ?, ?, ?',
    'second-half-dropped': '?, ?, ?, ?, ?, ?',
    'per-thing': '?, ?, ?, ?',
    'not-a-jail-card': '?, ?',
    'wrong-sum': '?, ?, receive 5000, ?',
    'title-and-description': 'advance 1, pay 60',
    'two-sums-joined': 'repairs 30 120, repairs 20 110',
    'type-code-as-amount': 'receive 120, pay 60, collectFromEach 15',
    'steps-as-money': 'back 2',
    'percent-in-the-story': 'receive 30',
    'nearest-with-raised-rent': 'nearest station 2, nearest utility 10',
    'heading-move-to': 'receive 40',
    'heading-sounds-like-a-card': 'receive 40',
    'name-category-amount-Pot-Luck': 'pay 60, advance 1',
  }),
)('cards-%s gives %s', (name, effects) => {
  const { draft, problems } = importBoard([file(`cards-${name}.csv`)]);
  expect(brief(draft.decks.potLuck)).toBe(effects);
  expect(problems).toEqual(
    [...effects.matchAll(/\?/g)].map(() => expect.stringMatching(/: cell B\d: the card/)),
  );
});

test('a stray NUL is named, and does not make a file UTF-16', () => {
  expect(problemsOf(edited('board-control.csv', (line) => line.replace('Alder', 'Al\0der')))).toEqual([
    'board-control.csv: cell A3: the cell holds a stray NUL character: type it again',
  ]);
});

test('a title is shown on its card only if it gives the order', () => {
  const texts = accepted(file('cards-title-and-description.csv')).decks.potLuck.map(({ text }) => text);
  expect(texts).toEqual(['Advance to Go. Collect £200.', 'Pay £60.']);
});

test('numbered card squares share a deck', () => {
  const { squares, decks } = accepted(
    ...['board', 'chance_cards'].map((name) => file(`numbered-card-squares/${name}.csv`)),
  );
  expect([2, 10].map((at) => brief(decks[squares[at].deck]))).toEqual([
    'receive 7, pay 9',
    'receive 7, pay 9',
  ]);
});

test.each([
  'tax-flag-beside-amount',
  'pixel-columns',
  'rent-build-headings',
  'group-headed-monopoly',
  'price-headed-deed-cost',
  'price-headed-price-buy',
])('board-%s reads as the control', (name) => {
  expect(accepted(file(`board-${name}.csv`)).squares).toEqual(control);
});

test.each([
  ['Value', '30'],
  ['Cost', '7'],
  ['Amount', '1'],
  ['Number', '2'],
  ['ID', 'x'],
  ['Title', 'Lord'],
  ['Location', 'Station'],
  ['Description', 'Go to jail'],
  ['Rent with colour set', '4'],
  ['2024', '9'],
])('an extra column headed %s does no harm, at either end', (heading, value) => {
  for (const add of [
    (line, cell) => `${line},${cell}`,
    (line, cell) => `${line},,${cell}`,
    (line, cell) => `${cell},${line}`,
  ]) {
    const sheet = edited('board-control.csv', (line, at) => add(line, at === 0 ? heading : value));
    expect(accepted(sheet).squares).toEqual(control);
  }
});

test.each([
  ['kind-column-headed-space-misread', { 15: { kind: 'station' }, 12: { amount: 75 } }],
  [
    'kind-column-headed-space',
    { 7: { kind: 'utility' }, 12: { kind: 'utility' }, 10: { kind: 'station' }, 15: { kind: 'station' } },
  ],
  ['tax-in-thousands', { 12: { amount: 2000 } }],
])('board-%s has %j', (name, expected) => {
  expect({ ...[null, ...accepted(file(`board-${name}.csv`)).squares] }).toMatchObject(expected);
});

test.each([
  ['tax-that-pays', /cell L13: a tax is one fixed amount to pay/],
  ['formula-error', /cell A3: .*#SPILL!/],
])('board-%s is refused', (name, problem) => {
  expect(problemsOf(file(`board-${name}.csv`))).toEqual([expect.stringMatching(problem)]);
});

describe('columns in doubt', () => {
  const headed = (from, to) =>
    edited('board-control.csv', (line, at) => (at === 0 ? line.replace(from, to) : line));
  function withBestGuess(...files) {
    const { draft, question } = importBoard(files);
    expect([draft, question.answered]).toEqual([null, false]);
    return importBoard(files, { columns: [question] }).draft;
  }

  test.each([
    ['foreign headings', file('board-in-finnish.csv')],
    ['no headings', file('board-without-headings.csv')],
    ['an unknown price', headed('Price', 'Outlay')],
    ['an unknown group', headed('Group', 'Quarter')],
    ['two prices', headed('House cost', 'Price')],
  ])('a board with %s is asked about, and the best guess is right', (_, sheet) => {
    expect(withBestGuess(sheet).squares).toEqual(control);
  });

  test('so are cards with no headings, alone or beside a board', () => {
    const cards = file('cards-without-headings-Pot-Luck.csv');
    for (const files of [[cards], [file('board-control.csv'), cards]])
      expect(brief(withBestGuess(...files).decks.potLuck)).toBe('receive 120, pay 60, back 3');
  });

  test('a choice that does not mend the import comes back, to be changed', () => {
    const sheet = file('board-in-finnish.csv');
    const { question } = importBoard([sheet]);
    const columns = question.columns.with(11, null);
    expect(importBoard([sheet], { columns: [{ ...question, columns }] })).toMatchObject({
      problems: [expect.stringMatching(/has no amount/)],
      question: { answered: true, columns },
    });
  });

  test('a choice must say which sheet it is for, if several could be meant', () => {
    const files = [file('cards-without-headings-Pot-Luck.csv'), file('cards-per-thing.csv')];
    expect(importBoard(files, { columns: [{ columns: ['text'] }] }).problems[0]).toMatch(/Say which sheet/);
  });
});

test.each([
  'NAME,KIND,GROUP,PRICE,HOUSE,RENT,H1,H2,H3,H4,HOTEL,TAX',
  'Location,Type,Neighbourhood,Price,Upgrade cost,Rent,Level 1,Level 2,Level 3,Level 4,Level 5,Tax',
])('the headings %s need no help', (headings) => {
  expect(accepted(edited('board-control.csv', (line, at) => (at ? line : headings))).squares).toEqual(
    control,
  );
});

test.each([
  ['$& kr', { currency: 'kr', currencySide: 'after' }],
  ['R$$ $&', { currency: 'R$' }],
  ['CHF $&', { currency: 'CHF' }],
])('figures written as "%s" give the board its currency', (form, terms) => {
  const sheet = edited('board-control.csv', (line, at) => (at ? line.replace(/\d+/g, form) : line));
  expect(accepted(sheet)).toMatchObject({ squares: control, ...terms });
});
