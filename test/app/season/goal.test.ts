import { BANK, ranking, step } from '@property-tycoon/engine';
import { gameFaults } from '@property-tycoon/engine/rules';
import { conditionWords, standingOf, wasNear, winnersOf } from '../../../app/shared/season/goal';
import { MEASURES } from '../../../app/shared/season/measures';
import { gameAt } from '../../support/positions';

const paid = (reason, from, to, amount, square = 1) => ({ type: 'paid', reason, from, to, amount, square });

function game(round = 3) {
  const made = gameAt({
    players: [
      {
        name: 'Ann',
        cash: 100,
        deeds: { 'The Old Creek': 'hotel', 'Gangsters Paradise': 5, 'Hove Station': 'mortgaged' },
      },
      { name: 'Bob', cash: 50, deeds: { 'James Webb Way': 1, 'Turing Heights': 2, 'Falmer Station': 0 } },
      { name: 'Cy', cash: 2000 },
    ],
  });
  made.table.round = round;
  return made;
}

const LOG = [
  paid('rent', 1, 0, 250),
  paid('rent', 2, 0, 60),
  paid('rent', 0, 1, 900),
  paid('rent', 2, 1, 700),
  paid('auction', 0, BANK, 150, 15),
  paid('auction', 0, BANK, 90, 1),
  paid('auction', 1, BANK, 200, 39),
  paid('auction', 2, BANK, 230, 25),
  paid('unbuild', BANK, 0, 25),
  paid('unbuild', BANK, 1, 100),
  paid('unbuild', BANK, 1, 100),
];

test('each measure counts what it says, and for the right seats', () => {
  const { table } = game();
  const figures = Object.entries(MEASURES).map(([name, { of }]) => [name, of(table, LOG)]);
  // prettier-ignore
  expect(Object.fromEntries(figures)).toEqual({
    rent: 310, bestRent: 250, cash: 100, lead: 870 - 2000, savings: 50, overpaid: 30, auctions: 2, deeds: 3, earning: 2, colours: 1, stations: 1, groups: 1,
    hotels: 1, forcedSales: 2, ruined: 0, round: 3, mortgaged: 1, sold: 1, rivalGroups: 1, rivalHouses: 3,
  });
  expect(conditionWords(table, { measure: 'rent', target: 1200 })).toBe('Collect £1,200 in rent.');
});

test.each([
  ['reach', 3, { rent: 310 }, 'won'],
  ['reach', 10, { rent: 311 }, null],
  ['reach', 11, { rent: 311 }, 'lost'],
  ['reach', 3, { rent: 310, stations: 2 }, null],
  ['reach', 3, { rent: 310, rivalGroups: 0 }, 'lost'],
  ['last', 10, undefined, null],
  ['last', 11, undefined, 'won'],
  ['last', 10, { cash: 100 }, null],
  ['last', 11, { cash: 101 }, 'lost'],
  ['last', 3, { rivalHouses: 3 }, null],
  ['last', 3, { rivalHouses: 2 }, 'lost'],
])('a goal to %s in round %i of 10, which needs %j, is %s', (kind, round, needs, outcome) => {
  const aims = { goal: { kind, rounds: 10, needs }, stars: [{ round: 3 }, { mortgaged: 0 }] };
  const { table } = game(round);
  const stars = outcome === 'won' ? 1 + Number(round <= 3) : 0;
  expect(standingOf(aims, table, LOG)).toMatchObject({ outcome, stars });
  expect(winnersOf(aims, table, LOG)).toEqual({ won: [0], lost: [2] }[outcome] ?? null);
});

test.each([
  [{ rent: 380, stations: 1 }, true],
  [{ rent: 400, stations: 1 }, false],
  [{ rent: 380, stations: 2 }, false],
  [{ rent: 380, rivalGroups: 0 }, false],
])('a loss that needed %j was near: %s', (needs, isNear) => {
  expect(wasNear({ goal: { kind: 'reach', needs } }, game().table, LOG)).toBe(isNear);
});

test('a loss by worth was near only within a fifth of the richest rival', () => {
  const { table } = game();
  table.players[0].cash += 729;
  expect(wasNear({ goal: { kind: 'win' } }, table, LOG)).toBe(false);
  table.players[0].cash++;
  expect(wasNear({ goal: { kind: 'win' } }, table, LOG)).toBe(true);
});

test('time that names winners ends the game at once, and ranks them above the richer', () => {
  const { game: ended, events } = step(game(), { type: 'time', winners: [0] });
  expect(events).toEqual([{ type: 'gameOver', winners: [0] }]);
  expect(gameFaults(ended)).toEqual([]);
  expect(ranking(ended.table).map(({ seat, place }) => [seat, place])).toEqual([
    [0, 1],
    [2, 2],
    [1, 3],
  ]);
});

test.each([[[]], [[3]], [[1, 1]], [[0]]])(
  'the winners %j are refused once the first seat has retired',
  (winners) => {
    expect(step(step(game(), { type: 'retire' }).game, { type: 'time', winners }).ok).toBe(false);
  },
);
