import { describeEvent, STANDARD_BOARD } from '@property-tycoon/engine';
import { counted, inFigures, listed, money, percent } from '../../../app/shared/words/phrases';
import { play } from '../../support/positions';
import { dice, groups, seat } from '../../support/rule';

function logOf(position, actions) {
  const { game, events } = play({ ...position, actions });
  return events.flatMap((event) => describeEvent(game.table, event) ?? []);
}

test('a lap, a purchase and rent', () => {
  expect(
    logOf({ players: seat({ at: 39 }, {}), dice: dice(14, 12) }, ['roll', 'buy', 'end', 'roll']),
  ).toEqual([
    'Ann rolls 1 and 4.',
    'Ann collects a salary of £200 at Go.',
    'Ann lands on Gangsters Paradise.',
    'Ann buys Gangsters Paradise for £60.',
    'Bob rolls 1 and 2.',
    'Bob lands on Gangsters Paradise.',
    'Bob pays Ann £4 rent for Gangsters Paradise.',
  ]);
});

test('an auction', () => {
  const position = { players: seat({}, {}, { cash: 0 }), dice: dice(14) };
  expect(logOf(position, ['roll', 'pass', 'bid 1200', 'pass']).slice(2)).toEqual([
    'Ann passes on Brighton Station.',
    'Brighton Station goes to auction, from £100.',
    'Bob bids £1,200.',
    'Cy cannot afford to bid.',
    'Ann passes.',
    'Bob wins Brighton Station at auction for £1,200.',
  ]);
});

test('a card is quoted, and the pot is followed in and out', () => {
  const position = { players: seat({ at: 16 }, {}), dice: dice(11, 12), decks: { potLuck: [12] } };
  expect(logOf(position, ['roll', 'roll'])).toEqual([
    'Ann rolls a double 1.',
    'Ann lands on Pot Luck.',
    `Ann draws Pot Luck: “${STANDARD_BOARD.decks.potLuck[11].text}” Pay a £50 fine.`,
    'Ann pays a fine of £50 to the Free Parking pot.',
    'Ann rolls 1 and 2.',
    'Ann lands on Free Parking.',
    'Ann takes the pot of £50.',
  ]);
});

test('managing an estate', () => {
  const players = seat({ deeds: { ...groups({ brown: 5 }), 'Rey Lane': 0 } }, {});
  const actions = [
    'build The Old Creek',
    'unbuild The Old Creek',
    'mortgage Rey Lane',
    'unmortgage Rey Lane',
    'sell Rey Lane',
  ];
  expect(logOf({ rules: { sellDeedsToBank: true }, players }, actions)).toEqual([
    'Ann builds on The Old Creek for £50: now a hotel.',
    'Ann sells from The Old Creek for £25: now 5 houses.',
    'Ann mortgages Rey Lane for £80.',
    'Ann repays the mortgage on Rey Lane with £88.',
    'Ann sells Rey Lane to the bank for £160.',
  ]);
});

test('a trade', () => {
  const players = seat({ deeds: { 'Rey Lane': 0 } }, { deeds: { 'Hove Station': 0 } });
  const counter = { offer: 'Ann', give: ['Hove Station'], get: ['Rey Lane', 40] };
  expect(logOf({ players }, [{ offer: 'Bob', get: ['Hove Station'] }, counter, 'accept'])).toEqual([
    'Ann offers nothing to Bob for Hove Station.',
    'Bob counters, and offers Hove Station to Ann for Rey Lane and £40.',
    'Ann accepts, and gives Rey Lane and £40 to Bob for Hove Station.',
    'Ann pays Bob £40 in the trade.',
  ]);
});

test('a stay in jail', () => {
  const position = { players: seat({ at: 28 }, {}), dice: dice(12, 46, 46) };
  const log = logOf(position, ['roll', 'stay', 'roll', 'end', 'roll', 'end']);
  expect(log.filter((line) => line.startsWith('Ann')).slice(2)).toEqual([
    'Ann is sent to jail.',
    'Ann stays in jail.',
    'Ann misses a turn in jail (1 of 2).',
    'Ann misses a turn in jail (2 of 2).',
    'Ann leaves jail with time served.',
  ]);
});

test('a bankruptcy', () => {
  const position = { players: seat({ cash: 5, deeds: { 'Rey Lane': 0 } }, {}), dice: dice(13) };
  expect(logOf(position, ['roll', 'bankrupt']).slice(2)).toEqual([
    'Ann owes the bank £200, and is short of cash.',
    'The bank raises £80 from the estate of Ann.',
    'Ann hands a last £85 to the bank.',
    'Ann is bankrupt. Any deeds go to the bank.',
    'Bob wins the game.',
  ]);
});

test.each([
  [{ lapped: false }, {}, 'Ann cannot buy before passing Go.'],
  [{}, { deeds: { 'Brighton Station': 'mortgaged' } }, 'No rent is due: Brighton Station is mortgaged.'],
  [{ cash: 0 }, { lapped: false }, 'Brighton Station stays with the bank: an auction needs two bidders.'],
  [{ cash: 0 }, { cash: 0 }, 'Brighton Station stays with the bank: nobody bid.'],
])('the log says why nothing happened (%#)', (ann, bob, line) => {
  expect(logOf({ players: seat(ann, bob), dice: dice(14) }, ['roll']).at(-1)).toBe(line);
});

test('a shared win', () => {
  const log = logOf({ dice: dice(46, 46) }, ['time', 'roll', 'end', 'roll', 'end']);
  expect([log[0], log.at(-1)]).toEqual(['Time is up. This round is the last.', 'Ann and Bob share the win.']);
});

test('phrases', () => {
  expect([money({ currency: '$' }, 1500), money({ currency: 'CHF' }, -20), money({}, 1.256, 2)]).toEqual([
    '$1,500',
    '−CHF\u00a020',
    '£1.26',
  ]);
  expect(money({ currency: '€', currencySide: 'after' }, -1500)).toBe('−1,500\u00a0€');
  expect([0, -0.4, 999, 1234567, -1500].map((sum) => money({}, sum))).toEqual([
    '£0',
    '£0',
    '£999',
    '£1,234,567',
    '−£1,500',
  ]);
  expect([inFigures(999.5), percent(0.1234), percent(0.1234, 0)]).toEqual(['1,000', '12.3%', '12%']);
  expect([['A'], ['A', 'B'], ['A', 'B', 'C']].map(listed)).toEqual(['A', 'A and B', 'A, B and C']);
  expect([counted(1, 'house'), counted(2, 'house')]).toEqual(['1 house', '2 houses']);
});
