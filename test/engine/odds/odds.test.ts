import { createGame, PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { stepInPlace } from '@property-tycoon/engine/rules';
import { landingOdds, nextRollOdds } from '@property-tycoon/engine/computer';
import { oddMatch } from '../computer/odd-matches';
import { position } from '../computer/table';

/** Truman Collins's figures for the traditional layout, in per cent, with bail paid at once. The last is in jail. */
const PUBLISHED = `
  3.0961 2.1314 1.8849 2.1624 2.3285 2.9631 2.2621 0.8650 2.3210 2.3003
  2.2695 2.7017 2.6040 2.3721 2.4649 2.9200 2.7924 2.5945 2.9356 3.0852
  2.8836 2.8358 1.0480 2.7357 3.1858 3.0659 2.7072 2.6789 2.8074 2.5861
  0      2.6774 2.6252 2.3661 2.5006 2.4326 0.8669 2.1864 2.1799 2.6260 3.9499`
  .trim()
  .split(/\s+/)
  .map(Number);

const sum = (numbers) => numbers.reduce((total, number) => total + number);
const flat = ({ squares, inJail }) => [...squares, inJail];
const widestGap = (one, other) => Math.max(...one.map((value, index) => Math.abs(value - other[index])));

function deckOf(...effects) {
  return Array.from({ length: 16 }, (_, card) => ({
    text: 'A card',
    effect: effects[card] ?? { kind: 'receive', amount: 10 },
  }));
}

test('the odds match the published table to its last place', () => {
  const [go, ...others] = [1, 6, 12, 25, 40].map((to) => ({ kind: 'advance', to }));
  const nearest = ['station', 'station', 'utility'].map((to) => ({ kind: 'nearest', to }));
  const jail = { kind: 'goToJail' };
  const decks = {
    potLuck: deckOf(go, jail),
    opportunity: deckOf(go, jail, ...others, ...nearest, { kind: 'back', steps: 3 }),
  };
  const odds = flat(landingOdds({ ...STANDARD_BOARD, decks }, PRESETS.classic));
  expect(
    widestGap(
      odds.map((chance) => chance * 100),
      PUBLISHED,
    ),
  ).toBeLessThan(0.0001);
});

/** Where the engine's own rolls end, among rich players who buy nothing and keep no jail card. */
function countLandings(preset, stay, rolls) {
  const rules = { ...PRESETS[preset], startingCash: 1_000_000, auctions: false };
  const game = createGame({ board: STANDARD_BOARD, rules, names: ['Ann', 'Bob'], seed: 1 });
  const { table, chance } = game;
  const answers = { roll: 'roll', end: 'end', buy: 'pass', choice: 'pay', jail: stay ? 'roll' : 'pay' };
  const counts = new Array(41).fill(0);
  for (let rolled = 0; rolled < rolls;) {
    const type = answers[table.decision.kind];
    const player = table.players[table.decision.seat];
    stepInPlace(game, { type });
    for (const { deck, card } of player.jailCards.splice(0)) chance.decks[deck].push(card);
    if (type !== 'roll') continue;
    counts[player.status === 'jailed' ? 40 : player.at]++;
    rolled++;
  }
  return counts;
}

test.each([
  ['tycoon', false],
  ['classic', true],
])('the odds match the engine’s own landings under %s rules (staying in jail: %s)', (preset, stay) => {
  const rolls = 100_000;
  const expected = flat(landingOdds(STANDARD_BOARD, PRESETS[preset], stay));
  const errors = countLandings(preset, stay, rolls).map(
    (count, square) =>
      Math.abs(count - rolls * expected[square]) / Math.sqrt(rolls * expected[square] || 1e-9),
  );
  expect(Math.max(...errors)).toBeLessThan(4);
});

test.each([1, 2, 3, 4])('the odds of odd board %i add up to one', (seed) => {
  const { board, rules } = oddMatch(seed);
  expect(sum(flat(landingOdds(board, rules, true)))).toBeCloseTo(1, 9);
});

test('the next roll follows the dice, the cards and the third double', () => {
  const { table } = position([{ at: 11 }]);
  const odds = nextRollOdds(table, 0);
  expect(sum(odds)).toBeCloseTo(1, 12);
  expect(odds[16]).toBeCloseTo(5 / 36, 12);
  expect(odds[17]).toBeCloseTo((6 / 36) * (14 / 17), 12);
  expect(nextRollOdds({ ...table, doubles: 2, next: 'roll' }, 0)[16]).toBeCloseTo(4 / 36, 12);
});
